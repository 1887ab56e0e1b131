//! Squares and the lines that join them.

use std::fmt;

/// A square of the board, counted from `(0, 0)` at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    /// Rows run downwards.
    pub row: usize,
    /// Columns run to the right.
    pub col: usize,
}

/// One of the four lines along which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// The same row.
    Row,
    /// The same column.
    Column,
    /// The same `row − col`: down and to the right.
    Diagonal,
    /// The same `row + col`: down and to the left.
    Antidiagonal,
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The line along which a queen here attacks `other`. No queen attacks her own square.
    pub fn line_to(self, other: Square) -> Option<Line> {
        if self == other {
            None
        } else if self.row == other.row {
            Some(Line::Row)
        } else if self.col == other.col {
            Some(Line::Column)
        } else if self.row.abs_diff(other.row) != self.col.abs_diff(other.col) {
            None
        } else if (self.row < other.row) == (self.col < other.col) {
            Some(Line::Diagonal)
        } else {
            Some(Line::Antidiagonal)
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
