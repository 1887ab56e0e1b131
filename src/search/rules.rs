//! Which search is run: the board, the algorithm, its direction, and perhaps a bug.

use std::sync::Arc;

use crate::board::{Line, Puzzle, Square};
use crate::count::Node;

/// The program whose steps are taken. `Prune`, `Scan` and `Marks` take the same ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Avoids used columns only, and checks the diagonals of full boards.
    Permute,
    /// Avoids used columns, and loops over the earlier queens for the diagonals.
    Prune,
    /// Loops over the earlier queens for columns and diagonals.
    #[default]
    Scan,
    /// Looks columns and diagonals up in three flag arrays.
    Marks,
    /// Keeps three bit masks and visits free squares only, so it never rejects one.
    Bits,
}

/// What the recursion's depth stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// Each call fills a row: the square is `(depth, choice)`.
    #[default]
    ByRow,
    /// Each call fills a column: the square is `(choice, depth)`.
    ByColumn,
}

impl Orientation {
    pub(crate) fn square(self, depth: usize, choice: usize) -> Square {
        match self {
            Orientation::ByRow => Square::new(depth, choice),
            Orientation::ByColumn => Square::new(choice, depth),
        }
    }

    /// For each row, or column, the choices that the puzzle allows, one bit each.
    pub(crate) fn allowed(self, puzzle: &Puzzle) -> Vec<u32> {
        let mut masks = vec![0; puzzle.n()];
        for (depth, mask) in masks.iter_mut().enumerate() {
            for choice in 0..puzzle.n() {
                if puzzle.allows(self.square(depth, choice)) {
                    *mask |= 1 << choice;
                }
            }
        }
        masks
    }
}

/// A part of [`Algorithm::Marks`] that is left out on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bug {
    /// No flag is ever cleared.
    NoUndo,
    /// The `row − col` flag is not looked up.
    NoDiagonal,
    /// The `row + col` flag is not looked up.
    NoAntidiagonal,
}

impl Bug {
    /// The largest board on which a bug runs.
    pub const MAX_N: usize = 10;
}

/// Why a [`Search`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// [`Algorithm::Permute`] takes no given queens and no blocked squares.
    #[error("permute takes the plain board only")]
    PermuteNeedsPlainBoard,
    /// The board is larger than [`Bug::MAX_N`].
    #[error("a bug runs on boards up to N = {}", Bug::MAX_N)]
    TooLargeForBug,
}

/// Everything that determines a search's steps. It is cheap to clone.
///
/// A *path* names a call by the choices of the frames above it, so it is the `queens` array during
/// that call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    puzzle: Arc<Puzzle>,
    algorithm: Algorithm,
    orientation: Orientation,
    bug: Option<Bug>,
    /// For each depth, the choices that the puzzle allows, one bit each.
    allowed: Arc<[u32]>,
}

impl Search {
    /// A correct search of the puzzle.
    pub fn new(
        puzzle: Puzzle,
        algorithm: Algorithm,
        orientation: Orientation,
    ) -> Result<Self, SearchError> {
        if algorithm == Algorithm::Permute && !puzzle.is_plain() {
            return Err(SearchError::PermuteNeedsPlainBoard);
        }
        Ok(Self {
            allowed: orientation.allowed(&puzzle).into(),
            puzzle: Arc::new(puzzle),
            algorithm,
            orientation,
            bug: None,
        })
    }

    /// [`Algorithm::Marks`] with a part left out. Every full board counts as a solution, as that
    /// program would have it.
    pub fn with_bug(
        puzzle: Puzzle,
        bug: Bug,
        orientation: Orientation,
    ) -> Result<Self, SearchError> {
        if puzzle.n() > Bug::MAX_N {
            return Err(SearchError::TooLargeForBug);
        }
        let mut search = Self::new(puzzle, Algorithm::Marks, orientation)?;
        search.bug = Some(bug);
        Ok(search)
    }

    /// The size of the board.
    pub fn n(&self) -> usize {
        self.allowed.len()
    }

    /// The board that is searched.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The program that searches it.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// Whether a call fills a row or a column.
    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// The part of the program that is left out.
    pub fn bug(&self) -> Option<Bug> {
        self.bug
    }

    /// The square that a choice at this depth stands for.
    pub fn square(&self, depth: usize, choice: usize) -> Square {
        self.orientation.square(depth, choice)
    }

    /// For each depth, the choices that the puzzle allows.
    pub(super) fn allowed(&self) -> &Arc<[u32]> {
        &self.allowed
    }

    /// Whether the loop comes to squares that are not free, and rejects them.
    pub(super) fn visits_every_square(&self) -> bool {
        self.algorithm != Algorithm::Bits
    }

    /// Whether the program looks along this line before it places a queen.
    pub(super) fn looks_along(&self, line: Line) -> bool {
        let prunes = self.algorithm != Algorithm::Permute;
        match line {
            Line::Row | Line::Column => true,
            Line::Diagonal => prunes && self.bug != Some(Bug::NoDiagonal),
            Line::Antidiagonal => prunes && self.bug != Some(Bug::NoAntidiagonal),
        }
    }

    /// Whether the program prints this full board. Only `permute` has anything left to check.
    pub(super) fn accepts(&self, queens: impl IntoIterator<Item = usize>) -> bool {
        self.algorithm != Algorithm::Permute || self.node_at(queens).is_some()
    }

    /// The node that `path` leads to, if no two of its queens attack each other.
    pub(super) fn node_at(&self, path: impl IntoIterator<Item = usize>) -> Option<Node> {
        let mut node = Node::ROOT;
        for choice in path {
            if node.free(&self.allowed) & (1 << choice) == 0 {
                return None;
            }
            node = node.child(choice);
        }
        Some(node)
    }
}
