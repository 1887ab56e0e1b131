//! Several jobs as one.

use std::collections::VecDeque;
use std::task::{Poll, ready};

use super::budget::Budget;
use super::work::Job;

/// Does its jobs one after the other, and gives all their outputs at the end.
pub struct InTurn<J: Job> {
    waiting: VecDeque<J>,
    outputs: Vec<J::Output>,
}

impl<J: Job> FromIterator<J> for InTurn<J> {
    fn from_iter<I: IntoIterator<Item = J>>(jobs: I) -> Self {
        Self {
            waiting: jobs.into_iter().collect(),
            outputs: Vec::new(),
        }
    }
}

impl<J: Job> Job for InTurn<J> {
    type Output = Vec<J::Output>;
    type Progress = ();

    fn advance(&mut self, budget: &mut Budget) -> Poll<Self::Output> {
        while let Some(job) = self.waiting.front_mut() {
            let output = ready!(job.advance(budget));
            self.outputs.push(output);
            self.waiting.pop_front();
        }
        Poll::Ready(std::mem::take(&mut self.outputs))
    }
}
