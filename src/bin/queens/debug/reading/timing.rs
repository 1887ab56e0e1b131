//! At which step of a round its queen is refused, placed or taken back.
//!
//! A write that leaves a cell as it was is not recorded. So the lines that place a queen and take
//! her back are learnt from the rounds in which something does change.

use std::ops::RangeInclusive;

use super::recursion::{Recursion, Round};
use crate::debug::outline::Outline;
use crate::debug::recording::{CallId, Change, Scope, StepId, Trace};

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
        recursion: &Recursion<'_>,
        board: Option<&str>,
    ) -> Self {
        let mut placing = Vec::new();
        let mut undoing = Vec::new();
        for (visit, round, child) in recursion.edges().take(SAMPLE) {
            let Some((_, waiting)) = round.child else {
                continue;
            };
            let scope = Scope::new(trace, visit.call, waiting);
            let of_board = board.map(|name| scope.history(name)).unwrap_or_default();
            let line_in = |steps| line_of_change(trace, steps, of_board, round.head);
            placing.extend(line_in(round.head + 1..=waiting));
            // The step after the return may be the rest of the calling line, which undoes nothing.
            let returned = *trace.span(child.call).end();
            let at_once = line_in(returned + 1..=round.last);
            let at_once = at_once.filter(|&line| line != trace.line(waiting));
            undoing.extend(line_in(returned + 2..=round.last).or(at_once));
        }
        Self {
            trace,
            outline,
            placing_line: commonest(&placing),
            undoing_line: commonest(&undoing),
        }
    }

    fn is_test(&self, step: StepId) -> bool {
        self.outline.tests_at(self.trace, step)
    }

    fn first_on(&self, line: Option<usize>, mut steps: RangeInclusive<StepId>) -> Option<StepId> {
        steps.find(|&it| self.trace.steps[it].is_statement() && Some(self.trace.line(it)) == line)
    }

    /// The last test of a round that makes no call.
    pub fn refusal(&self, round: &Round<'_>) -> StepId {
        let test = (round.head..=round.last).rfind(|&step| self.is_test(step));
        test.unwrap_or(round.last)
    }

    /// A queen that is put down first and tested afterwards counts as placed once she has passed.
    pub fn placement(&self, call: CallId, round: &Round<'_>, waiting: StepId) -> StepId {
        let Some(written) = self.first_on(self.placing_line, round.head..=waiting) else {
            return waiting;
        };
        let calls_a_test = |step: StepId| {
            let is_own = self.trace.call_at(step) == call;
            is_own && self.is_test(step) && self.trace.call_at(step + 1) != call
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

/// The line that first changes the board in these steps, or else anything older than `since`.
fn line_of_change(
    trace: &Trace,
    steps: RangeInclusive<StepId>,
    of_board: &[Change],
    since: StepId,
) -> Option<usize> {
    let changes = trace.changes(steps);
    let to_board = changes.iter().find(|it| of_board.binary_search(it).is_ok());
    let lasting = changes.iter().find(|it| trace.is_lasting(**it, since));
    Some(trace.line(to_board.or(lasting)?.step()))
}

fn commonest(lines: &[usize]) -> Option<usize> {
    let count = |line: usize| lines.iter().filter(|&&other| other == line).count();
    lines
        .iter()
        .copied()
        .max_by_key(|&line| (count(line), line))
}
