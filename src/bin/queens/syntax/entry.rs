//! Where a file without a main program begins.

use tree_sitter::Node;

use super::grammar::{Function, Parsed, ancestors, descendants, is_class, parts};
use crate::debug::Dialect;

impl Parsed<'_> {
    pub(super) fn main(&self) -> Option<Function<'_>> {
        self.functions().into_iter().find(|it| it.name == "main")
    }

    fn has_main_program(&self) -> bool {
        if self.dialect != Dialect::Python {
            return self.main().is_some();
        }
        let is_definition = |it: &Node<'_>| it.kind().ends_with("_definition");
        let top = parts(self.root()).into_iter();
        let (definitions, statements): (Vec<_>, Vec<_>) = top.partition(is_definition);
        let used: Vec<&str> = statements.iter().flat_map(|it| self.names(*it)).collect();
        let is_used = |definition: &Node<'_>| used.contains(&self.field_text(*definition, "name"));
        definitions.iter().any(is_used)
    }

    /// The function that takes N alone, and that nothing calls.
    pub(super) fn entry(&self) -> Option<Function<'_>> {
        if self.has_main_program() {
            return None;
        }
        let nodes = descendants(self.root()).into_iter();
        let called: Vec<&str> = nodes.filter_map(|node| self.callee(node)).collect();
        let mut entries = self.functions();
        entries.retain(|it| !called.contains(&it.name.as_str()));
        entries.retain(|it| self.can_be_called_from_outside(it) && self.takes_one_number(it));
        let is_about_queens = |it: &Function<'_>| it.name.to_lowercase().contains("queen");
        entries.into_iter().max_by_key(is_about_queens)
    }

    fn can_be_called_from_outside(&self, function: &Function<'_>) -> bool {
        let mut around = ancestors(function.node).take_while(|it| !is_class(*it));
        let is_nested = around.any(|it| self.function(it).is_some());
        let has_name_of_class = function.class.as_ref() == Some(&function.name);
        !is_nested && !has_name_of_class && function.name != "__init__"
    }

    fn takes_one_number(&self, function: &Function<'_>) -> bool {
        let mut given = function.parameters.clone();
        given.retain(|it| !matches!(self.text(*it), "self" | "cls"));
        given.retain(|it| !it.kind().contains("default"));
        let [only] = given[..] else {
            return false;
        };
        self.dialect == Dialect::Python || self.field_text(only, "type") == "int"
    }
}
