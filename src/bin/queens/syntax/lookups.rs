//! The cells that a statement looks at.

use tree_sitter::Node;

use super::grammar::{Parsed, arguments, head, is_binary, is_number, parts, subscript};
use crate::debug::{Expression, Lookup};

const MEMBERSHIP: [&str; 6] = ["contains", "containsKey", "count", "find", "get", "test"];

impl Parsed<'_> {
    pub(super) fn lookups(&self, statement: Node<'_>) -> Vec<Lookup> {
        let is_inner = |node: &Node<'_>| {
            let outer = node.parent().and_then(subscript);
            outer.is_some_and(|(base, _)| base == *node)
        };
        let outermost = head(statement).into_iter().filter(|node| !is_inner(node));
        outermost.filter_map(|node| self.lookup(node)).collect()
    }

    fn lookup(&self, node: Node<'_>) -> Option<Lookup> {
        let (container, index) = subscript(node).or_else(|| self.membership(node))?;
        let mut lookup = match self.variable(container) {
            Some(container) => Lookup {
                container,
                indices: Vec::new(),
            },
            None => self.lookup(container)?,
        };
        lookup.indices.push(self.expression(index)?);
        Some(lookup)
    }

    /// The set and the member that the node asks about.
    fn membership<'t>(&self, node: Node<'t>) -> Option<(Node<'t>, Node<'t>)> {
        if MEMBERSHIP.contains(&self.callee(node).unwrap_or_default()) {
            return Some((self.receiver(node)?, *arguments(node).first()?));
        }
        match (&parts(node)[..], self.operator(node)) {
            (&[member, set], "in" | "not in") => Some((set, member)),
            _ => None,
        }
    }

    /// A variable or a field, as a recording names it.
    pub(super) fn variable(&self, node: Node<'_>) -> Option<String> {
        let name = self.text(node).replace("->", ".");
        let is_allowed = |sign: char| sign.is_alphanumeric() || "_.".contains(sign);
        let is_plain = name.chars().all(is_allowed);
        is_plain.then(|| name.trim_start_matches("this.").to_owned())
    }

    fn expression(&self, node: Node<'_>) -> Option<Expression> {
        let part = |node: &Node<'_>| self.expression(*node).map(Box::new);
        if is_number(node) {
            return self.text(node).parse().ok().map(Expression::Number);
        }
        if self.callee(node) == Some("abs") {
            return Some(Expression::Absolute(part(arguments(node).first()?)?));
        }
        match (&parts(node)[..], self.operator(node)) {
            ([inner], _) if node.kind() == "parenthesized_expression" => self.expression(*inner),
            ([left, right], sign) if is_binary(node) => match sign {
                "+" => Some(Expression::Sum(part(left)?, part(right)?)),
                "-" => Some(Expression::Difference(part(left)?, part(right)?)),
                "*" => Some(Expression::Product(part(left)?, part(right)?)),
                _ => None,
            },
            _ => self.variable(node).map(Expression::Name),
        }
    }
}
