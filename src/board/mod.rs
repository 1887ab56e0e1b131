//! The board before any search: its squares, and what is given on it.

mod puzzle;
mod square;

pub use puzzle::{MAX_N, Puzzle, PuzzleError};
pub use square::{Line, Square};
