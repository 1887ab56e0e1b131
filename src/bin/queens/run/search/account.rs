//! The latest step of a stepper, with the program's own reasons for it.

use queens::{Algorithm, Counters, Search, Solutions, Square};

use crate::geometry::Base;
use crate::program::{Bug, Definition, Moment};
use crate::run::account::{Account, Event, Exit, Objections, Reason};
use crate::text::{Message, msg};

pub fn of(definition: &'static dyn Definition, at: &Moment<'_>, counters: Counters) -> Account {
    Account {
        event: event(definition, at),
        n: at.n(),
        axis: at.axis,
        base: at.base,
        is_faulty: at.bug.is_some(),
        call: call(at, at.depth),
        depth: at.depth,
        queens: at.queens.clone(),
        counters,
        domains: None,
    }
}

pub fn call(at: &Moment<'_>, depth: usize) -> String {
    format!("solve({})", at.number(depth))
}

pub fn objections(
    definition: &'static dyn Definition,
    at: &Moment<'_>,
    square: Square,
) -> Objections {
    let mut reasons = Vec::new();
    for attack in at.attacks(square) {
        let (heed, text) = definition.weigh(at, attack);
        reasons.push(Reason { attack, heed, text });
    }
    Objections {
        is_blocked: at.puzzle().blocks().contains(&square),
        reasons,
    }
}

fn event(definition: &'static dyn Definition, at: &Moment<'_>) -> Event {
    match at.event {
        None => Event::Start {
            method: method(definition, at),
        },
        Some(queens::Event::Call) => Event::Call {
            opening: opening(definition, at),
        },
        Some(queens::Event::Reject(choice)) => Event::Reject {
            square: at.square(choice),
            objections: objections(definition, at, at.square(choice)),
            refusal: definition.refusal(at),
            next: next_choice(definition, at, choice),
        },
        Some(queens::Event::Place(choice)) => Event::Place {
            square: at.square(choice),
            objections: objections(definition, at, at.square(choice)),
            test: passed_test(definition, at, at.square(choice)),
            assignment: definition.assignment(at, at.square(choice)),
            callee: Some(call(at, at.depth + 1)),
        },
        Some(queens::Event::Remove(choice)) => Event::Remove {
            square: at.square(choice),
            resumes: true,
            undoing: definition.undoing(at, at.square(choice)),
            next: next_choice(definition, at, choice),
        },
        Some(queens::Event::Solution) => Event::Solution {
            stored: definition.stored(at),
            goes_on: !at.stops_at_first,
        },
        Some(queens::Event::Invalid) => Event::Invalid,
        Some(queens::Event::Return) => match at.earlier_queens().last() {
            Some(&queen) => Event::Return {
                exit: exit(at),
                caller: call(at, at.depth - 1),
                choice: at.axis.choice(queen),
                value: at.returned_value(),
            },
            None => Event::End {
                is_puzzle: !at.puzzle().is_plain(),
                correct: at.bug.map(|_| correct_count(at)),
                value: at.returned_value(),
            },
        },
    }
}

fn method(definition: &'static dyn Definition, at: &Moment<'_>) -> Message {
    let puzzle = at.puzzle();
    if let Some(bug) = at.bug {
        bug.description()
    } else if puzzle.is_plain() {
        definition.method(at)
    } else {
        let queens = puzzle.queens().len();
        msg!(start.puzzle, queens, blocks = puzzle.blocks().len())
    }
}

fn opening(definition: &'static dyn Definition, at: &Moment<'_>) -> Message {
    if at.is_full() {
        let argument = at.axis.variable();
        let (n, line) = (at.n(), at.axis);
        match at.base {
            Base::Zero => msg!(call.full, argument, n, line),
            Base::One => msg!(call.past_the_last, argument, n, line),
        }
    } else {
        definition.opening(at)
    }
}

fn passed_test(definition: &'static dyn Definition, at: &Moment<'_>, square: Square) -> Message {
    if at.puzzle().queens().contains(&square) {
        msg!(place.given, line = at.axis)
    } else {
        definition.passed_test(at, square)
    }
}

fn next_choice(
    definition: &'static dyn Definition,
    at: &Moment<'_>,
    choice: usize,
) -> Option<usize> {
    if definition.facts().visits_every_square {
        (choice + 1..at.n()).next()
    } else {
        let mut free = at.placements(at.depth).into_iter();
        free.find(|&later| later > choice)
    }
}

fn exit(at: &Moment<'_>) -> Exit {
    if at.is_full() {
        Exit::FullBoard
    } else if at.returned_value() == Some(true) {
        Exit::Solved
    } else if !at.placements(at.depth).is_empty() {
        Exit::LoopEnded
    } else if at.bug == Some(Bug::NoUndo) {
        Exit::AllRefused(at.depth)
    } else {
        Exit::DeadEnd(at.depth)
    }
}

/// A bug allows only small boards, whose solutions are listed at once.
fn correct_count(at: &Moment<'_>) -> u128 {
    let correct = Search::new(at.puzzle().clone(), Algorithm::Bits, at.axis.into());
    let most = if at.stops_at_first { 1 } else { usize::MAX };
    correct.map_or(0, |search| {
        Solutions::new(&search).take(most).count() as u128
    })
}
