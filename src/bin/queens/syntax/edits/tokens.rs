//! Edits within an expression.

use tree_sitter::Node;

use super::proposal::{EditKind, Proposals};
use crate::syntax::grammar::{
    ancestors, condition, descendants, field, is_assignment, is_binary, is_number, parts, subscript,
};

/// Each sign with those that it is mistaken for.
const CONFUSED: [(&str, &[&str]); 27] = [
    ("<", &["<=", ">"]),
    ("<=", &["<", ">="]),
    (">", &[">=", "<"]),
    (">=", &[">", "<="]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("+=", &["-="]),
    ("-=", &["+="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("&", &["|"]),
    ("|", &["&"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("in", &["not in"]),
    ("not in", &["in"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("=", &["==", "+="]),
];

impl Proposals<'_> {
    pub(super) fn change_tokens(&mut self, node: Node<'_>) {
        let text = self.parsed.text(node);
        self.change_signs(node);
        if let Some(number) = text.parse::<i32>().ok().filter(|_| is_number(node)) {
            for other in [i64::from(number) - 1, i64::from(number) + 1] {
                self.replace(EditKind::Bound, node, &other.to_string());
            }
        }
        if self.is_operand(node) {
            self.change_operand(node);
        }
        let sign = self.parsed.operator(node);
        match parts(node)[..] {
            [left, right] if is_binary(node) && matches!(sign, "+" | "-") && is_number(right) => {
                self.replace(EditKind::Bound, node, self.parsed.text(left));
            }
            [left, right] if is_binary(node) && matches!(sign, "&&" | "||" | "and" | "or") => {
                self.replace(EditKind::Shorten, node, self.parsed.text(left));
                self.replace(EditKind::Shorten, node, self.parsed.text(right));
            }
            [inner] if node.kind() == "not_operator" || sign == "!" => {
                self.replace(EditKind::Sign, node, self.parsed.text(inner));
            }
            _ => {}
        }
        let is_compared = node
            .parent()
            .is_some_and(|it| matches!(self.parsed.operator(it), "==" | "!="));
        if is_binary(node) && sign == "-" && is_compared {
            self.replace(EditKind::Test, node, &self.absolute(text));
        }
        let is_truth = self.parsed.callee(node).is_some() || subscript(node).is_some();
        let is_tested = |it: Node<'_>| {
            condition(it) == Some(node)
                || matches!(self.parsed.operator(it), "&&" | "||" | "and" | "or")
        };
        if is_truth && ancestors(node).take(2).any(is_tested) {
            self.replace(
                EditKind::Sign,
                node,
                &format!("{}{text}", self.either("not ", "!")),
            );
        }
    }

    fn change_signs(&mut self, node: Node<'_>) {
        let is_operation =
            is_binary(node) || is_assignment(node) || node.kind() == "update_expression";
        let is_stream =
            self.parsed.text(node).contains("cout") || self.parsed.text(node).contains("cin");
        let mut cursor = node.walk();
        let signs = node
            .children(&mut cursor)
            .filter(|it| is_operation && !is_stream && !it.is_named());
        for sign in signs.chain((node.child_count() == 0).then_some(node)) {
            let known = CONFUSED
                .iter()
                .find(|(own, _)| *own == self.parsed.text(sign));
            let is_in_test = ancestors(node).take(3).any(|it| {
                it.kind() == "condition_clause"
                    || condition(it).is_some_and(|it| it.byte_range().contains(&node.start_byte()))
            });
            let adds_up = field(node, "left").is_some_and(|it| it.kind() == "identifier")
                && field(node, "right").is_some_and(|it| {
                    self.parsed.callee(it).is_some() || self.parsed.text(it) == "1"
                });
            for other in known.map_or(&[][..], |(_, others)| others) {
                let fits = sign.kind() != "=" || if *other == "==" { is_in_test } else { adds_up };
                if fits {
                    self.replace(EditKind::Sign, sign, other);
                }
            }
        }
    }

    /// A name that stands for a number where it is.
    fn is_operand(&self, node: Node<'_>) -> bool {
        let Some(parent) = node.parent() else {
            return false;
        };
        let is_name = matches!(
            node.kind(),
            "identifier" | "attribute" | "field_access" | "field_expression"
        );
        let is_value = match parent.kind() {
            "argument_list" | "subscript_argument_list" | "tuple" => true,
            "init_declarator" | "variable_declarator" => field(parent, "value") == Some(node),
            _ if is_assignment(parent) => field(parent, "right") == Some(node),
            _ if is_binary(parent) => {
                !matches!(self.parsed.operator(parent), "<<" | ">>" | "in" | "not in")
            }
            _ => subscript(parent).is_some_and(|(_, index)| index == node),
        };
        is_name && is_value && !self.is_container(self.parsed.text(node))
    }

    fn is_container(&self, name: &str) -> bool {
        ["[", "."].iter().any(|sign| {
            let mut uses = self
                .parsed
                .text
                .match_indices(&format!("{name}{sign}"))
                .map(|(at, _)| at)
                .collect::<Vec<_>>()
                .into_iter();
            uses.any(|at| {
                !self.parsed.text[..at].ends_with(|it: char| it.is_alphanumeric() || it == '_')
            })
        })
    }

    fn change_operand(&mut self, node: Node<'_>) {
        let text = self.parsed.text(node);
        let is_bound =
            |it: Node<'_>| matches!(self.parsed.operator(it), "+" | "-" | "*" | "/" | "%");
        let is_last = node.next_named_sibling().is_none();
        if !node.parent().is_some_and(is_bound) || is_last {
            self.replace(EditKind::Bound, node, &format!("{text} + 1"));
            self.replace(EditKind::Bound, node, &format!("{text} - 1"));
        }
        let Some(function) = ancestors(node).find_map(|it| self.parsed.function(it)) else {
            return;
        };
        let operands = descendants(function.node)
            .into_iter()
            .filter(|it| self.is_operand(*it));
        let mut others: Vec<&str> = operands.map(|it| self.parsed.text(it)).collect();
        others.sort_unstable();
        others.dedup();
        for other in others {
            self.replace(EditKind::Name, node, other);
        }
    }
}
