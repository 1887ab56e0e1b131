//! Which search is run: the board, the algorithm, its direction, and perhaps a bug.

use std::sync::Arc;

use super::{Event, Stepper};
use crate::count::{Node, choices};
use crate::{Puzzle, Square};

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
/// A *path* names a call by the choices of the frames above it, so it is the `queens` array during that call.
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
        let n = puzzle.n();
        let mut search = Self {
            puzzle: Arc::new(puzzle),
            algorithm,
            orientation,
            bug: None,
            allowed: Arc::new([]),
        };
        let allowed_at = |depth: usize| {
            let allowed =
                (0..n).filter(|&choice| search.puzzle.allows(search.square(depth, choice)));
            allowed.fold(0, |mask, choice| mask | 1 << choice)
        };
        search.allowed = (0..n).map(allowed_at).collect();
        Ok(search)
    }

    /// [`Algorithm::Marks`] with a part left out. Every full board counts as a solution, as that program would have it.
    pub fn with_bug(
        puzzle: Puzzle,
        bug: Bug,
        orientation: Orientation,
    ) -> Result<Self, SearchError> {
        if puzzle.n() > Bug::MAX_N {
            return Err(SearchError::TooLargeForBug);
        }
        Ok(Self {
            bug: Some(bug),
            ..Self::new(puzzle, Algorithm::Marks, orientation)?
        })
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
        match self.orientation {
            Orientation::ByRow => Square::new(depth, choice),
            Orientation::ByColumn => Square::new(choice, depth),
        }
    }

    /// The choices on which the call at `path` places a queen, in order; `None` if the search makes no such call.
    pub fn placements(&self, path: &[usize]) -> Option<Vec<usize>> {
        let mut stepper = Stepper::at_call(self, path)?;
        if self.bug != Some(Bug::NoUndo) {
            return Some(choices(stepper.free()).collect());
        }
        // Deeper calls leave flags behind, so only running the loop tells what it finds free.
        let frames =
            std::iter::from_fn(|| stepper.step()).filter(|frame| frame.depth == path.len());
        let placed = frames
            .take_while(|frame| frame.event != Event::Return)
            .filter_map(|frame| match frame.event {
                Event::Place(choice) => Some(choice),
                _ => None,
            });
        Some(placed.collect())
    }

    /// For each depth, the choices that the puzzle allows.
    pub(crate) fn allowed(&self) -> &[u32] {
        &self.allowed
    }

    /// Whether the program looks at the diagonal, and at the antidiagonal, before it places a queen.
    pub(crate) fn tests_diagonals(&self) -> (bool, bool) {
        let prunes = self.algorithm != Algorithm::Permute;
        (
            prunes && self.bug != Some(Bug::NoDiagonal),
            prunes && self.bug != Some(Bug::NoAntidiagonal),
        )
    }

    /// The node that `path` leads to, if no two of its queens attack each other.
    pub(crate) fn node_at(&self, path: impl IntoIterator<Item = usize>) -> Option<Node> {
        path.into_iter().try_fold(Node::ROOT, |node, choice| {
            (node.free(&self.allowed) >> choice & 1 == 1).then(|| node.child(choice))
        })
    }
}
