//! The statements that could take another back.

use tree_sitter::Node;

use super::proposal::Proposals;
use crate::syntax::grammar::{arguments, descendants, field, is_assignment, parts};

/// Values that say the opposite of each other.
const OPPOSITES: [(&str, &str); 6] = [
    ("True", "False"),
    ("true", "false"),
    ("1", "0"),
    ("'Q'", "'.'"),
    ("\"Q\"", "\".\""),
    ("'Q'", "'-'"),
];
/// A function with one of these in its name takes itself back.
const SWAPS: [&str; 3] = ["swap", "exchange", "jiaohuan"];

/// One thing that a statement does.
pub(super) struct Change<'a> {
    /// The variable that it changes, or the function that it calls.
    pub name: &'a str,
    /// The statements that could take it back.
    pub inverses: Vec<String>,
}

impl<'a> Proposals<'a> {
    pub(super) fn changes(&self, statement: Node<'_>) -> Vec<Change<'a>> {
        match statement.kind() {
            "expression_statement" | "comma_expression" => {
                let actions = parts(statement).into_iter();
                actions.flat_map(|it| self.changes(it)).collect()
            }
            _ => self.changes_by(statement),
        }
    }

    fn changes_by(&self, action: Node<'_>) -> Vec<Change<'a>> {
        let change = |target: Node<'_>, inverses: Vec<String>| {
            let mut names = self.parsed.names(target).into_iter();
            Some(Change {
                name: names.find(|name| *name != "self")?,
                inverses: inverses.iter().map(|it| self.statement(it)).collect(),
            })
        };
        let resetting = |(target, value): (Node<'_>, Node<'_>)| {
            let opposite = self.opposite(self.parsed.text(value));
            let reset = opposite.map(|it| format!("{} = {it}", self.parsed.text(target)));
            change(target, Vec::from_iter(reset))
        };
        let inverses = match self.parsed.callee(action) {
            Some(name) => self.inverse_calls(action, name),
            None => Vec::from_iter(self.inverse_update(action)),
        };
        if inverses.is_empty() && is_assignment(action) {
            return settings(action).into_iter().filter_map(resetting).collect();
        }
        Vec::from_iter(change(action, inverses))
    }

    fn inverse_update(&self, update: Node<'_>) -> Option<String> {
        let text = self.parsed.text(update);
        let (own, other) = match self.parsed.operator(update) {
            _ if self.is_swap(update) => return Some(text.to_owned()),
            "+=" => ("+=", "-="),
            "-=" => ("-=", "+="),
            "^=" => ("^=", "^="),
            "|=" => ("|=", "^="),
            _ if update.kind() != "update_expression" => return None,
            _ if text.contains("++") => ("++", "--"),
            _ => ("--", "++"),
        };
        Some(text.replacen(own, other, 1))
    }

    fn is_swap(&self, update: Node<'_>) -> bool {
        let text = |node| self.parsed.text(node);
        let is_crossed = |(a, b), (c, d)| text(a) == text(d) && text(b) == text(c);
        is_assignment(update) && matches!(settings(update)[..], [x, y] if is_crossed(x, y))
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
            _ if SWAPS.iter().any(|it| name.to_lowercase().contains(it)) => vec![text.to_owned()],
            _ => {
                let mut inverses = self.with_opposite_argument(call).unwrap_or_default();
                inverses.extend(self.uncalled_like(call).iter().map(|it| renamed(it)));
                inverses
            }
        }
    }

    /// The functions that would take the same arguments, and that nothing calls.
    fn uncalled_like(&self, call: Node<'_>) -> Vec<String> {
        let parsed = self.parsed;
        let nodes = descendants(parsed.root()).into_iter();
        let called: Vec<&str> = nodes.filter_map(|it| parsed.callee(it)).collect();
        let mut functions = parsed.functions();
        functions.retain(|it| parsed.parameter_names(it).len() == arguments(call).len());
        functions.retain(|it| it.name != "main" && !called.contains(&it.name.as_str()));
        functions.into_iter().map(|it| it.name).collect()
    }

    /// A helper of the program's own may be told whether to set or to clear, or what to add.
    fn with_opposite_argument(&self, call: Node<'_>) -> Option<Vec<String>> {
        let last = self.parsed.text(arguments(call).pop()?);
        let start = self.parsed.text(call).strip_suffix(')')?;
        let start = start.strip_suffix(last)?;
        let negated = match last {
            "1" => Some("-1"),
            "-1" => Some("1"),
            _ => None,
        };
        let others = self.opposite(last).into_iter().chain(negated);
        Some(others.map(|other| format!("{start}{other})")).collect())
    }
}

/// Each target with its value, also in `a = b = 1` and in `a, b = 1, 0`.
fn settings(assignment: Node<'_>) -> Vec<(Node<'_>, Node<'_>)> {
    let (Some(left), Some(right)) = (field(assignment, "left"), field(assignment, "right")) else {
        return Vec::new();
    };
    if left.kind() == "pattern_list" {
        return parts(left).into_iter().zip(parts(right)).collect();
    }
    let mut all = if is_assignment(right) {
        settings(right)
    } else {
        Vec::new()
    };
    let value = all.last().map_or(right, |&(_, value)| value);
    all.insert(0, (left, value));
    all
}
