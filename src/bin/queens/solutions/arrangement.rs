//! A board set up by hand.

use queens::{Puzzle, Square};

use crate::geometry::clashes;

/// Unlike a puzzle's, its queens may attack each other. They are in the order they were placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    pub n: usize,
    pub queens: Vec<Square>,
    pub blocks: Vec<Square>,
}

impl Arrangement {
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

    pub fn toggle_queen(&mut self, square: Square) {
        toggle(&mut self.queens, square);
    }

    /// A queen on the square goes.
    pub fn toggle_block(&mut self, square: Square) {
        self.queens.retain(|&queen| queen != square);
        toggle(&mut self.blocks, square);
    }
}

fn toggle(squares: &mut Vec<Square>, square: Square) {
    if squares.contains(&square) {
        squares.retain(|&other| other != square);
    } else {
        squares.push(square);
    }
}
