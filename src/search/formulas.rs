//! Every counter of a whole call follows from its calls and its full boards.

use super::frame::Counters;
use super::rules::Search;

/// The steps of a call from which this many calls, solutions and invalid boards come.
pub(super) fn steps_of(search: &Search, calls: u128, solutions: u128, invalid: u128) -> Counters {
    let placed = calls - 1;
    let full_boards = solutions + invalid;
    let loops = calls - full_boards;
    let tests = if search.visits_every_square() {
        loops * search.n() as u128
    } else {
        placed
    };
    let (returns, backtracks) = (calls, placed);
    Counters {
        steps: calls + returns + full_boards + tests + backtracks,
        calls,
        tests,
        placed,
        backtracks,
        solutions,
        invalid,
    }
}

/// The steps of a call of `permute` at this depth, which tries every order of the unused choices.
pub(super) fn permutations(search: &Search, depth: usize, solutions: u128) -> Counters {
    let mut calls = 1;
    let mut boards = 1;
    for unused in (1..=search.n() - depth).rev() {
        boards *= unused as u128;
        calls += boards;
    }
    steps_of(search, calls, solutions, boards - solutions)
}
