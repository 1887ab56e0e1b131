//! The latest step of a constraint search, and why it was taken.

use queens::Counters;
use queens::constraint::{Event as Step, Frame, Stepper};

use super::moment::Moment;
use super::plain;
use crate::geometry::Base;
use crate::program::constraint::revises;
use crate::run::account::{Account, Event, Exit, Objections};
use crate::run::domains::{Domains, Narrowing, Outcome, Pick};
use crate::text::{Message, msg};

pub fn of(at: &Moment<'_>) -> Account {
    let mut open = vec![None; at.n()];
    for row in at.domains.open_rows() {
        open[row] = Some(at.domains.of(row).collect());
    }
    let checks = at.stepper.counters().checks;
    Account {
        event: at
            .running
            .map_or_else(|| start(at), |frame| event(at, frame)),
        n: at.n(),
        axis: at.axis,
        base: at.base,
        is_faulty: false,
        call: at.call(at.depth()),
        depth: at.depth(),
        queens: at.queens.clone(),
        counters: counters(at.stepper),
        domains: Some(Domains { open, checks }),
    }
}

/// It rejects no square, so its only tests are its placements.
pub fn counters(stepper: &Stepper) -> Counters {
    let own = stepper.counters();
    let mut counters = Counters::default();
    counters.steps = own.steps;
    counters.calls = own.calls;
    counters.tests = own.placed;
    counters.placed = own.placed;
    counters.backtracks = own.backtracks;
    counters.solutions = own.solutions;
    counters
}

fn start(at: &Moment<'_>) -> Event {
    let method = if at.search.puzzle().is_plain() {
        msg!(domain.start, line = at.axis)
    } else {
        msg!(domain.start_puzzle)
    };
    Event::Start { method }
}

fn event(at: &Moment<'_>, frame: Frame) -> Event {
    let row = frame.row.unwrap_or_default();
    match frame.event {
        Step::Call => Event::Call {
            opening: opening(at),
        },
        Step::Solution => solution(at),
        Step::Pick => Event::Pick(pick(at, row)),
        Step::Place(choice) => place(at, frame, row, choice),
        Step::Filter(choice) => Event::Filter(narrowing(at, row, choice)),
        Step::Revise(choice, _) => Event::Revise(narrowing(at, row, choice)),
        Step::Remove(choice) => remove(at, row, choice),
        Step::Return => give_back(at, frame),
    }
}

fn opening(at: &Moment<'_>) -> Message {
    let (argument, n, line) = ("depth", at.n(), at.axis);
    let depth = at.base.number(at.depth());
    match (at.domains.open_rows().count(), at.base) {
        (0, Base::Zero) => msg!(call.full, argument, n, line),
        (0, Base::One) => msg!(call.past_the_last, argument, n, line),
        (1, _) => msg!(domain.opening_last, depth, line),
        (count, _) => msg!(domain.opening, depth, count, line),
    }
}

fn solution(at: &Moment<'_>) -> Event {
    let array = format!("{:?}", at.axis.choices(&at.queens));
    Event::Solution {
        stored: (at.base == Base::Zero).then(|| msg!(solution.array, array)),
        goes_on: !at.search.stops_at_first(),
    }
}

fn pick(at: &Moment<'_>, index: usize) -> Pick {
    let method = at.search.method();
    let order = at.search.order(&at.domains);
    let strikes = |&choice: &usize| at.domains.strikes(index, choice);
    let square = |&choice: &usize| at.axis.square(index, choice);
    Pick {
        index,
        is_by_size: method.mrv,
        order: order.iter().map(square).collect(),
        strikes: method.lcv.then(|| order.iter().map(strikes).collect()),
    }
}

fn place(at: &Moment<'_>, frame: Frame, row: usize, choice: usize) -> Event {
    let (square, line) = (at.axis.square(row, choice), at.axis);
    let is_last = at.queens.len() == at.n();
    let test = if at.search.puzzle().queens().contains(&square) {
        msg!(place.given, line)
    } else if at.search.method().lcv && frame.domains.of(row).count() > 1 {
        msg!(domain.least, count = frame.domains.strikes(row, choice))
    } else {
        msg!(domain.no_test, line)
    };
    let [index, value] = [row, choice].map(|index| at.base.number(index));
    Event::Place {
        square,
        objections: Objections::default(),
        test,
        assignment: format!("queens[{index}] = {value}"),
        callee: is_last.then(|| at.call(frame.depth + 1)),
    }
}

fn narrowing(at: &Moment<'_>, row: usize, choice: usize) -> Narrowing {
    let before = at.neighbour(Stepper::step_back).domains();
    let next = at.neighbour(Stepper::step).running();
    let outcome = match at.domains.emptied() {
        Some(index) => Outcome::Emptied {
            index,
            plain: plain::steps(at),
        },
        None if next.is_some_and(|frame| frame.event == Step::Call) => Outcome::Call {
            callee: at.call(at.depth() + 1),
            is_consistent: revises(at.search.method()) && at.domains.open_rows().count() > 1,
        },
        None => Outcome::Unsupported,
    };
    let step = at.stepper.narrowing();
    Narrowing {
        queen: at.axis.square(row, choice),
        struck: at.difference(&before, &at.domains),
        against: step.and_then(|step| step.arc).map(|arc| arc.against),
        checks: step.map_or(0, |step| step.checks),
        outcome,
    }
}

fn remove(at: &Moment<'_>, row: usize, choice: usize) -> Event {
    let count = at.restored().len();
    let next = at.neighbour(Stepper::step).running();
    Event::Remove {
        square: at.axis.square(row, choice),
        resumes: at.search.after(&at.domains, choice).is_some(),
        undoing: (count > 0).then(|| msg!(domain.restored, count)),
        next: next.and_then(|frame| frame.event.choice()),
    }
}

fn give_back(at: &Moment<'_>, frame: Frame) -> Event {
    let value = at.returned_value();
    let Some(caller) = frame.depth.checked_sub(1) else {
        return Event::End {
            is_puzzle: !at.search.puzzle().is_plain(),
            correct: None,
            value,
        };
    };
    let exit = match (frame.row, value) {
        (None, _) => Exit::FullBoard,
        (_, Some(true)) => Exit::Solved,
        _ => Exit::LoopEnded,
    };
    Event::Return {
        exit,
        caller: at.call(caller),
        choice: at.axis.choice(at.queens[caller]),
        value,
    }
}
