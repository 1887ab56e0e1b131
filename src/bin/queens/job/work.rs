//! What all long work has in common.

use std::task::Poll;

use super::budget::Budget;

/// Work that can be put down and taken up again. To cancel it, drop it.
pub trait Job: Send + 'static {
    type Output: Send;
    type Progress: Send;

    /// Works until it is done or the budget is spent. After `Pending`, a later call goes on.
    fn advance(&mut self, budget: &mut Budget) -> Poll<Self::Output>;

    /// What there is to show meanwhile.
    fn progress(&self) -> Option<Self::Progress> {
        None
    }
}

impl<J: Job + ?Sized> Job for Box<J> {
    type Output = J::Output;
    type Progress = J::Progress;

    fn advance(&mut self, budget: &mut Budget) -> Poll<J::Output> {
        J::advance(self, budget)
    }

    fn progress(&self) -> Option<J::Progress> {
        J::progress(self)
    }
}
