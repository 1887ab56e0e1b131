//! Where a run stands in its tree.

use queens::Square;

use super::account::EventKind;

/// Runs of one puzzle that make the same choices share their spots, whatever their steps' numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The path of the running call.
    pub path: Vec<usize>,
    /// The kind of its latest step.
    pub kind: EventKind,
    /// The choice that this step is about, and its square.
    pub choice: Option<usize>,
    pub square: Option<Square>,
}

impl Spot {
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    /// The path of the queens that are on the board.
    pub fn path_of_queens(&self) -> Vec<usize> {
        if self.kind.holds_queen() {
            self.path_with_choice()
        } else {
            self.path.clone()
        }
    }

    /// The path of the call that this step's choice leads to, or else of the running call.
    pub fn path_with_choice(&self) -> Vec<usize> {
        let mut path = self.path.clone();
        path.extend(self.choice);
        path
    }
}
