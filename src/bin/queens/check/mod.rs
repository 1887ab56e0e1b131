//! Checking the output of a learner's program: reading it, examining its boards, and naming the likely mistake.

pub mod examine;
pub mod faults;
pub mod read;
#[cfg(test)]
mod tests;
pub mod verdict;
mod wording;

use queens::Square;

use crate::text::Named;

pub const MOST_BYTES: u64 = 128 << 20;

/// How a board is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The column of each row's queen: `2 4 1 3`.
    Numbers,
    /// The same with nothing between them: `2413`.
    Digits,
    /// Each queen's row and column: `(0, 1) (1, 3) …`.
    Pairs,
    /// A sign for each square.
    Grid,
}

impl Named for Shape {
    const NAMES: &[(Self, &str)] = &[
        (Self::Numbers, "numbers"),
        (Self::Digits, "digits"),
        (Self::Pairs, "pairs"),
        (Self::Grid, "grid"),
    ];
}

/// A board as it was printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub line: usize,
    /// Those that are on the board.
    pub queens: Vec<Square>,
    pub flaw: Option<Flaw>,
}

/// What is wrong with a board before its queens are looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// This number is no row or column.
    OffBoard(i64),
    /// It has this many numbers, and the others have not.
    Length(usize),
    /// It ends after this many rows.
    Rows(usize),
    /// The row on this line is too long or too short.
    Ragged(usize),
}

impl Board {
    /// Whether no queen attacks another.
    fn is_peaceful(&self) -> bool {
        let mut taken = [0u64; 4];
        self.queens.iter().all(|&Square { row, col }| {
            let lines = [row, col, row + col, 31 + row - col].map(|line| 1 << line);
            taken
                .iter_mut()
                .zip(lines)
                .all(|(taken, line)| std::mem::replace(taken, *taken | line) & line == 0)
        })
    }

    fn is_solution(&self, n: usize) -> bool {
        self.flaw.is_none() && self.queens.len() == n && self.is_peaceful()
    }
}
