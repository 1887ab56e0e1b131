//! What decided a wrong step: the cell that refused a free square, or the test that let a queen by.

use std::collections::{BTreeMap, BTreeSet};

use super::verdict::{Cause, Mistake};
use crate::debug::expression::Cell;
use crate::debug::outline::Outline;
use crate::debug::reading::{Attempt, NodeId, Position, Search};
use crate::debug::recording::{Scope, Shape, StepId, Trace, Value};

/// How many of a refusal's tests are looked into.
const MOST_TESTS: usize = 64;
/// How many boards are compared to learn what a program tests.
const SAMPLE: usize = 2000;

#[derive(Clone, Copy)]
pub struct Inquiry<'a> {
    pub trace: &'a Trace,
    pub outline: &'a Outline,
    pub search: &'a Search,
}

/// A line through a queen, as a call sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Direction {
    Straight,
    Falling,
    Rising,
}

fn direction(from: Position, to: Position) -> Direction {
    match (to.index - from.index).signum() * (to.choice - from.choice).signum() {
        0 => Direction::Straight,
        1 => Direction::Falling,
        _ => Direction::Rising,
    }
}

impl Inquiry<'_> {
    /// The steps of the attempt up to its decision that test something, the last first.
    fn tests(self, attempt: &Attempt) -> impl Iterator<Item = StepId> {
        let is_test = move |&step: &StepId| {
            self.trace.steps[step].is_statement() && self.outline.is_test(self.trace.line(step))
        };
        (attempt.head..=attempt.decided).rev().filter(is_test)
    }

    /// The cell that a refusal of a free square has found set, if it should not have been.
    pub fn cause_of_refusal(self, node: NodeId, attempt: &Attempt) -> Option<Cause> {
        for step in self.tests(attempt).take(MOST_TESTS) {
            let scope = Scope::after(self.trace, step);
            for lookup in self.outline.lookups(self.trace.line(step)) {
                let cell = lookup.cell(scope, &self.outline.constants);
                let Some(cause) = cell.and_then(|cell| self.setting_of(cell, scope, node, attempt))
                else {
                    continue;
                };
                let is_flag = matches!(cause.value, Value::Truth(_) | Value::Integer(0 | 1));
                let is_board = self.search.holds_board && self.is_board(&cause.cell, scope, node);
                if cause.has_left || (step == attempt.decided && is_flag && !is_board) {
                    return Some(cause);
                }
            }
        }
        None
    }

    /// A test may have its own name for the board.
    fn is_board(self, cell: &Cell, scope: Scope<'_>, node: NodeId) -> bool {
        let call = self.search.nodes[node].call.unwrap_or(scope.call);
        let board = Scope::new(self.trace, call, scope.step).get(&self.search.variable);
        scope.get(&cell.container) == board
    }

    /// For whom the cell was set, if it is no longer what it was when the search began.
    fn setting_of(
        self,
        cell: Cell,
        scope: Scope<'_>,
        node: NodeId,
        now: &Attempt,
    ) -> Option<Cause> {
        let history = scope.history(&cell.container);
        let history = &history[..history.partition_point(|it| it.step() <= scope.step)];
        let began = history.partition_point(|it| it.step() <= self.search.root().first);
        let history = &history[began.saturating_sub(1)..];
        let value_after = |index: usize| self.trace.value(history[index]).at(&cell.key);
        let value = value_after(history.len().checked_sub(1)?)?;
        if value_after(0).as_ref() == Some(&value) {
            return None;
        }
        let before = (0..history.len()).rfind(|&it| value_after(it).as_ref() != Some(&value))?;
        let set_at = history[before + 1].step();
        let setter = self
            .search
            .attempt_at(set_at)
            .filter(|it| it.head != now.head)?;
        let is_standing = self.search.lineage(node).any(|it| setter.child == Some(it));
        let is_member = matches!(
            scope.get(&cell.container),
            Some(Value::Items(Shape::Set, _))
        );
        Some(Cause {
            cell,
            value,
            is_member,
            queen: setter.position,
            set_on: self.trace.line(set_at),
            has_left: !is_standing,
        })
    }

    /// The queens of the node that attack the position, by direction and distance.
    fn attacks(self, node: NodeId, position: Position) -> Vec<(Direction, u64)> {
        let queens = self.search.positions(node).into_iter();
        let attack = |queen: Position| {
            (
                direction(queen, position),
                queen.index.abs_diff(position.index),
            )
        };
        queens
            .filter(|queen| queen.attacks(position))
            .map(attack)
            .collect()
    }

    /// What the program does not test, and the line that should, given a queen that it let by.
    pub fn missed_attack(self, attempt: &Attempt, attacker: Position) -> (Mistake, usize) {
        let missed = direction(attacker, attempt.position);
        let mut passed = BTreeSet::new();
        let mut caught = BTreeSet::new();
        // How often each line refuses a square, and how often for the direction that was missed.
        let mut refusals: BTreeMap<usize, (usize, usize)> = BTreeMap::new();
        for (id, node) in self.search.nodes.iter().enumerate().take(SAMPLE) {
            for other in &node.attempts {
                let attacks = self.attacks(id, other.position);
                if other.child.is_some() {
                    passed.extend(attacks);
                    continue;
                }
                let counts = refusals.entry(self.trace.line(other.decided)).or_default();
                counts.1 += 1;
                if let [attack] = attacks[..] {
                    caught.insert(attack);
                    counts.0 += usize::from(attack.0 == missed);
                }
            }
        }
        let is_untested = |wanted: Direction| !caught.iter().any(|&(it, _)| it == wanted);
        let diagonals = [Direction::Falling, Direction::Rising];
        let mistake = match missed {
            Direction::Straight if is_untested(missed) => Mistake::StraightUntested,
            Direction::Straight => Mistake::AttackMissed,
            _ if diagonals.into_iter().all(is_untested) => Mistake::DiagonalsUntested,
            _ if is_untested(missed) => Mistake::DiagonalUntested,
            _ if passed.iter().all(|&(_, distance)| distance > 1) => Mistake::NearestOnly,
            _ => Mistake::AttackMissed,
        };
        // Of the tests that the queen has passed, one that never refuses anything is suspect too.
        let own = self.tests(attempt).map(|step| self.trace.line(step));
        let suspicion = |line: &usize| match refusals.get(line) {
            Some(&(alike, _)) if alike > 0 => 3,
            None if !self.outline.lookups(*line).is_empty() => 2,
            Some(_) => 1,
            None => 0,
        };
        let line = own.min_by_key(|line| std::cmp::Reverse(suspicion(line)));
        (mistake, line.unwrap_or(self.trace.line(attempt.decided)))
    }
}
