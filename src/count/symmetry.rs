//! Rotations and reflections of the board.

use crate::board::{Puzzle, PuzzleError, Square};

/// One of the eight ways to lay a square board back onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Nothing moves.
    Identity,
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// Three quarter turns clockwise.
    ThreeQuarterTurn,
    /// Left and right change places.
    MirrorColumns,
    /// Top and bottom change places.
    MirrorRows,
    /// A reflection in the diagonal from the top left.
    MirrorDiagonal,
    /// A reflection in the diagonal from the top right.
    MirrorAntidiagonal,
}

impl Symmetry {
    /// The four rotations, then the four reflections.
    pub const ALL: [Symmetry; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::MirrorColumns,
        Self::MirrorRows,
        Self::MirrorDiagonal,
        Self::MirrorAntidiagonal,
    ];

    /// Where a square of an `n`×`n` board lands.
    pub fn apply(self, Square { row, col }: Square, n: usize) -> Square {
        let flip = |index: usize| n.saturating_sub(index).saturating_sub(1);
        match self {
            Self::Identity => Square::new(row, col),
            Self::QuarterTurn => Square::new(col, flip(row)),
            Self::HalfTurn => Square::new(flip(row), flip(col)),
            Self::ThreeQuarterTurn => Square::new(flip(col), row),
            Self::MirrorColumns => Square::new(row, flip(col)),
            Self::MirrorRows => Square::new(flip(row), col),
            Self::MirrorDiagonal => Square::new(col, row),
            Self::MirrorAntidiagonal => Square::new(flip(col), flip(row)),
        }
    }
}

/// The number of classes under rotation and reflection on the plain board, given its number of
/// `solutions`.
///
/// By Burnside's lemma this is the mean number of solutions that a symmetry leaves unchanged. Those
/// of a rotation take far less time to count than all solutions do, and a reflection leaves none
/// unchanged unless N is 1.
pub fn count_classes(n: usize, solutions: u128) -> Result<u128, PuzzleError> {
    let puzzle = Puzzle::new(n)?;
    if puzzle.n() == 1 {
        return Ok(solutions);
    }
    let by_half_turn = count_unchanged(Symmetry::HalfTurn, n, Taken::default());
    let by_quarter_turn = count_unchanged(Symmetry::QuarterTurn, n, Taken::default());
    // Three quarter turns leave the same solutions unchanged as one does, and the identity all.
    let unchanged = solutions.saturating_add(by_half_turn + 2 * by_quarter_turn);
    Ok(unchanged / 8)
}

/// The solutions that `turn` leaves unchanged, found by placing each queen with all her images.
fn count_unchanged(turn: Symmetry, n: usize, taken: Taken) -> u128 {
    let first_empty_row = taken.rows.trailing_ones() as usize;
    if first_empty_row == n {
        return 1;
    }
    let mut solutions = 0;
    for col in 0..n {
        let queen = Square::new(first_empty_row, col);
        if let Some(taken) = taken.with_images(queen, turn, n) {
            solutions += count_unchanged(turn, n, taken);
        }
    }
    solutions
}

/// The lines that hold a queen, a bit for each.
#[derive(Clone, Copy, Default)]
struct Taken {
    rows: u64,
    columns: u64,
    diagonals: u64,
    antidiagonals: u64,
}

impl Taken {
    /// With one more queen, unless she is attacked.
    fn with(self, queen: Square) -> Option<Taken> {
        let row = 1 << queen.row;
        let column = 1 << queen.col;
        let diagonal = 1 << (32 + queen.row - queen.col);
        let antidiagonal = 1 << (queen.row + queen.col);
        let is_free = self.rows & row == 0
            && self.columns & column == 0
            && self.diagonals & diagonal == 0
            && self.antidiagonals & antidiagonal == 0;
        is_free.then_some(Taken {
            rows: self.rows | row,
            columns: self.columns | column,
            diagonals: self.diagonals | diagonal,
            antidiagonals: self.antidiagonals | antidiagonal,
        })
    }

    /// With a queen on every square that repeating `turn` takes `first` to, unless one is attacked.
    fn with_images(mut self, first: Square, turn: Symmetry, n: usize) -> Option<Taken> {
        let mut queen = first;
        loop {
            self = self.with(queen)?;
            queen = turn.apply(queen, n);
            if queen == first {
                return Some(self);
            }
        }
    }
}
