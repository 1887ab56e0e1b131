//! A board that a program printed, which may be wrong in any way.

use queens::{MAX_N, Square};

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
    pub(super) fn empty(line: usize) -> Self {
        Self {
            line,
            queens: Vec::new(),
            flaw: None,
        }
    }

    /// Only the first flaw is kept.
    pub(super) fn note_flaw(&mut self, flaw: Flaw) {
        if self.flaw.is_none() {
            self.flaw = Some(flaw);
        }
    }

    /// Whether no queen attacks another.
    pub(super) fn is_peaceful(&self) -> bool {
        let mut rows = Taken::default();
        let mut columns = Taken::default();
        let mut diagonals = Taken::default();
        let mut antidiagonals = Taken::default();
        self.queens.iter().all(|&Square { row, col }| {
            rows.take(row)
                && columns.take(col)
                && diagonals.take(MAX_N - 1 + row - col)
                && antidiagonals.take(row + col)
        })
    }

    pub fn is_solution(&self, n: usize) -> bool {
        self.flaw.is_none() && self.queens.len() == n && self.is_peaceful()
    }
}

/// The lines of one direction that have a queen, a bit for each.
#[derive(Default)]
struct Taken(u64);

impl Taken {
    /// Returns whether the line was free.
    fn take(&mut self, index: usize) -> bool {
        let bit = 1 << index;
        let was_free = self.0 & bit == 0;
        self.0 |= bit;
        was_free
    }
}
