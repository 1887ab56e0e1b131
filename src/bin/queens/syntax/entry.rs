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
        let (definitions, statements): (Vec<_>, Vec<_>) =
            parts(self.root()).into_iter().partition(is_definition);
        let own: Vec<&str> = definitions
            .iter()
            .map(|it| self.field_text(*it, "name"))
            .collect();
        statements
            .into_iter()
            .flat_map(|it| self.names(it))
            .any(|name| own.contains(&name))
    }

    /// The function that takes N alone, and that nothing calls.
    pub(super) fn entry(&self) -> Option<Function<'_>> {
        if self.has_main_program() {
            return None;
        }
        let nodes = descendants(self.root()).into_iter();
        let called: Vec<&str> = nodes.filter_map(|node| self.callee(node)).collect();
        let is_entry = |function: &Function<'_>| {
            let is_given = |it: &&Node<'_>| {
                !matches!(self.text(**it), "self" | "cls") && !it.kind().contains("default")
            };
            let given: Vec<&Node<'_>> = function.parameters.iter().filter(is_given).collect();
            let is_number = |it: &Node<'_>| {
                self.dialect == Dialect::Python || self.field_text(*it, "type") == "int"
            };
            let is_nested = ancestors(function.node)
                .take_while(|it| !is_class(*it))
                .any(|it| self.function(it).is_some());
            let is_constructor =
                function.name == "__init__" || function.class.as_ref() == Some(&function.name);
            let is_outermost =
                !is_nested && !is_constructor && !called.contains(&function.name.as_str());
            is_outermost && matches!(given[..], [only] if is_number(only))
        };
        let entries = self.functions().into_iter().filter(is_entry);
        entries.max_by_key(|it| it.name.to_lowercase().contains("queen"))
    }
}
