//! From a syntax tree to an outline.

use tree_sitter::Node;

use super::grammar::{
    Function, Parsed, ancestors, condition, descendants, field, first_line, head, is_binary,
    is_block, is_declaration, is_loop, is_name, is_number, is_statement, last_line,
};
use crate::debug::outline::{self, Loop, Outline, Statement};

const DECIDING: [&str; 13] = [
    "==", "!=", "<", ">", "<=", ">=", "&&", "||", "and", "or", "in", "not in", "!",
];

impl Parsed<'_> {
    pub fn outline(&self) -> Outline {
        let mut outline = Outline {
            functions: self.functions().iter().map(|it| self.summary(it)).collect(),
            entry: self.entry().map(|function| outline::Entry {
                method: function.name,
            }),
            ..Outline::default()
        };
        for node in descendants(self.root()) {
            if is_loop(node) {
                outline.loops.push(self.loop_of(node));
            }
            if is_statement(node) {
                self.add_statement(
                    outline.statements.entry(first_line(node)).or_default(),
                    node,
                );
            }
            if matches!(node.kind(), "preproc_def" | "enumerator") {
                let name = self.field_text(node, "name").to_owned();
                let mut words = self
                    .field_text(node, "value")
                    .split([' ', '(', ')', '/', '\t']);
                let value = words
                    .find(|word| !word.is_empty())
                    .and_then(|it| it.parse().ok());
                outline.constants.extend(value.map(|value| (name, value)));
            }
        }
        outline
    }

    fn summary(&self, function: &Function<'_>) -> outline::Function {
        let nodes = descendants(function.body);
        let numbers = nodes.iter().filter(|it| is_number(**it));
        let mut scopes = Vec::new();
        for &node in nodes
            .iter()
            .filter(|it| is_declaration(**it) || is_loop(**it))
        {
            let mut around = std::iter::once(node).chain(ancestors(node));
            let end = around
                .find(|it| is_block(*it) || is_loop(*it))
                .unwrap_or(node);
            let names = self.declared(node).into_iter().map(|it| it.name);
            scopes.extend(names.map(|name| (name, first_line(node)..=last_line(end))));
        }
        outline::Function {
            name: function.name.clone(),
            lines: first_line(function.node)..=last_line(function.node),
            names: self
                .names(function.node)
                .into_iter()
                .map(str::to_owned)
                .collect(),
            numbers: numbers
                .filter_map(|it| self.text(*it).parse().ok())
                .collect(),
            scopes,
        }
    }

    fn loop_of(&self, node: Node<'_>) -> Loop {
        let leads = ["left", "name", "declarator", "update"].map(|name| field(node, name));
        let lead = leads.into_iter().flatten().next().or(condition(node));
        let name = lead.and_then(|it| descendants(it).into_iter().find(|it| is_name(*it)));
        let body = field(node, "body").map(descendants).unwrap_or_default();
        Loop {
            lines: first_line(node)..=last_line(node),
            variable: name.map(|name| self.text(name).to_owned()),
            calls: body
                .into_iter()
                .filter_map(|it| self.callee(it))
                .map(str::to_owned)
                .collect(),
        }
    }

    fn add_statement(&self, statement: &mut Statement, node: Node<'_>) {
        let own = head(node);
        let decides = |it: &Node<'_>| {
            let is_operation = is_binary(*it) || it.kind() == "unary_expression";
            it.kind() == "not_operator" || (is_operation && DECIDING.contains(&self.operator(*it)))
        };
        let is_if = matches!(node.kind(), "if_statement" | "elif_clause");
        statement.is_test |= is_if || (!is_loop(node) && own.iter().any(decides));
        statement.is_exit |= matches!(node.kind(), "return_statement" | "break_statement");
        let leaves = own.iter().filter(|it| it.named_child_count() == 0);
        let end = leaves.map(|it| last_line(*it)).max().unwrap_or(0);
        statement.last_line = statement.last_line.max(end).max(first_line(node));
        statement.lookups.extend(self.lookups(node));
    }
}
