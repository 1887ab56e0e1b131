//! What an account says of a search that keeps domains.

use queens::Square;

/// After the latest step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Domains {
    /// For each row, or column, that is open: the choices that are still possible, ascending.
    pub open: Vec<Option<Vec<usize>>>,
    /// All so far.
    pub checks: u128,
}

impl Domains {
    /// Each open row's index, and its domain.
    pub fn each(&self) -> impl Iterator<Item = (usize, &[usize])> {
        let rows = self.open.iter().enumerate();
        rows.filter_map(|(index, domain)| Some((index, domain.as_deref()?)))
    }

    pub fn of(&self, index: usize) -> &[usize] {
        self.open[index].as_deref().unwrap_or_default()
    }
}

/// A call's choice of its row, and of the order of that row's squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pick {
    pub index: usize,
    /// Whether the smallest domain wins, or else the first open row.
    pub is_by_size: bool,
    pub order: Vec<Square>,
    /// How many squares each of those would strike, where that decides the order.
    pub strikes: Option<Vec<usize>>,
}

/// A filter, or a revision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrowing {
    /// The new queen.
    pub queen: Square,
    /// For a revision, all in one row.
    pub struck: Vec<Square>,
    /// For a revision, the row that each of those would leave with nothing.
    pub against: Option<usize>,
    pub checks: u64,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A revision follows.
    Unsupported,
    /// This call follows.
    Call { callee: String, is_consistent: bool },
    /// This row has no square left.
    Emptied { index: usize, plain: PlainSteps },
}

/// The steps that plain backtracking would take from this board, before it took the queen back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlainSteps {
    Exactly(u128),
    MoreThan(u128),
}

impl Narrowing {
    pub fn emptied(&self) -> Option<usize> {
        match self.outcome {
            Outcome::Emptied { index, .. } => Some(index),
            Outcome::Unsupported | Outcome::Call { .. } => None,
        }
    }
}
