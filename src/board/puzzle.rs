//! The board that a search starts from.

use super::square::Square;

/// The largest board: a row is a 32-bit mask.
pub const MAX_N: usize = 32;

/// An N×N board, perhaps with given queens and blocked squares. Given queens do not clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    n: usize,
    queens: Vec<Square>,
    blocks: Vec<Square>,
}

/// Why a [`Puzzle`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// N is not between 1 and [`MAX_N`].
    #[error("N = {0} is not between 1 and {MAX_N}")]
    Size(usize),
    /// The square lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// Two given queens attack each other.
    #[error("the queens at {0} and {1} attack each other")]
    Clash(Square, Square),
    /// The square is both blocked and given a queen.
    #[error("{0} is both blocked and given a queen")]
    BlockedQueen(Square),
}

impl Puzzle {
    /// The plain, empty board.
    pub fn new(n: usize) -> Result<Self, PuzzleError> {
        Self::with(n, &[], &[])
    }

    /// A board with given queens and blocked squares. A square may be named more than once.
    pub fn with(n: usize, queens: &[Square], blocks: &[Square]) -> Result<Self, PuzzleError> {
        if !(1..=MAX_N).contains(&n) {
            return Err(PuzzleError::Size(n));
        }
        for &square in queens.iter().chain(blocks) {
            if square.row >= n || square.col >= n {
                return Err(PuzzleError::OffBoard(square));
            }
        }
        let queens = in_order(queens);
        let blocks = in_order(blocks);
        for (index, &queen) in queens.iter().enumerate() {
            if blocks.contains(&queen) {
                return Err(PuzzleError::BlockedQueen(queen));
            }
            for &earlier in &queens[..index] {
                if earlier.line_to(queen).is_some() {
                    return Err(PuzzleError::Clash(earlier, queen));
                }
            }
        }
        Ok(Self { n, queens, blocks })
    }

    /// The number of rows, of columns, and of queens in a solution.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The given queens, in reading order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The blocked squares, in reading order.
    pub fn blocks(&self) -> &[Square] {
        &self.blocks
    }

    /// Whether the board has neither given queens nor blocked squares.
    pub fn is_plain(&self) -> bool {
        self.queens.is_empty() && self.blocks.is_empty()
    }

    /// Whether the square is neither blocked nor attacked by a given queen.
    pub fn allows(&self, square: Square) -> bool {
        let is_blocked = self.blocks.binary_search(&square).is_ok();
        let attacks = |queen: &Square| queen.line_to(square).is_some();
        !is_blocked && !self.queens.iter().any(attacks)
    }
}

fn in_order(squares: &[Square]) -> Vec<Square> {
    let mut squares = squares.to_vec();
    squares.sort_unstable();
    squares.dedup();
    squares
}
