//! The moments that can be gone to, and what is said of one that does not exist.

use std::task::Poll;

use queens::SeekError;

use super::spot::Spot;
use crate::text::{Message, msg, numbers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// Step 0 is the moment before the first call.
    Step(u128),
    /// Counted from 1.
    Solution(u128),
    LastSolution,
    /// The first step of the call at this path.
    Call(Vec<usize>),
    /// The last step of the call at this path.
    Return(Vec<usize>),
    /// The last moment that is no further through the tree than this spot of another run.
    Alongside(Spot),
    End,
}

impl Target {
    pub fn is_solution(&self) -> bool {
        matches!(self, Target::Solution(_) | Target::LastSolution)
    }

    /// A step, given by its number or as "last".
    pub fn parse_step(text: &str) -> Option<Target> {
        if text.eq_ignore_ascii_case("last") {
            return Some(Target::End);
        }
        numbers::parse(text).map(Target::Step)
    }

    /// A solution, given by its number or as "last".
    pub fn parse_solution(text: &str) -> Option<Target> {
        if text.eq_ignore_ascii_case("last") {
            return Some(Target::LastSolution);
        }
        numbers::parse(text).map(Target::Solution)
    }
}

/// Why a seek did not reach its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The whole run has only this many steps and solutions.
    OutOfRange {
        steps: u128,
        solutions: u128,
    },
    /// There is none at all. How many steps it takes to find that out is not known.
    NoSolution,
    NoSuchCall,
}

impl Miss {
    /// Says what does exist.
    pub fn explain(self, target: &Target) -> Message {
        match (self, target) {
            (Miss::NoSuchCall, _) => msg!(notice.cancelled),
            (Miss::OutOfRange { steps, .. }, &Target::Step(step)) => {
                msg!(error.no_step, step, last = steps)
            }
            (Miss::OutOfRange { solutions, .. }, &Target::Solution(solution)) => {
                Self::no_solution(solution, solutions)
            }
            _ => msg!(error.no_solutions),
        }
    }

    /// Says that a solution is not among those up to the `last`.
    pub fn no_solution(solution: u128, last: u128) -> Message {
        match last {
            0 => msg!(error.no_solutions),
            _ => msg!(error.no_solution, solution, last),
        }
    }
}

/// What one of the library's seeks has come to. One that was cancelled is only out of budget.
pub fn arrival<Moment>(outcome: Result<Moment, SeekError>) -> Poll<Result<Moment, Miss>> {
    match outcome {
        Ok(moment) => Poll::Ready(Ok(moment)),
        Err(SeekError::Cancelled) => Poll::Pending,
        Err(SeekError::OutOfRange {
            steps, solutions, ..
        }) => Poll::Ready(Err(Miss::OutOfRange { steps, solutions })),
        Err(_) => Poll::Ready(Err(Miss::NoSuchCall)),
    }
}
