//! Rotations and reflections of the board.

use crate::{Puzzle, PuzzleError, Square};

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

/// The number of classes under rotation and reflection on the plain board, given its number of `solutions`.
///
/// By Burnside's lemma this is the mean number of solutions that a symmetry leaves unchanged. Those of a rotation take
/// far less time to count than all solutions do, and a reflection leaves none unchanged unless N is 1.
pub fn count_classes(n: usize, solutions: u128) -> Result<u128, PuzzleError> {
    if Puzzle::new(n)?.n() == 1 {
        return Ok(solutions);
    }
    let unchanged = |turn: Symmetry| count_unchanged(turn, n, Taken::default());
    Ok(solutions
        .saturating_add(unchanged(Symmetry::HalfTurn) + 2 * unchanged(Symmetry::QuarterTurn))
        / 8)
}

/// The rows, columns, diagonals and antidiagonals that hold a queen.
#[derive(Clone, Copy, Default)]
struct Taken([u64; 4]);

impl Taken {
    fn with(self, Square { row, col }: Square) -> Option<Taken> {
        let lines = [1 << row, 1 << col, 1 << (32 + row - col), 1 << (row + col)];
        let free = self
            .0
            .iter()
            .zip(lines)
            .all(|(taken, line)| taken & line == 0);
        free.then(|| Taken(std::array::from_fn(|kind| self.0[kind] | lines[kind])))
    }
}

/// Fills the first empty row, placing each queen together with all her images under `turn`.
fn count_unchanged(turn: Symmetry, n: usize, taken: Taken) -> u128 {
    let row = taken.0[0].trailing_ones() as usize;
    if row == n {
        return 1;
    }
    let with_images = |first: Square| {
        let next = |&square: &Square| Some(turn.apply(square, n)).filter(|&image| image != first);
        std::iter::successors(Some(first), next).try_fold(taken, Taken::with)
    };
    (0..n)
        .filter_map(|col| with_images(Square::new(row, col)))
        .map(|taken| count_unchanged(turn, n, taken))
        .sum()
}
