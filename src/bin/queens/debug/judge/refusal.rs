//! Why a free square is refused: the cell that the test has found set, and for whom it was set.

use super::inquiry::Inquiry;
use super::verdict::Cause;
use crate::debug::expression::Cell;
use crate::debug::reading::{Attempt, NodeId};
use crate::debug::recording::{Scope, Shape, StepId, Value};

/// How many of a refusal's tests are looked into.
const MOST_TESTS: usize = 64;

impl Inquiry<'_> {
    pub fn cause_of_refusal(self, node: NodeId, attempt: &Attempt) -> Option<Cause> {
        let tests = self.tests(attempt.head..=attempt.decided);
        for step in tests.rev().take(MOST_TESTS) {
            let scope = Scope::after(self.trace, step);
            for cell in self.cells_tested(scope) {
                let Some(cause) = self.cause_in(cell, scope, node, attempt) else {
                    continue;
                };
                let is_flag = matches!(cause.value, Value::Truth(_) | Value::Integer(0 | 1));
                let has_decided = step == attempt.decided && is_flag;
                if cause.has_left || (has_decided && !self.is_board(&cause.cell, scope, node)) {
                    return Some(cause);
                }
            }
        }
        None
    }

    /// The line that makes a grid whose rows all have the queen that one of them was given.
    pub fn line_of_shared_rows(self, cause: &Cause, attempt: &Attempt) -> Option<usize> {
        let scope = Scope::after(self.trace, attempt.decided);
        let name = &cause.cell.container;
        let rows = scope.get(name)?.cells()?;
        let is_grid = cause.cell.key.len() == 2 && rows.len() > 1;
        let are_alike = rows.iter().all(|row| *row == rows[0]);
        let made = scope.history(name).first()?.step();
        (is_grid && are_alike).then(|| self.trace.line(made))
    }

    fn cells_tested(self, scope: Scope<'_>) -> Vec<Cell> {
        let lookups = self.outline.lookups(self.trace.line(scope.step)).iter();
        let cells = lookups.filter_map(|lookup| lookup.cell(scope, &self.outline.constants));
        cells.collect()
    }

    /// A test may have its own name for the board.
    fn is_board(self, cell: &Cell, scope: Scope<'_>, node: NodeId) -> bool {
        let call = self.search.nodes[node].call.unwrap_or(scope.call);
        let board = Scope::new(self.trace, call, scope.step).get(&self.search.variable);
        self.search.holds_board && scope.get(&cell.container) == board
    }

    /// `None` unless the cell was set in another round than this one.
    fn cause_in(self, cell: Cell, scope: Scope<'_>, node: NodeId, now: &Attempt) -> Option<Cause> {
        let (value, set_at) = self.setting_of(&cell, scope)?;
        let setter = self.search.attempt_at(set_at)?;
        if setter.head == now.head {
            return None;
        }
        let is_standing = self.search.lineage(node).any(|it| setter.child == Some(it));
        let container = scope.get(&cell.container);
        Some(Cause {
            cell,
            value,
            is_member: matches!(container, Some(Value::Items(Shape::Set, _))),
            queen: setter.position,
            set_on: self.trace.line(set_at),
            has_left: !is_standing,
        })
    }

    /// The cell's value and since when it has it, if that is not what the search began with.
    fn setting_of(self, cell: &Cell, scope: Scope<'_>) -> Option<(Value, StepId)> {
        let history = scope.history(&cell.container);
        let so_far = &history[..history.partition_point(|it| it.step() <= scope.step)];
        let began = so_far.partition_point(|it| it.step() <= self.search.root().first);
        let changes = &so_far[began.saturating_sub(1)..];

        let value_after = |index: usize| self.trace.value(changes[index]).at(&cell.key);
        let now = value_after(changes.len().checked_sub(1)?);
        if value_after(0) == now {
            return None;
        }
        let last_other = (0..changes.len()).rfind(|&index| value_after(index) != now)?;
        Some((now?, changes[last_other + 1].step()))
    }
}
