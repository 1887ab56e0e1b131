//! Edits that add what a search cannot do without: a call, a queen, a count, a reference.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::Focus;
use super::proposal::{EditKind, Proposals};
use crate::debug::Dialect;
use crate::syntax::grammar::{
    Function, ancestors, arguments, condition, descendants, field, is_assignment, is_block,
    is_loop, parts, subscript,
};

impl<'a> Proposals<'a> {
    pub(super) fn add_forgotten(&mut self, focus: &Focus<'_>) {
        let mut functions = self.parsed.functions().into_iter();
        let Some(search) = functions.find(|it| it.name == focus.search) else {
            return;
        };
        let nodes = descendants(search.body);
        let Some(&base_case) = nodes.iter().find(|it| it.kind() == "if_statement") else {
            return;
        };
        let is_outside_loops = |it: &&Node<'_>| !ancestors(**it).any(is_loop);
        let tests = nodes.iter().filter(|it| it.kind() == "if_statement");
        for &test in tests.filter(is_outside_loops).chain([&base_case]) {
            for counter in &focus.counters {
                self.count_in(test, counter);
            }
        }
        for &parameter in &search.parameters {
            self.pass_by_reference(parameter);
        }
        let calls_itself = |node: &Node<'_>| self.parsed.callee(*node) == Some(focus.search);
        if !nodes.iter().any(calls_itself) {
            self.add_recursion(&search, base_case);
        }
        for &around in nodes.iter().filter(|it| is_loop(**it)) {
            if let Some(call) = descendants(around).into_iter().find(calls_itself) {
                self.add_placement(&search, around, call);
            }
        }
    }

    /// `queens[row] = col`, for an array that the program reads and the search never writes.
    fn add_placement(&mut self, search: &Function<'_>, around: Node<'_>, call: Node<'_>) {
        let parsed = self.parsed;
        let Some(choice) = self.counter_of(around).map(|it| parsed.text(it)) else {
            return;
        };
        let first = field(around, "body").and_then(|it| parts(it).first().copied());
        let mut places: Vec<Node<'_>> = ancestors(call).take_while(|it| *it != around).collect();
        places.extend(first);
        places.retain(|it| it.parent().is_some_and(is_block));
        let passed = arguments(call).into_iter().map(|it| parsed.text(it));
        let next_rows: Vec<&str> = passed.filter(|it| it.contains(['+', '-'])).collect();
        let mut rows = parsed.parameter_names(search);
        rows.retain(|row| next_rows.iter().any(|next| next.starts_with(row)));
        rows.extend(next_rows);
        for array in self.unwritten_arrays(search) {
            for row in &rows {
                let placing = self.statement(&format!("{array}[{row}] = {choice}"));
                for &place in &places {
                    self.add_before(EditKind::Set, place, &placing);
                }
            }
        }
    }

    fn unwritten_arrays(&self, search: &Function<'_>) -> BTreeSet<&'a str> {
        let parsed = self.parsed;
        let array = |cell: Node<'_>| subscript(cell).map(|(array, _)| parsed.text(array));
        let cells = descendants(parsed.root()).into_iter();
        let mut arrays: BTreeSet<&str> = cells.filter_map(array).collect();
        for node in descendants(search.body)
            .into_iter()
            .filter(|it| is_assignment(*it))
        {
            let targets = field(node, "left").map(descendants).unwrap_or_default();
            for written in targets.into_iter().filter_map(array) {
                arrays.remove(written);
            }
        }
        arrays.retain(|name| !name.contains('['));
        arrays
    }

    fn pass_by_reference(&mut self, parameter: Node<'_>) {
        let name = field(parameter, "declarator").filter(|it| it.kind() == "identifier");
        if let Some(name) = name.filter(|_| self.parsed.dialect == Dialect::Cpp) {
            self.replace(
                EditKind::Telling,
                name,
                &format!("&{}", self.parsed.text(name)),
            );
        }
    }

    fn count_in(&mut self, base_case: Node<'_>, counter: &str) {
        let block = field(base_case, "consequence").filter(|it| is_block(*it));
        if let Some(&first) = block.map(parts).unwrap_or_default().first() {
            let count = format!("{counter}{}", self.either(" += 1", "++;"));
            self.add_before(EditKind::Count, first, &count);
        }
    }

    /// For the next value of the parameter that the base case tests, after each step of the loop.
    fn add_recursion(&mut self, search: &Function<'_>, base_case: Node<'_>) {
        let parsed = self.parsed;
        let tested = condition(base_case).map(|it| parsed.names(it));
        let parameters = parsed.parameter_names(search);
        let is_step =
            |it: &Node<'_>| it.kind() == "expression_statement" && ancestors(*it).any(is_loop);
        let steps: Vec<Node<'_>> = descendants(search.body)
            .into_iter()
            .filter(is_step)
            .collect();
        let is_method = parameters.len() < search.parameters.len();
        let owner = if is_method { "self." } else { "" };
        for row in tested.unwrap_or_default() {
            let Some(index) = parameters.iter().position(|name| *name == row) else {
                continue;
            };
            let next = format!("{row} + 1");
            let mut arguments = parameters.clone();
            arguments[index] = &next;
            let call = format!("{owner}{}({})", search.name, arguments.join(", "));
            for &step in steps.iter().rev() {
                self.add_after(EditKind::Recursion, step, &[self.statement(&call)]);
                self.add_after(EditKind::Recursion, step, &[self.returning_if(&call)]);
            }
        }
    }
}
