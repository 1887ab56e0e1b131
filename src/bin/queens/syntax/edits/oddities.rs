//! What looks wrong in a text before it has run, so that an edit which ends it is tried early.

use tree_sitter::Node;

use super::proposal::Proposals;
use crate::syntax::grammar::{
    ancestors, descendants, field, is_assignment, is_binary, is_loop, is_name, loop_starts, parts,
    subscript,
};

/// The function that a name is in, or else its statement at the top of the file.
pub(super) struct Surroundings<'t> {
    pub body: Node<'t>,
    /// Those of `main` are left out, as they are no part of the search.
    pub parameters: Vec<&'t str>,
}

impl<'a> Proposals<'a> {
    pub(super) fn surroundings<'t>(&self, node: Node<'t>) -> Option<Surroundings<'t>>
    where
        'a: 't,
    {
        let parsed = self.parsed;
        Some(match parsed.function_around(node) {
            Some(function) if function.name == "main" => Surroundings {
                body: function.body,
                parameters: Vec::new(),
            },
            Some(function) => Surroundings {
                body: function.body,
                parameters: parsed.parameter_names(&function),
            },
            None => Surroundings {
                body: ancestors(node).find(|it| it.parent() == Some(parsed.root()))?,
                parameters: Vec::new(),
            },
        })
    }

    /// Whether the name looks as if it had been written for the other.
    pub(super) fn is_mixed_up(
        &self,
        name: Node<'_>,
        other: &str,
        around: &Surroundings<'_>,
    ) -> bool {
        self.is_doubled(name)
            || self.is_idle(other, name, around)
            || self.splits_loop_head(name, other)
            || self.is_useless_counter(name, around)
    }

    /// As in `row - row`, `board[row][row]` or `safe(row, row)`.
    fn is_doubled(&self, name: Node<'_>) -> bool {
        let is_twin =
            |it: &Node<'_>| *it != name && self.parsed.text(*it) == self.parsed.text(name);
        neighbours(name).iter().any(is_twin)
    }

    /// A parameter that the function does not use, or a loop's variable that its body does not.
    fn is_idle(&self, name: &str, place: Node<'_>, around: &Surroundings<'_>) -> bool {
        let parsed = self.parsed;
        let counts_it = |any_loop: &Node<'_>| {
            let counter = self.counter_of(*any_loop);
            counter.is_some_and(|it| parsed.text(it) == name)
        };
        let lacks_it = |body: Node<'_>| !parsed.names(body).contains(&name);
        let mut loops = ancestors(place).filter(|it| is_loop(*it));
        match loops.find(counts_it) {
            Some(own) => field(own, "body").is_some_and(lacks_it),
            None => lacks_it(around.body),
        }
    }

    /// As in `for (j = 0; i < n; j++)`.
    fn splits_loop_head(&self, name: Node<'_>, other: &str) -> bool {
        let Some(own) = ancestors(name).take(3).find(|it| is_loop(*it)) else {
            return false;
        };
        let tested = field(own, "condition").and_then(first_name);
        let stepped = field(own, "update").and_then(first_name);
        let mut counters: Vec<Node<'_>> = self.counter_of(own).into_iter().collect();
        counters.extend(tested.into_iter().chain(stepped));
        let agreeing = counters.iter().filter(|it| self.parsed.text(**it) == other);
        counters.contains(&name) && agreeing.count() == 2
    }

    /// A loop's variable that hides a parameter, or that the body does not use.
    fn is_useless_counter(&self, name: Node<'_>, around: &Surroundings<'_>) -> bool {
        let text = self.parsed.text(name);
        let is_counter = name.parent().and_then(|it| field(it, "left")) == Some(name)
            && name.parent().is_some_and(is_loop);
        let hides = around.parameters.contains(&text);
        is_counter && (hides || self.is_idle(text, name, around))
    }

    /// The variable that a `for` sets.
    pub(super) fn counter_of<'t>(&self, any_loop: Node<'t>) -> Option<Node<'t>> {
        let start = loop_starts(any_loop).first().copied();
        first_name(start.or(field(any_loop, "left"))?)
    }

    /// Whether the new text makes a cell that is written only here into one that the program has
    /// elsewhere, as a flag is tested, set and cleared under the same index.
    pub(super) fn restores_a_cell(&self, node: Node<'_>, new: &str) -> bool {
        let Some(cell) = ancestors(node).find(|it| subscript(*it).is_some()) else {
            return false;
        };
        let text = self.parsed.text;
        let before = &text[cell.start_byte()..node.start_byte()];
        let after = &text[node.end_byte()..cell.end_byte()];
        let is_sum = descendants(cell).into_iter().any(is_binary);
        let is_alone = text.matches(self.parsed.text(cell)).count() == 1;
        is_sum && is_alone && text.contains(&format!("{before}{new}{after}"))
    }
}

fn first_name(node: Node<'_>) -> Option<Node<'_>> {
    descendants(node).into_iter().find(|it| is_name(*it))
}

/// The operands, arguments or indices among which the name stands.
fn neighbours(name: Node<'_>) -> Vec<Node<'_>> {
    let cells = ancestors(name).take(3).filter_map(subscript);
    let mut all = name.parent().map(parts).unwrap_or_default();
    if name.parent().is_some_and(is_assignment)
        && let Some((_, index)) = all.first().and_then(|target| subscript(*target))
    {
        all.push(index);
    }
    for (array, index) in cells {
        let row = subscript(array).map(|(_, row)| row);
        if index == name || row == Some(name) {
            all.extend(row.into_iter().chain([index]));
        }
    }
    all
}
