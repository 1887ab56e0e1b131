//! The statements that could take another back.

use tree_sitter::Node;

use super::proposal::Proposals;
use crate::syntax::grammar::{arguments, descendants, field, parts};

/// Values that say the opposite of each other.
const OPPOSITES: [(&str, &str); 6] = [
    ("True", "False"),
    ("true", "false"),
    ("1", "0"),
    ("'Q'", "'.'"),
    ("\"Q\"", "\".\""),
    ("'Q'", "'-'"),
];

impl Proposals<'_> {
    pub(super) fn inverses(&self, statement: Node<'_>) -> Vec<String> {
        let is_action = statement.kind() == "expression_statement";
        let Some(action) = parts(statement).pop().filter(|_| is_action) else {
            return Vec::new();
        };
        let inverses = match self.parsed.callee(action) {
            Some(name) => self.inverse_calls(action, name),
            None => Vec::from_iter(self.inverse_change(action)),
        };
        inverses.iter().map(|it| self.statement(it)).collect()
    }

    fn inverse_change(&self, change: Node<'_>) -> Option<String> {
        let text = self.parsed.text(change);
        let is_swap = field(change, "left").is_some_and(|it| it.kind() == "pattern_list");
        let (own, other) = match self.parsed.operator(change) {
            _ if is_swap => return Some(text.to_owned()),
            "+=" => ("+=", "-="),
            "-=" => ("-=", "+="),
            "^=" => ("^=", "^="),
            "|=" => ("|=", "^="),
            _ if change.kind() != "update_expression" => return self.with_opposite_value(change),
            _ if text.contains("++") => ("++", "--"),
            _ => ("--", "++"),
        };
        Some(text.replacen(own, other, 1))
    }

    fn with_opposite_value(&self, assignment: Node<'_>) -> Option<String> {
        let last = descendants(assignment).pop()?;
        let is_in_quotes = last.kind().contains("string") || last.kind() == "character";
        let value = if is_in_quotes { last.parent()? } else { last };
        let value = self.parsed.text(value);
        let start = self.parsed.text(assignment).strip_suffix(value)?;
        Some(format!("{start}{}", self.opposite(value)?))
    }

    /// Of several, one that the program has already.
    fn opposite(&self, value: &str) -> Option<&'static str> {
        let other_of = |(one, other): (&'static str, &'static str)| match value {
            _ if value == one => Some(other),
            _ if value == other => Some(one),
            _ => None,
        };
        let others = OPPOSITES.into_iter().filter_map(other_of);
        others.min_by_key(|other| !self.parsed.text.contains(other))
    }

    fn inverse_calls(&self, call: Node<'_>, name: &str) -> Vec<String> {
        let parsed = self.parsed;
        let text = parsed.text(call);
        let owner = parsed.receiver(call).map_or("", |it| parsed.text(it));
        let renamed = |other: &str| text.replacen(&format!("{name}("), &format!("{other}("), 1);
        match name {
            "append" | "push" => vec![format!("{owner}.pop()")],
            "push_back" | "emplace_back" => vec![format!("{owner}.pop_back()")],
            "add" if self.is_python() => vec![renamed("remove")],
            "add" => vec![
                renamed("remove"),
                format!("{owner}.remove({owner}.size() - 1)"),
            ],
            "remove" | "discard" => vec![renamed("add")],
            "insert" => vec![renamed("erase")],
            "erase" => vec![renamed("insert")],
            "swap" => vec![text.to_owned()],
            _ => Vec::from_iter(self.with_opposite_argument(call)),
        }
    }

    /// A helper of the program's own may be told whether to set or to clear.
    fn with_opposite_argument(&self, call: Node<'_>) -> Option<String> {
        let last = self.parsed.text(arguments(call).pop()?);
        let start = self.parsed.text(call).strip_suffix(')')?;
        let start = start.strip_suffix(last)?;
        Some(format!("{start}{})", self.opposite(last)?))
    }
}
