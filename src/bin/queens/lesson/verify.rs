//! Whether a lesson's moments exist. A missing step is better found now than in front of the class.

use std::collections::VecDeque;
use std::task::{Poll, ready};

use super::content::{Lesson, Stop};
use crate::job::{Budget, Job};
use crate::run::Seek;
use crate::text::{Message, msg};

/// A few seconds' work for the whole file. What lies beyond that is taken on trust.
const MOST_WORK: u64 = 2_000_000_000;

pub struct Verifying {
    waiting: VecDeque<Stop>,
    /// That of the first waiting stop, once it is begun.
    seek: Option<Seek>,
    stops: usize,
    spent: u64,
}

impl Verifying {
    pub fn new(lesson: &Lesson) -> Self {
        Self {
            waiting: lesson.stops.iter().cloned().collect(),
            seek: None,
            stops: lesson.stops.len(),
            spent: 0,
        }
    }

    fn verify(&mut self, stop: &Stop, budget: &mut Budget) -> Poll<Result<(), Message>> {
        let mut seek = match self.seek.take() {
            Some(seek) => seek,
            None => {
                ready!(budget.begin());
                let start = stop.setup.start();
                start.refuse_impossible(&stop.target)?;
                start.seek(&stop.target)
            }
        };
        if self.spent >= MOST_WORK {
            return Poll::Ready(Ok(()));
        }
        let before = budget.spent();
        let outcome = seek.advance(budget);
        self.spent += budget.spent() - before;
        match outcome {
            Poll::Ready(Ok(_)) => Poll::Ready(Ok(())),
            Poll::Ready(Err(miss)) => Poll::Ready(Err(miss.explain(&stop.target))),
            Poll::Pending => {
                self.seek = Some(seek);
                Poll::Pending
            }
        }
    }
}

impl Job for Verifying {
    type Output = Result<(), Message>;
    /// The share of the stops that have been verified.
    type Progress = f64;

    fn advance(&mut self, budget: &mut Budget) -> Poll<Self::Output> {
        while let Some(stop) = self.waiting.front().cloned() {
            let outcome = ready!(self.verify(&stop, budget));
            outcome.map_err(|cause| msg!(error.at_line, line = stop.line, cause))?;
            self.waiting.pop_front();
        }
        Poll::Ready(Ok(()))
    }

    fn progress(&self) -> Option<f64> {
        Some(1.0 - self.waiting.len() as f64 / self.stops as f64)
    }
}
