//! What a program does with its first solution: whether it notices it, counts it and keeps it safe.

use std::collections::HashSet;

use super::inquiry::Inquiry;
use super::verdict::{Fault, Flaw, Mistake};
use crate::debug::reading::{Node, has_effect};
use crate::debug::recording::{Change, Owner, Scope, StepId, Value};

impl<'a> Inquiry<'a> {
    fn first_solution(self) -> Option<&'a Node> {
        Some(&self.search.nodes[self.search.solutions().next()?])
    }

    /// A full board at which the program looks for a place for yet another queen.
    pub fn unnoticed_solution(self) -> Option<Fault> {
        let id = self.search.solutions().next()?;
        let node = &self.search.nodes[id];
        let head = node.attempts.first()?.head;
        if has_effect(self.trace, node.call?, node.first..=head, &HashSet::new()) {
            return None;
        }
        let fault = Fault::new(self.trace, head, Flaw::Unnoticed, Mistake::BaseCase);
        Some(fault.on_line(self.base_case(id)))
    }

    /// The line that counts the first solution, or else the one that finds the board full.
    pub fn counting_line(self) -> Option<usize> {
        let trace = self.trace;
        let id = self.search.solutions().next()?;
        let node = &self.search.nodes[id];
        let counts = |change: &&Change| {
            let is_number = trace.value(**change).integer().is_some();
            is_number && trace.is_lasting(**change, node.first)
        };
        Some(match trace.changes(node.steps()).iter().find(counts) {
            Some(change) => trace.line(change.step()),
            None => self.base_case(id),
        })
    }

    /// The line that counts the first solution in a parameter, which ends with its call.
    pub fn counting_in_parameter(self) -> Option<usize> {
        let trace = self.trace;
        let node = self.first_solution()?;
        let scope = Scope::new(trace, node.call?, node.first);
        let counting = |name: &str| {
            let next = scope.integer(name)?.checked_add(1);
            let mut later = scope
                .history(name)
                .iter()
                .filter(|it| it.step() > node.first);
            later.find(|it| trace.value(**it).integer() == next)
        };
        let is_returned = trace.calls[scope.call]
            .result
            .as_ref()
            .is_some_and(Value::is_true);
        let change = scope.parameters().into_iter().find_map(counting)?;
        (!is_returned).then(|| trace.line(change.step()))
    }

    /// The first solution is added to a list, and is later not what it was.
    pub fn changed_solution(self) -> Option<Fault> {
        let node = self.first_solution()?;
        let mut changes = self.trace.changes(node.steps()).iter();
        changes.find_map(|&storing| self.later_change(storing, node.first))
    }

    fn later_change(self, storing: Change, since: StepId) -> Option<Fault> {
        let trace = self.trace;
        if storing.owner != Owner::Heap {
            return None;
        }
        let list = trace.value(storing);
        let before = trace.value(trace.latest(Owner::Heap, storing.name, since)?);
        let stored = list.get(0)?;
        if before.length() != Some(0) || !stored.is_container() {
            return None;
        }
        let alters_it = |change: &&Change| {
            let first = trace.value(**change).get(0);
            change.step() > storing.step() && first.is_some_and(|it| it != stored)
        };
        let history = trace.history(Owner::Heap, storing.name);
        let change = history.iter().find(alters_it)?;

        let scope = Scope::after(trace, storing.step());
        let mut names = scope.names().into_iter();
        let name = names.find(|name| scope.get(name) == Some(list))?;
        let flaw = Flaw::StoredChanged(name.to_owned());
        let fault = Fault::new(trace, change.step(), flaw, Mistake::NotCopied);
        Some(fault.on_line(trace.line(storing.step())))
    }
}
