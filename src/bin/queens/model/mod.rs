//! Facts about a search that the screen, the narration and the pictures share. There is no text and no I/O here.

pub mod classes;
pub mod completion;
pub mod cost;
pub mod obstacles;
pub mod palette;
pub mod scene;
pub mod tree;
pub mod variables;

use std::ops::ControlFlow;

use queens::{Algorithm, Line, Orientation, Progress, Puzzle, Search, SeekError, Seeker, Square, Stepper, Target};

/// Stands for the last solution, whichever number it has. No search has this many.
pub const LAST_SOLUTION: Target = Target::Solution(u128::MAX);

/// Seeks like [`Seeker::seek_from`], and understands [`LAST_SOLUTION`].
pub fn seek(
    seeker: &Seeker,
    from: &Stepper,
    target: &Target,
    mut progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
) -> Result<Stepper, SeekError> {
    if *target != LAST_SOLUTION {
        return seeker.seek_from(from, target, progress);
    }
    let end = seeker.seek_from(from, &Target::End, &mut progress)?;
    seeker.seek_from(&end, &Target::Solution(end.counters().solutions), progress)
}

/// Whether the whole search can be counted within seconds: N = 17 on the plain board, and more with given queens.
pub fn is_quick(search: &Search) -> bool {
    pruned_calls(search.puzzle(), search.orientation()) < 1e10
}

/// About how many calls the correct, pruned search makes, which is what counting costs for every algorithm.
pub fn pruned_calls(puzzle: &Puzzle, orientation: Orientation) -> f64 {
    let search = Search::new(puzzle.clone(), Algorithm::Bits, orientation);
    search.ok().and_then(|search| search.estimate(&[])).map_or(0.0, |size| size.calls)
}

pub fn squares_of(search: &Search, queens: &[usize]) -> Vec<Square> {
    queens.iter().enumerate().map(|(depth, &choice)| search.square(depth, choice)).collect()
}

/// The inverse of [`Search::square`], which is the same exchange again.
pub fn depth_and_choice(search: &Search, square: Square) -> (usize, usize) {
    let Square { row, col } = search.square(square.row, square.col);
    (row, col)
}

/// The lines that a program must guard, in the order it looks at them. The fourth is its recursion's depth.
pub fn lines_of(search: &Search) -> [Line; 3] {
    let straight = if search.orientation() == Orientation::ByRow { Line::Column } else { Line::Row };
    [straight, Line::Diagonal, Line::Antidiagonal]
}

/// Where `marks` keeps the flag for this line through the square.
pub fn flag_index(search: &Search, line: Line, square: Square) -> usize {
    match line {
        Line::Row => square.row,
        Line::Column => square.col,
        Line::Diagonal => square.row + search.n() - 1 - square.col,
        Line::Antidiagonal => square.row + square.col,
    }
}

pub fn all_squares(n: usize) -> impl Iterator<Item = Square> {
    (0..n * n).map(move |index| Square::new(index / n, index % n))
}
