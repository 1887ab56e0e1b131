//! From a syntax tree to an outline.

use std::ops::RangeInclusive;

use tree_sitter::Node;

use super::grammar::{
    Function, Parsed, ancestors, condition, descendants, field, first_line, head, is_assignment,
    is_binary, is_block, is_declaration, is_loop, is_name, is_number, is_statement, last_line,
    parts,
};
use crate::debug::outline::{self, Loop, Outline, Statement};

const DECIDING: [&str; 13] = [
    "==", "!=", "<", ">", "<=", ">=", "&&", "||", "and", "or", "in", "not in", "!",
];

impl Parsed<'_> {
    pub fn outline(&self) -> Outline {
        let method = self.entry().map(|function| function.name);
        let mut outline = Outline {
            functions: self.functions().iter().map(|it| self.summary(it)).collect(),
            entry: method.map(|method| outline::Entry { method }),
            ..Outline::default()
        };
        for node in descendants(self.root()) {
            if is_loop(node) {
                outline.loops.push(self.loop_of(node));
            }
            if is_statement(node) {
                let on_its_line = outline.statements.entry(first_line(node)).or_default();
                self.add_statement(on_its_line, node);
            }
            outline.constants.extend(self.constant(node));
        }
        outline
    }

    fn constant(&self, node: Node<'_>) -> Option<(String, i64)> {
        if !matches!(node.kind(), "preproc_def" | "enumerator") {
            return None;
        }
        let definition = self.field_text(node, "value");
        let mut words = definition.split([' ', '(', ')', '/', '\t']);
        let value = words.find(|word| !word.is_empty())?.parse().ok()?;
        Some((self.field_text(node, "name").to_owned(), value))
    }

    fn summary(&self, function: &Function<'_>) -> outline::Function {
        let nodes = descendants(function.body);
        let numbers = nodes.iter().filter(|it| is_number(**it));
        let numbers = numbers.filter_map(|it| self.text(*it).parse().ok());
        let names = self.names(function.node).into_iter();
        outline::Function {
            name: function.name.clone(),
            lines: first_line(function.node)..=last_line(function.node),
            names: names.map(str::to_owned).collect(),
            numbers: numbers.collect(),
            calls: self.calls(function.body),
            scopes: nodes.iter().flat_map(|it| self.scopes(*it)).collect(),
        }
    }

    fn calls(&self, node: Node<'_>) -> Vec<String> {
        let called = descendants(node)
            .into_iter()
            .filter_map(|it| self.callee(it));
        called.map(str::to_owned).collect()
    }

    /// What the node declares lasts to the end of its block, or its loop.
    fn scopes(&self, node: Node<'_>) -> Vec<(String, RangeInclusive<usize>)> {
        if !is_declaration(node) && !is_loop(node) {
            return Vec::new();
        }
        let mut around = std::iter::once(node).chain(ancestors(node));
        let end = around.find(|it| is_block(*it) || is_loop(*it));
        let lines = first_line(node)..=last_line(end.unwrap_or(node));
        let declared = self.declared(node).into_iter();
        declared.map(|it| (it.name, lines.clone())).collect()
    }

    fn loop_of(&self, node: Node<'_>) -> Loop {
        let body = field(node, "body");
        // Python's `else` runs after the loop.
        let has_else = field(node, "alternative").is_some();
        Loop {
            lines: first_line(node)..=last_line(body.filter(|_| has_else).unwrap_or(node)),
            variable: self.loop_variable(node).map(str::to_owned),
            calls: body.map(|body| self.calls(body)).unwrap_or_default(),
        }
    }

    /// Of the names that a `while` tests, one that it changes is preferred.
    fn loop_variable(&self, node: Node<'_>) -> Option<&str> {
        let mut leads = ["left", "name", "declarator", "update"].into_iter();
        if let Some(lead) = leads.find_map(|name| field(node, name)) {
            return self.names(lead).first().copied();
        }
        let is_change = |it: &Node<'_>| is_assignment(*it) || it.kind() == "update_expression";
        let counts = |change: &Node<'_>| {
            let text = self.text(*change);
            text.contains(['+', '-']) && !text.contains('(')
        };
        // In `while (!done && col < n)` both change, but only one is counted.
        let changes = descendants(node).into_iter().filter(is_change);
        let (counting, others): (Vec<_>, Vec<_>) = changes.partition(counts);
        let changes = counting.into_iter().chain(others);
        let targets = changes.filter_map(|it| parts(it).first().copied());
        let changed: Vec<&str> = targets.map(|it| self.text(it)).collect();
        let rank = |name: &&str| changed.iter().take_while(|it| *it != name).count();
        let tested = self.names(condition(node)?).into_iter();
        tested.min_by_key(rank)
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
        for &name in own.iter().filter(|it| is_name(**it)) {
            statement.names.push(self.text(name).to_owned());
        }
    }
}
