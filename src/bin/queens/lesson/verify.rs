//! Whether a lesson's moments exist. A missing step is better found now than in front of the class.

use std::task::Poll;

use super::content::{Lesson, Stop};
use crate::job::Budget;
use crate::text::{Message, msg};

/// A few seconds' work for the whole file. What lies beyond that is taken on trust.
const MOST_WORK: u64 = 2_000_000_000;

pub fn verify(lesson: &Lesson) -> Result<(), Message> {
    let mut budget = Budget::of(MOST_WORK);
    for stop in &lesson.stops {
        let at_line = |cause: Message| msg!(error.at_line, line = stop.line, cause);
        verify_stop(stop, &mut budget).map_err(at_line)?;
    }
    Ok(())
}

fn verify_stop(stop: &Stop, budget: &mut Budget) -> Result<(), Message> {
    let start = stop.setup.start();
    start.refuse_impossible(&stop.target)?;
    match start.seek(&stop.target).advance(budget) {
        Poll::Ready(Err(miss)) => Err(miss.explain(&stop.target)),
        Poll::Ready(Ok(_)) | Poll::Pending => Ok(()),
    }
}
