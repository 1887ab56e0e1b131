//! The size of a call, from the counters at its two ends.

use std::task::{Poll, ready};

use queens::Counters;

use super::interface::{CallSize, Run, Seek};
use super::target::Target;
use crate::job::{Budget, Job};

pub struct Span {
    path: Vec<usize>,
    seek: Seek,
    /// The counters at the call's first step, once that is reached.
    start: Option<Counters>,
}

impl Span {
    pub fn new(run: &dyn Run, path: &[usize]) -> Self {
        Self {
            path: path.to_vec(),
            seek: run.seek(&Target::Call(path.to_vec())),
            start: None,
        }
    }
}

impl Job for Span {
    type Output = Option<CallSize>;
    type Progress = ();

    fn advance(&mut self, budget: &mut Budget) -> Poll<Option<CallSize>> {
        while let Ok(landed) = ready!(self.seek.advance(budget)) {
            let now = landed.counters();
            if let Some(start) = self.start {
                return Poll::Ready(Some(CallSize::Exact {
                    calls: 1 + now.calls - start.calls,
                    solutions: now.solutions - start.solutions,
                }));
            }
            self.start = Some(now);
            self.seek = landed.seek(&Target::Return(self.path.clone()));
        }
        Poll::Ready(None)
    }
}
