//! Edits to the signs of an expression.

use tree_sitter::Node;

use super::proposal::{EditKind, Proposals};
use crate::syntax::grammar::{
    ancestors, condition, field, is_assignment, is_binary, is_name, is_number, is_statement, parts,
    subscript,
};

/// Each sign with those that it is mistaken for.
const CONFUSED: [(&str, &[&str]); 26] = [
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
];
/// In the head of a loop, with whether it counts upwards.
const SIGNS_OF_A_WAY: [(&str, bool); 4] = [("++", true), ("--", false), ("<", true), (">", false)];
const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

impl Proposals<'_> {
    pub(super) fn change_signs(&mut self, node: Node<'_>) {
        for sign in self.signs_of(node) {
            for other in self.alternatives(node, sign) {
                if let Some(kind) = self.kind_of_change(sign, other) {
                    self.replace(kind, sign, other);
                }
            }
        }
        self.assign_instead(node);
        self.drop_part(node);
        self.wrap(node);
        self.turn_difference(node);
    }

    /// A loop is turned round only if its test and its step disagree on the way.
    fn kind_of_change(&self, sign: Node<'_>, other: &str) -> Option<EditKind> {
        let ways = is_rising(self.parsed.text(sign)).zip(is_rising(other));
        let turns_round = ways.is_some_and(|(old, new)| old != new);
        match self.ways_of_loop(sign).filter(|_| turns_round) {
            Some((tested, stepped)) if tested == stepped => None,
            Some(_) => Some(EditKind::Slip),
            None => Some(EditKind::Sign),
        }
    }

    /// For a sign in the head of a `for`, whether its test and its step each count upwards.
    fn ways_of_loop(&self, sign: Node<'_>) -> Option<(bool, bool)> {
        let statement = ancestors(sign).find(|it| is_statement(*it))?;
        let way = |part: &str| {
            let text = self.parsed.field_text(statement, part);
            let known = SIGNS_OF_A_WAY.iter().find(|(own, _)| text.contains(own));
            known.map(|&(_, is_rising)| is_rising)
        };
        way("condition").zip(way("update"))
    }

    /// A truth value is a sign of its own.
    fn signs_of<'t>(&self, node: Node<'t>) -> Vec<Node<'t>> {
        if node.child_count() == 0 {
            return vec![node];
        }
        let text = self.parsed.text(node);
        let is_stream = text.contains("cout") || text.contains("cin");
        let is_change = is_assignment(node) || node.kind() == "update_expression";
        if is_stream || !(is_binary(node) || is_change) {
            return Vec::new();
        }
        let mut cursor = node.walk();
        let children = node.children(&mut cursor);
        children.filter(|it| !it.is_named()).collect()
    }

    fn alternatives(&self, node: Node<'_>, sign: Node<'_>) -> &'static [&'static str] {
        match self.parsed.text(sign) {
            "=" if is_in_condition(node) => &["=="],
            "=" if self.could_add_up(node) => &["+="],
            own => {
                let known = CONFUSED.iter().find(|(sign, _)| *sign == own);
                known.map_or(&[], |(_, others)| others)
            }
        }
    }

    /// `count = 1`, or `count = solve(row + 1)`.
    fn could_add_up(&self, assignment: Node<'_>) -> bool {
        let parsed = self.parsed;
        let is_addend = |it: Node<'_>| parsed.callee(it).is_some() || parsed.text(it) == "1";
        let is_variable = |it: Node<'_>| parsed.variable(it).is_some();
        field(assignment, "left").is_some_and(is_variable)
            && field(assignment, "right").is_some_and(is_addend)
    }

    /// As a statement of its own, `flag == false` does nothing.
    fn assign_instead(&mut self, node: Node<'_>) {
        let is_statement = node
            .parent()
            .is_some_and(|it| it.kind() == "expression_statement");
        if is_statement && self.parsed.operator(node) == "==" {
            let assignment = self.parsed.text(node).replacen("==", "=", 1);
            self.replace(EditKind::Slip, node, &assignment);
        }
    }

    fn drop_part(&mut self, node: Node<'_>) {
        let parsed = self.parsed;
        let sign = parsed.operator(node);
        match parts(node)[..] {
            [left, right] if is_binary(node) && matches!(sign, "+" | "-") && is_number(right) => {
                self.replace(EditKind::Bound, node, parsed.text(left));
            }
            [left, right] if is_binary(node) && CONNECTIVES.contains(&sign) => {
                self.replace(EditKind::Shorten, node, parsed.text(left));
                self.replace(EditKind::Shorten, node, parsed.text(right));
            }
            [inner] if node.kind() == "not_operator" || sign == "!" => {
                self.replace(EditKind::Sign, node, parsed.text(inner));
            }
            _ => {}
        }
    }

    /// `col - row` for `row - col`.
    fn turn_difference(&mut self, node: Node<'_>) {
        if let ([left, right], "-") = (&parts(node)[..], self.parsed.operator(node))
            && is_name(*left)
            && is_name(*right)
        {
            let (left, right) = (self.parsed.text(*left), self.parsed.text(*right));
            self.replace(EditKind::Name, node, &format!("{right} - {left}"));
        }
    }

    /// A difference that is compared gets `abs`, and what is tested a `not`.
    fn wrap(&mut self, node: Node<'_>) {
        let parsed = self.parsed;
        let text = parsed.text(node);
        let compares = |outer: Node<'_>| matches!(parsed.operator(outer), "==" | "!=");
        let is_difference = is_binary(node) && parsed.operator(node) == "-";
        if is_difference && node.parent().is_some_and(compares) {
            self.replace(EditKind::Test, node, &self.absolute(text));
        }
        let is_bracketed = node.kind() == "parenthesized_expression";
        if is_bracketed && node.parent().is_some_and(compares) {
            let inner = &text[1..text.len().max(2) - 1];
            self.replace(EditKind::Test, node, &self.absolute(inner));
        }
        let tests_it = |outer: Node<'_>| {
            condition(outer) == Some(node) || CONNECTIVES.contains(&parsed.operator(outer))
        };
        let could_be_truth = parsed.callee(node).is_some() || subscript(node).is_some();
        if could_be_truth && ancestors(node).take(2).any(tests_it) {
            self.replace(EditKind::Sign, node, &self.negated(text));
        }
    }
}

fn is_rising(sign: &str) -> Option<bool> {
    let known = SIGNS_OF_A_WAY.iter().find(|(own, _)| sign.starts_with(own));
    known.map(|&(_, is_rising)| is_rising)
}

fn is_in_condition(node: Node<'_>) -> bool {
    let mut conditions = ancestors(node).filter_map(condition);
    conditions.any(|it| it.byte_range().contains(&node.start_byte()))
}
