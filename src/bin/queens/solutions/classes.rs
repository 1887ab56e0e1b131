//! Solutions that are rotations or reflections of each other.

use std::ops::ControlFlow;

use queens::{Cancelled, Square, Symmetry};

use super::finds::Finds;

/// The `queens` array of a solution after the board is turned or mirrored, rows being depths.
pub fn image(queens: &[usize], symmetry: Symmetry) -> Vec<usize> {
    let mut image = vec![0; queens.len()];
    for (row, &col) in queens.iter().enumerate() {
        let square = symmetry.apply(Square::new(row, col), queens.len());
        image[square.row] = square.col;
    }
    image
}

/// The different solutions in the class of this one, in ascending order.
pub fn members(queens: &[usize]) -> Vec<Vec<usize>> {
    let images = Symmetry::ALL.map(|symmetry| image(queens, symmetry));
    let mut members = images.to_vec();
    members.sort_unstable();
    members.dedup();
    members
}

/// The solutions that come first in their class.
pub struct Firsts {
    solutions: Finds,
    /// How many solutions have been looked at, the latest first of a class included.
    pub seen: u128,
}

impl Firsts {
    pub fn among(solutions: Finds) -> Self {
        Self { solutions, seen: 0 }
    }

    /// `progress` may cancel; a later call then goes on from there.
    pub fn next_while(
        &mut self,
        mut progress: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<Vec<usize>>, Cancelled> {
        while let Some(queens) = self.solutions.next_while(&mut progress)? {
            self.seen += 1;
            // From the middle of the first row on, every solution mirrors an earlier one.
            if matches!(self.solutions, Finds::Ascending(_)) && 2 * queens[0] >= queens.len() {
                break;
            }
            let place = |symmetry: Symmetry| self.solutions.place_of(image(&queens, symmetry));
            let own = self.solutions.place_of(queens.clone());
            if Symmetry::ALL.into_iter().all(|other| place(other) >= own) {
                return Ok(Some(queens));
            }
        }
        Ok(None)
    }
}
