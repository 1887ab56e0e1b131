//! Edits that give a test of a square the part that it lacks.

use tree_sitter::Node;

use super::proposal::{EditKind, Proposals};
use crate::syntax::grammar::{
    ancestors, arguments, condition, descendants, is_assignment, is_loop, parts, subscript,
};

/// A flag that a statement sets, and the condition that it is set.
struct Flag<'t> {
    container: Node<'t>,
    is_set: String,
}

impl Proposals<'_> {
    pub(super) fn complete_test(&mut self, statement: Node<'_>) {
        let Some(test) = condition(statement).filter(|_| statement.kind() == "if_statement") else {
            return;
        };
        if let Some(around) = ancestors(statement).find(|it| is_loop(*it)) {
            self.mirror_diagonal(test);
            self.compare_queens(test);
            self.consult_flags(test, around);
        }
    }

    /// To a test that refuses a square, adds a reason.
    fn or(&mut self, test: Node<'_>, reason: &str) {
        let (text, or) = (self.parsed.text(test), self.either("or", "||"));
        self.replace(EditKind::Test, test, &format!("{text} {or} {reason}"));
    }

    /// The same for a test that accepts it.
    fn and_not(&mut self, test: Node<'_>, reason: &str) {
        let (text, and) = (self.parsed.text(test), self.either("and", "&&"));
        let unless = self.negated(reason);
        self.replace(EditKind::Test, test, &format!("{text} {and} {unless}"));
    }

    /// `a - b == c - d` holds along one diagonal. Distances, or sums, add the other.
    fn mirror_diagonal(&mut self, test: Node<'_>) {
        let parsed = self.parsed;
        for equation in descendants(test) {
            let ([left, right], "==") = (&parts(equation)[..], parsed.operator(equation)) else {
                continue;
            };
            let (one, other) = (parsed.text(*left), parsed.text(*right));
            if one.contains('-') && other.contains('-') {
                let both = format!("{} == {}", self.distance(one), self.distance(other));
                self.replace(EditKind::Mirror, equation, &both);
            }
            if let (Some(one), Some(other)) = (self.mirrored(*left), self.mirrored(*right)) {
                let (text, or) = (parsed.text(equation), self.either("or", "||"));
                self.replace(
                    EditKind::Mirror,
                    equation,
                    &format!("{text} {or} {one} == {other}"),
                );
            }
        }
    }

    fn distance(&self, side: &str) -> String {
        if side.contains("abs(") {
            return side.to_owned();
        }
        self.absolute(side)
    }

    /// A difference for a sum, and a sum for a difference.
    fn mirrored(&self, side: Node<'_>) -> Option<String> {
        let sign = match self.parsed.operator(side) {
            "+" => "-",
            "-" => "+",
            _ => return None,
        };
        let [one, other] = parts(side)[..] else {
            return None;
        };
        let (one, other) = (self.parsed.text(one), self.parsed.text(other));
        Some(format!("{one} {sign} {other}"))
    }

    /// A test that looks at `queens[i]` is to compare it with the new queen, in every way.
    fn compare_queens(&mut self, test: Node<'_>) {
        let parsed = self.parsed;
        let function = parsed.function_around(test);
        let looked_at = descendants(test).into_iter().find_map(subscript);
        let Some((function, (queens, earlier))) = function.zip(looked_at) else {
            return;
        };
        let (queens, earlier) = (parsed.text(queens), parsed.text(earlier));
        let mut numbers = parsed.parameter_names(&function);
        numbers.retain(|name| *name != queens);
        let old = format!("{queens}[{earlier}]");
        for &row in &numbers {
            let placed = format!("{queens}[{row}]");
            let others = numbers.iter().copied().filter(|name| *name != row);
            for column in others.chain([placed.as_str()]) {
                let across = self.absolute(&format!("{old} - {column}"));
                let diagonal = format!("{across} == {row} - {earlier}");
                self.replace(EditKind::Test, test, &diagonal);
                self.or(test, &format!("{old} == {column}"));
                self.or(test, &diagonal);
            }
        }
    }

    /// A flag that the loop sets is to be looked at first.
    fn consult_flags(&mut self, test: Node<'_>, around: Node<'_>) {
        let mut seen = self.parsed.names(test);
        for node in descendants(around) {
            let Some(flag) = self.set_cell(node).or_else(|| self.added_member(node)) else {
                continue;
            };
            let name = self.parsed.names(flag.container).pop().unwrap_or_default();
            if !seen.contains(&name) {
                seen.push(name);
                self.or(test, &flag.is_set);
                self.and_not(test, &flag.is_set);
            }
        }
    }

    fn set_cell<'t>(&self, node: Node<'t>) -> Option<Flag<'t>> {
        let [target, _] = parts(node)[..] else {
            return None;
        };
        let (container, _) = subscript(target).filter(|_| is_assignment(node))?;
        let cell = self.parsed.text(target);
        // In `a[i] = b[j] = 1` the value comes last.
        let is_set = match self.parsed.text(descendants(node).pop()?) {
            "True" | "true" | "1" => cell.to_owned(),
            "False" | "false" | "0" => self.negated(cell),
            _ => return None,
        };
        Some(Flag { container, is_set })
    }

    fn added_member<'t>(&self, call: Node<'t>) -> Option<Flag<'t>> {
        let parsed = self.parsed;
        let container = parsed.receiver(call)?;
        let [member] = arguments(call)[..] else {
            return None;
        };
        let (set, member) = (parsed.text(container), parsed.text(member));
        let is_set = match parsed.callee(call)? {
            "add" if self.is_python() => format!("{member} in {set}"),
            "add" => format!("{set}.contains({member})"),
            "insert" => format!("{set}.count({member})"),
            _ => return None,
        };
        Some(Flag { container, is_set })
    }
}
