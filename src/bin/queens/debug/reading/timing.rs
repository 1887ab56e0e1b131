//! At which step of a round its queen is refused, placed or taken back.
//!
//! A write that leaves a cell as it was is not recorded. So the lines that place a queen and take
//! her back are learnt from the rounds in which something does change.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::recursion::{Round, Visit};
use crate::debug::outline::Outline;
use crate::debug::recording::{CallId, Change, Owner, Scope, StepId, Trace};

const SAMPLE: usize = 60;

pub struct Timing<'a> {
    trace: &'a Trace,
    outline: &'a Outline,
    placing_line: Option<usize>,
    undoing_line: Option<usize>,
}

impl<'a> Timing<'a> {
    pub fn learn(
        trace: &'a Trace,
        outline: &'a Outline,
        all: &[Visit<'_>],
        board: Option<&str>,
    ) -> Self {
        let mut placing = Vec::new();
        let mut undoing = Vec::new();
        let rounds = all
            .iter()
            .flat_map(|it| it.rounds.iter().map(move |round| (it, round)));
        let calling = rounds.filter_map(|(visit, round)| Some((visit, round, round.child?)));
        for (visit, round, (child, waiting)) in calling.take(SAMPLE) {
            let scope = Scope::new(trace, visit.call, waiting);
            let own = board.map(|name| scope.history(name)).unwrap_or_default();
            let is_board = |change: &&Change| own.binary_search(change).is_ok();
            let is_lasting = |change: &&Change| {
                let is_old = trace
                    .latest(change.owner, change.name, round.head)
                    .is_some();
                is_old && !matches!(change.owner, Owner::Call(_))
            };
            let line_of_first = |steps: RangeInclusive<StepId>| {
                let changes = trace.changes(steps);
                let first = changes
                    .iter()
                    .find(is_board)
                    .or(changes.iter().find(is_lasting));
                first.map(|change| trace.line(change.step()))
            };
            let returned = *trace.span(all[child].call).end();
            placing.extend(line_of_first(round.head + 1..=waiting));
            undoing.extend(line_of_first(returned + 2..=round.last).or_else(|| {
                line_of_first(returned + 1..=round.last).filter(|&it| it != trace.line(waiting))
            }));
        }
        Self {
            trace,
            outline,
            placing_line: commonest(placing),
            undoing_line: commonest(undoing),
        }
    }

    fn is_test(&self, step: StepId) -> bool {
        self.trace.steps[step].is_statement() && self.outline.is_test(self.trace.line(step))
    }

    fn first_on(&self, line: Option<usize>, mut steps: RangeInclusive<StepId>) -> Option<StepId> {
        steps.find(|&it| self.trace.steps[it].is_statement() && Some(self.trace.line(it)) == line)
    }

    /// The last test of a round that makes no call.
    pub fn refusal(&self, round: &Round<'_>) -> StepId {
        let mut steps = round.head..=round.last;
        steps
            .rfind(|&step| self.is_test(step))
            .unwrap_or(round.last)
    }

    /// A queen that is put down first and tested afterwards counts as placed once she has passed.
    pub fn placement(&self, call: CallId, round: &Round<'_>, waiting: StepId) -> StepId {
        let Some(written) = self.first_on(self.placing_line, round.head..=waiting) else {
            return waiting;
        };
        let is_own_test =
            |step: StepId| self.trace.steps[step].call() == call && self.is_test(step);
        let calls_a_test = |step: StepId| {
            is_own_test(step) && !self.is_test(step + 1) && {
                self.trace.steps[step + 1].call() != call
            }
        };
        if (written + 1..waiting).any(calls_a_test) {
            waiting
        } else {
            written
        }
    }

    pub fn undoing(&self, after: StepId, round: &Round<'_>) -> Option<StepId> {
        self.first_on(self.undoing_line, after + 1..=round.last)
    }
}

fn commonest(lines: Vec<usize>) -> Option<usize> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for line in lines {
        *counts.entry(line).or_default() += 1;
    }
    counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map(|(line, _)| line)
}
