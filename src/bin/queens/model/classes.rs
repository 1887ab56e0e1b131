//! Solutions that are rotations or reflections of each other.

use std::ops::ControlFlow;

use queens::{Solutions, Square, Symmetry};

/// The `queens` array of a solution after the board is turned or mirrored, rows being depths.
pub fn image(queens: &[usize], symmetry: Symmetry) -> Vec<usize> {
    let mut image = vec![0; queens.len()];
    for (row, &col) in queens.iter().enumerate() {
        let square = symmetry.apply(Square::new(row, col), queens.len());
        image[square.row] = square.col;
    }
    image
}

/// The different solutions in the class of this one, in the order the search finds them.
pub fn members(queens: &[usize]) -> Vec<Vec<usize>> {
    let mut members = Symmetry::ALL
        .map(|symmetry| image(queens, symmetry))
        .to_vec();
    members.sort_unstable();
    members.dedup();
    members
}

/// The next solution that comes first in its class, with the number of solutions passed over on the way.
pub fn next_first(
    solutions: &mut Solutions,
    mut progress: impl FnMut() -> ControlFlow<()>,
) -> Option<(Vec<usize>, u128)> {
    for passed in 0.. {
        let queens = solutions.next_while(&mut progress).ok()??;
        // From the middle of the first row on, every solution mirrors an earlier one.
        if 2 * queens[0] >= queens.len() {
            break;
        }
        if Symmetry::ALL
            .iter()
            .all(|&symmetry| image(&queens, symmetry) >= queens)
        {
            return Some((queens, passed));
        }
    }
    None
}
