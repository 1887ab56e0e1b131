//! Counting solutions and classes, as jobs.

use std::task::{Poll, ready};

use queens::{Counting, Puzzle, count_classes};

use crate::job::{Budget, Job};

/// The number of solutions.
pub struct Count {
    puzzle: Puzzle,
    counting: Option<Counting>,
    paid: u64,
}

impl Count {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            counting: None,
            paid: 0,
        }
    }
}

impl Job for Count {
    type Output = u128;
    type Progress = ();

    fn advance(&mut self, budget: &mut Budget) -> Poll<u128> {
        let counting = match &mut self.counting {
            Some(counting) => counting,
            None => {
                // Splitting the count looks at every way to put four queens on the border.
                ready!(budget.take(20 * (self.puzzle.n() as u64).pow(4)));
                self.counting.insert(Counting::new(&self.puzzle))
            }
        };
        match counting.run_while(|work| budget.settle(&mut self.paid, work)) {
            Ok(solutions) => Poll::Ready(solutions),
            Err(queens::Cancelled) => Poll::Pending,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub solutions: u128,
    /// Only the plain board has classes.
    pub classes: Option<u128>,
}

/// The number of solutions, and of their classes.
pub struct Census(Count);

impl Census {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(Count::new(puzzle))
    }
}

impl Job for Census {
    type Output = Totals;
    type Progress = ();

    fn advance(&mut self, budget: &mut Budget) -> Poll<Totals> {
        let solutions = ready!(self.0.advance(budget));
        let puzzle = &self.0.puzzle;
        let classes = if puzzle.is_plain() {
            count_classes(puzzle.n(), solutions).ok()
        } else {
            None
        };
        Poll::Ready(Totals { solutions, classes })
    }
}
