//! Making a search from what a user asked for, and saying why one cannot be made or a moment cannot be found.

use queens::{
    Algorithm, Bug, MAX_N, Orientation, Puzzle, PuzzleError, Search, SearchError, SeekError,
    Square, Target,
};

use super::{Message, Named, msg, numbers};
use crate::model::is_quick;

pub fn parse_n(text: &str) -> Result<usize, Message> {
    let range = msg!("error.range", first = 1usize, last = MAX_N);
    match numbers::parse(text) {
        Some(n) if (1..=MAX_N as u128).contains(&n) => Ok(n as usize),
        _ => Err(msg!("error.not_a_number", text, what = "N", range)),
    }
}

/// A step or solution, given by its number or as "last".
pub fn parse_target(text: &str, numbered: fn(u128) -> Target, last: Target) -> Option<Target> {
    if text.eq_ignore_ascii_case("last") {
        Some(last)
    } else {
        numbers::parse(text).map(numbered)
    }
}

/// The name of the bug if there is one, else of the algorithm.
pub fn program_name(search: &Search) -> &'static str {
    search.bug().map_or(search.algorithm().name(), Named::name)
}

pub fn puzzle(n: usize, queens: &[Square], blocks: &[Square]) -> Result<Puzzle, Message> {
    Puzzle::with(n, queens, blocks).map_err(|error| match error {
        PuzzleError::OffBoard(square) => msg!("error.off_board", square, n, last = n - 1),
        PuzzleError::Clash(one, other) => msg!("error.clash", one, other),
        PuzzleError::BlockedQueen(square) => msg!("error.blocked_queen", square),
        _ => msg!("error.size", n, most = MAX_N),
    })
}

/// A bug implies `marks`, so naming another algorithm with it is a mistake.
pub fn search(
    puzzle: Puzzle,
    algorithm: Option<Algorithm>,
    by: Orientation,
    bug: Option<Bug>,
) -> Result<Search, Message> {
    let n = puzzle.n();
    let made = match (bug, algorithm) {
        (Some(bug), None | Some(Algorithm::Marks)) => Search::with_bug(puzzle, bug, by),
        (Some(_), Some(other)) => {
            return Err(msg!("error.bug_needs_marks", algorithm = other.name()));
        }
        (None, _) => Search::new(puzzle, algorithm.unwrap_or_default(), by),
    };
    made.map_err(|error| match error {
        SearchError::TooLargeForBug => msg!("error.bug_size", n, most = Bug::MAX_N),
        _ => msg!("error.permute_puzzle"),
    })
}

pub fn plain(
    n: usize,
    algorithm: Option<Algorithm>,
    by: Orientation,
    bug: Option<Bug>,
) -> Result<Search, Message> {
    search(puzzle(n, &[], &[])?, algorithm, by, bug)
}

/// Says what exists, when a step or solution does not.
pub fn out_of_range(target: &Target, error: SeekError) -> Message {
    match (target, error) {
        (Target::Step(step), SeekError::OutOfRange { steps, .. }) => {
            msg!("error.no_step", step = *step, last = steps)
        }
        (_, SeekError::OutOfRange { solutions: 0, .. }) => msg!("error.no_solutions"),
        (Target::Solution(solution), SeekError::OutOfRange { solutions, .. }) => {
            msg!("error.no_solution", solution = *solution, last = solutions)
        }
        _ => msg!("notice.cancelled"),
    }
}

/// Refuses at once what could only be refused after a count that never ends: solution 0, or a number beyond even the
/// search that tries every permutation.
pub fn refuse_impossible(search: &Search, target: &Target) -> Result<(), Message> {
    let n = search.n() as u128;
    let boards: u128 = (1..=n).product();
    let calls = (1..=n).fold(1, |below, choices| 1 + choices * below);
    let steps = 3 * calls - 1 + boards + n * (calls - boards);
    match *target {
        Target::Step(step) if step > steps && !is_quick(search) => {
            let last = match search.algorithm() {
                Algorithm::Permute => numbers::grouped(steps),
                _ => {
                    numbers::estimated(search.estimate(&[]).map_or(steps as f64, |size| size.steps))
                }
            };
            Err(msg!("error.no_step", step, last))
        }
        Target::Solution(solution) if (solution == 0 || solution > boards) && !is_quick(search) => {
            Err(msg!("error.no_solution_uncounted", solution, most = boards))
        }
        _ => Ok(()),
    }
}

/// Adds the words for what a call fills (`line`) and what its loop runs over (`choice`), and the variables' names.
pub fn oriented(message: Message, search: &Search) -> Message {
    let (line, choice) = (search.orientation(), search.orientation().next());
    let (argument, variable) = super::listing::variables(search);
    let word = |orientation: Orientation| msg!(format!("word.{}", orientation.name()));
    message
        .with("line", word(line))
        .with("choice", word(choice))
        .with("argument", argument)
        .with("variable", variable)
}
