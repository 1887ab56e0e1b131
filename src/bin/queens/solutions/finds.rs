//! Solutions one after another, in the order that a program finds them.

use std::ops::ControlFlow;
use std::task::Poll;

use queens::{Cancelled, Solutions};

use crate::geometry::Base;
use crate::job::Budget;
use crate::run::{Run, Seek, Target};

/// The work between two calls of a progress callback: about a millisecond.
const WORK_OF_A_ROUND: u64 = 200_000;

pub enum Finds {
    /// The order of most programs, which the library lists without their steps.
    Ascending(Box<Solutions>),
    /// A run, and its way to the next solution.
    Reordered(Box<dyn Run>, Seek),
}

impl Finds {
    /// From the solution with this number on.
    pub fn of_run(run: Box<dyn Run>, first: u128) -> Self {
        let seek = run.seek(&Target::Solution(first));
        Self::Reordered(run, seek)
    }

    /// The next `queens` array. `progress` may cancel; a later call then goes on from there.
    pub fn next_while(
        &mut self,
        mut progress: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<Vec<usize>>, Cancelled> {
        let seek = match self {
            Self::Ascending(solutions) => return solutions.next_while(progress),
            Self::Reordered(_, seek) => seek,
        };
        while progress().is_continue() {
            match seek.advance(&mut Budget::of(WORK_OF_A_ROUND)) {
                Poll::Pending => {}
                Poll::Ready(Err(_)) => return Ok(None),
                Poll::Ready(Ok(found)) => {
                    *seek = next_solution(&*found);
                    return Ok(Some(queens_of(&*found)));
                }
            }
        }
        Err(Cancelled)
    }

    /// Of two solutions, the one with the smaller of these is found first.
    pub fn place_of(&self, queens: Vec<usize>) -> Vec<usize> {
        match self {
            Self::Ascending(_) => queens,
            Self::Reordered(run, _) => run.path_to(&run.profile().axis.squares(&queens)),
        }
    }
}

pub fn next_solution(run: &dyn Run) -> Seek {
    run.seek(&Target::Solution(run.counters().solutions + 1))
}

/// The `queens` array of a full board.
pub fn queens_of(run: &dyn Run) -> Vec<usize> {
    run.profile().axis.choices(&run.account(Base::Zero).queens)
}
