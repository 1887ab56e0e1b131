//! A seek that goes on in the background.

use std::time::Duration;

use crate::job::Task;
use crate::narration::found;
use crate::run::{Run, Seek, Target};
use crate::text::{Message, msg, numbers, time};

/// Why a jump is made, which decides what is said afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The user named the target.
    Asked,
    NextSolution,
    /// The step after the target is wanted: a full board's solution, or the backtrack after a
    /// return.
    StepAfter,
    /// Nothing is said, and a target past the end means the end.
    Quiet,
}

pub struct Jump {
    pub(super) task: Task<Seek>,
    pub(super) target: Target,
    pub(super) purpose: Purpose,
    pub(super) elapsed: Duration,
    /// The step that the seek has passed.
    pub(super) reached: u128,
    /// The share of the seek that is done.
    pub(super) share: Option<f64>,
}

impl Jump {
    pub fn describe(&self) -> Message {
        let step = numbers::within_digits(self.reached, 15);
        let Some(share) = self.share else {
            return msg!(notice.seeking, step);
        };
        let percent = (share * 100.0) as usize;
        let left = time::left(self.elapsed, share);
        msg!(notice.seeking_share, step, percent, left)
    }
}

/// What a jump between two moments passed over, if it was more than a step.
pub fn skipped(from: &dyn Run, to: &dyn Run) -> Option<Message> {
    let profile = from.profile();
    let (from, to) = (from.counters(), to.counters());
    let steps = from.steps.abs_diff(to.steps);
    let calls = from.calls.abs_diff(to.calls);
    let backtracks = from.backtracks.abs_diff(to.backtracks);
    let found = found(from.solutions.abs_diff(to.solutions), profile.is_faulty);
    if steps <= 1 || !profile.has_board {
        None
    } else if to.steps > from.steps {
        Some(msg!(notice.skipped, steps, calls, backtracks, found))
    } else {
        Some(msg!(notice.rewound, steps, calls, backtracks, found))
    }
}
