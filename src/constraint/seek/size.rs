//! What has to be counted of a branch. All its counters follow from that.

use crate::constraint::frame::Counters;

/// With the branch's own queen.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Size {
    pub placed: u64,
    pub calls: u64,
    pub solutions: u64,
    pub revisions: u64,
    pub checks: u64,
}

impl Size {
    /// The steps after the branch's place step, up to its remove step.
    pub fn counters(self) -> Counters {
        // Only the queen that completes a solution has no row to filter.
        let filters = self.placed - self.solutions;
        // A call has its pick or solution, and its return. A queen is placed and removed.
        let steps = 3 * self.calls + 2 * self.placed + filters + self.revisions;
        Counters {
            steps: (steps - 1).into(),
            calls: self.calls.into(),
            placed: (self.placed - 1).into(),
            backtracks: self.placed.into(),
            solutions: self.solutions.into(),
            checks: self.checks.into(),
        }
    }
}
