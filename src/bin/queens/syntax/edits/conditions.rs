//! Edits that give a test of a square the part that it lacks.

use tree_sitter::Node;

use super::proposal::{EditKind, Proposals};
use crate::syntax::grammar::{
    ancestors, arguments, condition, descendants, field, is_assignment, is_loop, parts, subscript,
};

impl Proposals<'_> {
    pub(super) fn complete_test(&mut self, node: Node<'_>) {
        let Some(test) = condition(node).filter(|_| node.kind() == "if_statement") else {
            return;
        };
        if let Some(around) = ancestors(node).find(|it| is_loop(*it)) {
            self.compare_queens(test);
            self.consult_flags(test, around);
        }
    }

    /// Adds a reason to refuse the square.
    fn or(&mut self, test: Node<'_>, reason: &str) {
        let text = self.parsed.text(test);
        self.replace(
            EditKind::Test,
            test,
            &format!("{text} {} {reason}", self.either("or", "||")),
        );
    }

    /// A test that looks at `queens[i]` is to compare it with the new queen, in every way.
    fn compare_queens(&mut self, test: Node<'_>) {
        let parsed = self.parsed;
        let Some(function) = ancestors(test).find_map(|it| parsed.function(it)) else {
            return;
        };
        let Some((queens, earlier)) = descendants(test).into_iter().find_map(subscript) else {
            return;
        };
        let (queens, earlier) = (parsed.text(queens), parsed.text(earlier));
        let own = function
            .parameters
            .iter()
            .filter_map(|it| parsed.names(*it).first().copied());
        let own: Vec<&str> = own
            .filter(|name| ![queens, "self"].contains(name))
            .collect();
        let old = format!("{queens}[{earlier}]");
        for &row in &own {
            let columns = own.iter().filter(|it| **it != row).map(|it| it.to_string());
            for column in columns.chain([format!("{queens}[{row}]")]) {
                let straight = format!("{old} == {column}");
                let diagonal = format!(
                    "{} == {row} - {earlier}",
                    self.absolute(&format!("{old} - {column}"))
                );
                self.replace(EditKind::Test, test, &diagonal);
                self.or(test, &straight);
                self.or(test, &diagonal);
            }
        }
    }

    /// A flag that the loop sets is to be looked at first.
    fn consult_flags(&mut self, test: Node<'_>, around: Node<'_>) {
        let parsed = self.parsed;
        let mut seen = parsed.names(test);
        for node in descendants(around) {
            let (flags, is_set) = if let Some(target) =
                field(node, "left").filter(|_| is_assignment(node))
            {
                let value = descendants(node).pop().map_or("", |it| parsed.text(it));
                let Some((flags, _)) = subscript(target).filter(|_| parts(node).len() == 2) else {
                    continue;
                };
                match value {
                    "True" | "true" | "1" => (flags, parsed.text(target).to_owned()),
                    "False" | "false" | "0" => (
                        flags,
                        format!("{}{}", self.either("not ", "!"), parsed.text(target)),
                    ),
                    _ => continue,
                }
            } else if let (Some("add" | "insert"), Some(set), [member]) = (
                parsed.callee(node),
                parsed.receiver(node),
                &arguments(node)[..],
            ) {
                let (set_name, member) = (parsed.text(set), parsed.text(*member));
                match parsed.callee(node) {
                    _ if self.is_python() => (set, format!("{member} in {set_name}")),
                    Some("add") => (set, format!("{set_name}.contains({member})")),
                    _ => (set, format!("{set_name}.count({member})")),
                }
            } else {
                continue;
            };
            let name = parsed.names(flags).pop().unwrap_or_default();
            if !seen.contains(&name) {
                seen.push(name);
                self.or(test, &is_set);
                let negation = self.either("and not ", "&& !");
                self.replace(
                    EditKind::Test,
                    test,
                    &format!("{} {negation}{is_set}", parsed.text(test)),
                );
            }
        }
    }
}
