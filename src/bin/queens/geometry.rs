//! Facts about squares and lines that hold whatever program runs.

use std::fmt;

use queens::{Line, Orientation, Square};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

/// What a call fills. Its loop runs along the other axis, and the loop's value is its *choice*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Axis {
    #[default]
    Row,
    Column,
}

impl Axis {
    pub fn across(self) -> Axis {
        match self {
            Axis::Row => Axis::Column,
            Axis::Column => Axis::Row,
        }
    }

    /// The square that a choice stands for in the row or column with this index.
    pub fn square(self, index: usize, choice: usize) -> Square {
        match self {
            Axis::Row => Square::new(index, choice),
            Axis::Column => Square::new(choice, index),
        }
    }

    /// The square's row, or its column.
    pub fn index(self, square: Square) -> usize {
        match self {
            Axis::Row => square.row,
            Axis::Column => square.col,
        }
    }

    pub fn choice(self, square: Square) -> usize {
        self.across().index(square)
    }

    /// The squares of a `queens` array.
    pub fn squares(self, queens: &[usize]) -> Vec<Square> {
        let square = |(index, &choice): (usize, &usize)| self.square(index, choice);
        queens.iter().enumerate().map(square).collect()
    }

    /// The `queens` array of these squares, in whatever order they were placed.
    pub fn choices(self, queens: &[Square]) -> Vec<usize> {
        let mut queens = queens.to_vec();
        queens.sort_unstable_by_key(|&queen| self.index(queen));
        queens.into_iter().map(|queen| self.choice(queen)).collect()
    }

    /// The same with a place for each of `n` rows, or columns, filled or not.
    pub fn slots(self, queens: &[Square], n: usize) -> Vec<Option<usize>> {
        let mut slots = vec![None; n];
        for &queen in queens {
            slots[self.index(queen)] = Some(self.choice(queen));
        }
        slots
    }

    /// The lines that a program must guard. The fourth is the one that a call has to itself.
    pub fn guarded_lines(self) -> [Line; 3] {
        let straight = match self {
            Axis::Row => Line::Column,
            Axis::Column => Line::Row,
        };
        [straight, Line::Diagonal, Line::Antidiagonal]
    }

    /// What a listing calls the index along this axis.
    pub fn variable(self) -> &'static str {
        match self {
            Axis::Row => "row",
            Axis::Column => "col",
        }
    }
}

/// What the first row and the first column are called. Inside the program they are always 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray,
)]
pub enum Base {
    #[default]
    #[strum(serialize = "0")]
    Zero,
    #[strum(serialize = "1")]
    One,
}

impl Base {
    /// What a row or column is called.
    pub fn number(self, index: usize) -> usize {
        index.saturating_add(self as usize)
    }

    /// The row or column that is called so.
    pub fn index(self, number: usize) -> Option<usize> {
        number.checked_sub(self as usize)
    }

    pub fn name(self, square: Square) -> SquareName {
        SquareName {
            row: self.number(square.row),
            col: self.number(square.col),
        }
    }

    pub fn square(self, name: SquareName) -> Option<Square> {
        Some(Square::new(self.index(name.row)?, self.index(name.col)?))
    }
}

/// A square as a person reads or types it. A message takes only this, so none can forget the base.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareName {
    pub row: usize,
    pub col: usize,
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl From<Orientation> for Axis {
    fn from(orientation: Orientation) -> Self {
        match orientation {
            Orientation::ByRow => Axis::Row,
            Orientation::ByColumn => Axis::Column,
        }
    }
}

impl From<Axis> for Orientation {
    fn from(axis: Axis) -> Self {
        match axis {
            Axis::Row => Orientation::ByRow,
            Axis::Column => Orientation::ByColumn,
        }
    }
}

pub fn all_squares(n: usize) -> impl Iterator<Item = Square> {
    (0..n * n).map(move |index| Square::new(index / n, index % n))
}

/// The step from one square towards another, in rows and columns.
pub fn direction(from: Square, to: Square) -> (isize, isize) {
    (
        to.row.cmp(&from.row) as isize,
        to.col.cmp(&from.col) as isize,
    )
}

pub fn is_light(square: Square) -> bool {
    (square.row + square.col).is_multiple_of(2)
}

pub fn is_straight(line: Line) -> bool {
    matches!(line, Line::Row | Line::Column)
}

/// Which of the lines of this kind runs through the square, counted from 0.
pub fn line_index(n: usize, line: Line, square: Square) -> usize {
    match line {
        Line::Row => square.row,
        Line::Column => square.col,
        Line::Diagonal => square.row + n - 1 - square.col,
        Line::Antidiagonal => square.row + square.col,
    }
}

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub earlier: Square,
    pub later: Square,
    pub line: Line,
}

/// Every clash, in the order that a loop over the later and then the earlier queen finds them.
pub fn clashes(queens: &[Square]) -> impl Iterator<Item = Clash> {
    let clash = |earlier: Square, later: Square| {
        let line = earlier.line_to(later)?;
        Some(Clash {
            earlier,
            later,
            line,
        })
    };
    queens.iter().enumerate().flat_map(move |(index, &later)| {
        let before = queens[..index].iter();
        before.filter_map(move |&earlier| clash(earlier, later))
    })
}
