//! Facts about a search that the screen, the narration and the pictures share. There is no text and no I/O here.

pub mod classes;
pub mod completion;
pub mod cost;
pub mod obstacles;
pub mod palette;
pub mod scene;
pub mod tree;
pub mod variables;

use queens::{Algorithm, Line, Orientation, Puzzle, Search, Square, Stepper};

/// Counting takes a second or two for a search of this many calls.
pub const QUICK_CALLS: f64 = 1e10;

/// Whether the whole search can be counted within seconds: N = 17 on the plain board, and more with given queens.
pub fn is_quick(search: &Search) -> bool {
    pruned_calls(search.puzzle(), search.orientation()) < QUICK_CALLS
}

/// About how many calls the correct, pruned search makes, which is what counting costs for every algorithm.
pub fn pruned_calls(puzzle: &Puzzle, orientation: Orientation) -> f64 {
    let search = Search::new(puzzle.clone(), Algorithm::Bits, orientation);
    search
        .ok()
        .and_then(|search| search.estimate(&[]))
        .map_or(0.0, |size| size.calls)
}

/// The argument of the running frame, and 0 before the first call.
pub fn running_depth(moment: &Stepper) -> usize {
    moment.frames().len().saturating_sub(1)
}

/// The square that the latest step is about, or else the first of the running frame's.
pub fn active_square(moment: &Stepper) -> Square {
    moment
        .square()
        .unwrap_or(moment.search().square(running_depth(moment), 0))
}

pub fn squares_of(search: &Search, queens: &[usize]) -> Vec<Square> {
    queens
        .iter()
        .enumerate()
        .map(|(depth, &choice)| search.square(depth, choice))
        .collect()
}

/// The inverse of [`Search::square`], which is the same exchange again.
pub fn depth_and_choice(search: &Search, square: Square) -> (usize, usize) {
    let Square { row, col } = search.square(square.row, square.col);
    (row, col)
}

/// The lines that a program must guard, in the order it looks at them. The fourth is its recursion's depth.
pub fn lines_of(search: &Search) -> [Line; 3] {
    let straight = if search.orientation() == Orientation::ByRow {
        Line::Column
    } else {
        Line::Row
    };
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
