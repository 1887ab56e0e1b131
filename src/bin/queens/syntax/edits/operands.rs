//! Edits to the numbers and names in an expression.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::proposal::{EditKind, Proposals};
use crate::geometry::Base;
use crate::syntax::grammar::{
    ancestors, descendants, field, is_assignment, is_binary, is_loop, is_number, parts, subscript,
};

const NAMES: [&str; 4] = [
    "identifier",
    "attribute",
    "field_access",
    "field_expression",
];
const ARITHMETIC: [&str; 5] = ["+", "-", "*", "/", "%"];

impl Proposals<'_> {
    pub(super) fn change_operands(&mut self, node: Node<'_>) {
        if is_number(node) {
            self.change_number(node);
        }
        if self.is_operand(node) || self.is_amount(node) {
            self.shift(node);
        }
        if self.is_operand(node) || is_counted(node) {
            self.rename(node);
        }
    }

    fn change_number(&mut self, node: Node<'_>) {
        let Ok(number) = self.parsed.text(node).parse::<i32>().map(i64::from) else {
            return;
        };
        let is_sum = |it: Node<'_>| is_binary(it) && matches!(self.parsed.operator(it), "+" | "-");
        let is_added = node.parent().is_some_and(is_sum);
        for other in [number - 1, number + 1] {
            let kind = match (number, other) {
                // Another edit drops it, which reads better than `+ 0`.
                (_, 0) if is_added && node.next_named_sibling().is_none() => continue,
                // To count from 0 or from 1 is as common a doubt as that between two signs.
                (0, 1) => EditKind::Origin(Base::One),
                (1, 0) => EditKind::Origin(Base::Zero),
                _ => EditKind::Bound,
            };
            self.replace(kind, node, &other.to_string());
        }
    }

    /// A name that stands for a number where it is.
    fn is_operand(&self, node: Node<'_>) -> bool {
        let Some(parent) = node.parent().filter(|_| NAMES.contains(&node.kind())) else {
            return false;
        };
        let sign = self.parsed.operator(parent);
        let is_value = match parent.kind() {
            "argument_list" | "subscript_argument_list" | "tuple" => true,
            "init_declarator" | "variable_declarator" => field(parent, "value") == Some(node),
            _ if is_assignment(parent) => field(parent, "right") == Some(node),
            _ if is_binary(parent) => !matches!(sign, "<<" | ">>" | "in" | "not in"),
            _ => subscript(parent).is_some_and(|(_, index)| index == node),
        };
        is_value && !self.is_container(self.parsed.text(node))
    }

    /// A length, or the `(1 << n)` of a mask.
    fn is_amount(&self, node: Node<'_>) -> bool {
        let is_length = matches!(self.parsed.callee(node), Some("len" | "size" | "length"));
        let is_power = |inner: &Node<'_>| self.parsed.operator(*inner) == "<<";
        is_length || (node.kind() == "parenthesized_expression" && parts(node).iter().any(is_power))
    }

    /// Whether it is indexed anywhere, or has a method called.
    fn is_container(&self, name: &str) -> bool {
        let text = self.parsed.text;
        let is_in_word = |sign: char| sign.is_alphanumeric() || sign == '_';
        let is_opened = |start: usize| {
            let (before, after) = (&text[..start], &text[start + name.len()..]);
            !before.ends_with(is_in_word) && after.starts_with(['[', '.'])
        };
        text.match_indices(name).any(|(start, _)| is_opened(start))
    }

    /// A sum gets one more or less at its end only.
    fn shift(&mut self, node: Node<'_>) {
        let sign = node.parent().map_or("", |it| self.parsed.operator(it));
        if ARITHMETIC.contains(&sign) && node.next_named_sibling().is_some() {
            return;
        }
        let text = self.parsed.text(node);
        self.replace(EditKind::Shift, node, &format!("{text} + 1"));
        self.replace(EditKind::Shift, node, &format!("{text} - 1"));
    }

    fn rename(&mut self, node: Node<'_>) {
        let Some(around) = self.surroundings(node) else {
            return;
        };
        let nodes = descendants(around.body).into_iter();
        let operands = nodes.filter(|it| self.is_operand(*it));
        let counters = ancestors(node).filter(|it| is_loop(*it));
        let counters = counters.filter_map(|it| self.counter_of(it));
        let mut others: BTreeSet<&str> = (operands.chain(counters))
            .map(|it| self.parsed.text(it))
            .collect();
        others.extend(&around.parameters);
        others.retain(|name| !self.is_container(name));
        for other in others {
            let is_slip = self.is_mixed_up(node, other, &around);
            let kind = if is_slip {
                EditKind::Slip
            } else {
                EditKind::Name
            };
            self.replace(kind, node, other);
        }
    }
}

/// A name that is stepped, or that the head of a loop sets.
fn is_counted(node: Node<'_>) -> bool {
    let Some(parent) = node.parent().filter(|_| node.kind() == "identifier") else {
        return false;
    };
    let mut targets = ["left", "declarator", "name"].into_iter();
    let is_target = targets.any(|name| field(parent, name) == Some(node));
    let is_in_head = ancestors(node).take(3).any(is_loop);
    let is_set = is_target && !is_binary(parent) && (is_in_head || is_assignment(parent));
    is_set || parent.kind() == "update_expression"
}
