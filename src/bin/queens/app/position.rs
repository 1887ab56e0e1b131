//! A position set up by hand, and what can still become of it.

use std::ops::ControlFlow;

use queens::{Orientation, Puzzle, Square, count_with};

use crate::model::completion::{Completion, complete};
use crate::model::obstacles::clashes;
use crate::model::{QUICK_CALLS, pruned_calls};

/// Unlike a puzzle's, its queens may attack each other. They are in the order they were placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub n: usize,
    pub queens: Vec<Square>,
    pub blocks: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The solutions that contain every queen, unless they are too many to count.
    pub solutions: Option<u128>,
    pub advice: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Solved,
    Place(Square),
    /// This queen is attacked.
    Separate(Square),
    /// Without this queen there is a solution again.
    Lift(Square),
    LiftSeveral,
    /// There is no solution even without the queens.
    Hopeless,
    Unknown,
}

impl Position {
    pub fn empty(n: usize) -> Self {
        Self {
            n,
            queens: Vec::new(),
            blocks: Vec::new(),
        }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            n: puzzle.n(),
            queens: puzzle.queens().to_vec(),
            blocks: puzzle.blocks().to_vec(),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.queens.len() == self.n && clashes(&self.queens).next().is_none()
    }

    /// `progress` may cancel the count, which then is left open.
    pub fn outlook(&self, progress: impl Fn() -> ControlFlow<()> + Sync) -> Outlook {
        let Ok(puzzle) = Puzzle::with(self.n, &self.queens, &self.blocks) else {
            let attacked = clashes(&self.queens)
                .last()
                .map(|(_, _, later)| Advice::Separate(later));
            return Outlook {
                solutions: Some(0),
                advice: attacked.unwrap_or(Advice::Unknown),
            };
        };
        let advice = match complete(&puzzle) {
            Completion::Found(rest) => rest
                .first()
                .map_or(Advice::Solved, |&square| Advice::Place(square)),
            Completion::Impossible => {
                return Outlook {
                    solutions: Some(0),
                    advice: self.way_out(&progress),
                };
            }
            Completion::Unknown => Advice::Unknown,
        };
        let countable = pruned_calls(&puzzle, Orientation::ByRow) < QUICK_CALLS;
        Outlook {
            solutions: countable
                .then(|| count_with(&puzzle, |_| progress()).ok())
                .flatten(),
            advice,
        }
    }

    fn way_out(&self, progress: &impl Fn() -> ControlFlow<()>) -> Advice {
        let with = |queens: &[Square]| match Puzzle::with(self.n, queens, &self.blocks) {
            Ok(puzzle) if progress().is_continue() => complete(&puzzle),
            _ => Completion::Unknown,
        };
        if with(&[]) == Completion::Impossible {
            return Advice::Hopeless;
        }
        let mut advice = Advice::LiftSeveral;
        for &lifted in self.queens.iter().rev() {
            match with(
                &self
                    .queens
                    .iter()
                    .copied()
                    .filter(|&queen| queen != lifted)
                    .collect::<Vec<_>>(),
            ) {
                Completion::Found(_) => return Advice::Lift(lifted),
                Completion::Unknown => advice = Advice::Unknown,
                Completion::Impossible => {}
            }
        }
        advice
    }
}
