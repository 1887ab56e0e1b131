//! How much a job may do before it must give way.

use std::ops::ControlFlow;
use std::task::Poll;

/// An amount of work. The unit is what a counting kernel spends on one call: a few nanoseconds.
#[derive(Debug)]
pub struct Budget {
    left: u64,
    spent: u64,
    /// Whether a piece may be begun that costs more than is left. Else it might never be.
    may_overdraw: bool,
}

impl Budget {
    /// About a millisecond: what may be done between a key and its frame.
    pub fn at_once() -> Self {
        Self {
            left: 150_000,
            spent: 0,
            may_overdraw: false,
        }
    }

    /// Enough for this much work, and for one piece of any size.
    pub fn of(work: u64) -> Self {
        Self {
            left: work.max(1),
            spent: 0,
            may_overdraw: true,
        }
    }

    /// Pays for a piece of work before it is done; `Pending` if that has to wait.
    pub fn take(&mut self, cost: u64) -> Poll<()> {
        if self.left == 0 || (cost > self.left && !self.may_overdraw) {
            return Poll::Pending;
        }
        self.spend(cost);
        Poll::Ready(())
    }

    /// For work whose cost is not known beforehand: `Pending` if nothing is left.
    pub fn begin(&mut self) -> Poll<()> {
        self.take(0)
    }

    /// Pays for work whose cost was known only afterwards.
    pub fn spend(&mut self, work: u64) {
        self.left = self.left.saturating_sub(work);
        self.spent = self.spent.saturating_add(work);
    }

    /// With what was overdrawn.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// For a progress callback of the library, which tells all the work `done` so far: pays what is
    /// not `paid` yet, and cancels if nothing is left.
    pub fn settle(&mut self, paid: &mut u64, done: u64) -> ControlFlow<()> {
        self.spend(done.saturating_sub(*paid));
        *paid = done;
        if self.left == 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
