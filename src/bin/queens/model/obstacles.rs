//! What stands against a square, and how much of it the running program sees.

use queens::{Algorithm, Bug, Event, Line, Search, Square, Stepper};

use super::{flag_index, lines_of, running_depth, squares_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub from: Square,
    pub line: Line,
    pub source: Source,
    /// Whether the program looks along this line before it places a queen.
    pub noticed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Given,
    Placed,
    /// A queen that has been taken back, whose flags `no-undo` has left set.
    Stale,
}

/// The first of a program's tests that a square fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Puzzle,
    Queen(Attack),
}

/// Every attack on this choice of the running frame: by given queens, then earlier ones, then stale flags.
pub fn attacks(moment: &Stepper, choice: usize) -> Vec<Attack> {
    let (search, depth) = (moment.search(), running_depth(moment));
    let (square, given) = (search.square(depth, choice), search.puzzle().queens());
    let attack = |from: Square, source: Source| {
        let line = from.line_to(square)?;
        Some(Attack {
            from,
            line,
            source,
            noticed: source == Source::Given || looks_along(search, line),
        })
    };
    let earlier = squares_of(search, &moment.queens()[..depth])
        .into_iter()
        .filter(|queen| !given.contains(queen));
    let stale = stale_queens(moment).into_iter().filter_map(|from| {
        let line = lines_of(search)
            .into_iter()
            .find(|&line| flag_index(search, line, from) == flag_index(search, line, square))?;
        Some(Attack {
            from,
            line,
            source: Source::Stale,
            noticed: true,
        })
    });
    let by_given = given.iter().filter_map(|&from| attack(from, Source::Given));
    by_given
        .chain(earlier.filter_map(|from| attack(from, Source::Placed)))
        .chain(stale)
        .collect()
}

pub fn looks_along(search: &Search, line: Line) -> bool {
    match line {
        Line::Row | Line::Column => true,
        _ if search.algorithm() == Algorithm::Permute => false,
        Line::Diagonal => search.bug() != Some(Bug::NoDiagonal),
        Line::Antidiagonal => search.bug() != Some(Bug::NoAntidiagonal),
    }
}

/// Where the listing stops when it tests this choice of the running frame; `None` if it finds it free.
pub fn first_cause(moment: &Stepper, choice: usize) -> Option<Cause> {
    let search = moment.search();
    if !search
        .puzzle()
        .allows(search.square(running_depth(moment), choice))
    {
        return Some(Cause::Puzzle);
    }
    let order = |attack: &Attack| match (search.algorithm(), attack.line) {
        (Algorithm::Scan, _) | (_, Line::Row | Line::Column) => 0,
        (Algorithm::Marks, Line::Antidiagonal) => 2,
        _ => 1,
    };
    attacks(moment, choice)
        .into_iter()
        .filter(|attack| attack.noticed)
        .min_by_key(order)
        .map(Cause::Queen)
}

/// The queens that have been taken back without their flags. Only `no-undo` has any, and its runs are short.
pub fn stale_queens(moment: &Stepper) -> Vec<Square> {
    let mut stale = Vec::new();
    if moment.search().bug() == Some(Bug::NoUndo) {
        let mut replay = Stepper::new(moment.search());
        while replay.counters().steps < moment.counters().steps {
            let Some(frame) = replay.step() else { break };
            stale.extend(
                replay
                    .square()
                    .filter(|_| matches!(frame.event, Event::Remove(_))),
            );
        }
    }
    stale
}

/// The pairs of queens that attack each other, in the order that `permute` checks them.
pub fn clashes(queens: &[Square]) -> impl Iterator<Item = (Square, Line, Square)> {
    queens.iter().enumerate().flat_map(|(index, &later)| {
        queens[..index]
            .iter()
            .filter_map(move |&earlier| Some((earlier, earlier.line_to(later)?, later)))
    })
}

/// The correct program for a search that has a bug.
pub fn without_bug(buggy: &Search) -> Option<Search> {
    buggy.bug().and_then(|_| {
        Search::new(
            buggy.puzzle().clone(),
            Algorithm::Marks,
            buggy.orientation(),
        )
        .ok()
    })
}

/// The first step at which a search with a bug does something else than the correct one.
pub fn first_difference(buggy: &Search) -> Option<u128> {
    let (mut wrong, mut right) = (Stepper::new(buggy), Stepper::new(&without_bug(buggy)?));
    while wrong.step()? == right.step()? {}
    Some(wrong.counters().steps)
}
