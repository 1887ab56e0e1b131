//! From the stepper to a spot in the tree, and from a target to the library's.

use queens::constraint::{Event, Stepper, Target as Goal};

use super::routes::Routes;
use crate::run::account::EventKind;
use crate::run::spot::Spot;
use crate::run::target::Target;

pub fn spot(stepper: &Stepper) -> Spot {
    let search = stepper.search();
    let mut path = Vec::new();
    let (mut choice, mut square) = (None, None);
    for frame in stepper.frames() {
        path.extend(choice);
        let column = frame.event.choice();
        square = frame
            .row
            .zip(column)
            .map(|(row, it)| search.square(row, it));
        choice = column;
        if search.method().lcv {
            let order = search.order(&frame.domains);
            choice = order.iter().position(|&tried| Some(tried) == column);
        }
    }
    let kind = match stepper.running().map(|frame| frame.event) {
        None => EventKind::Start,
        Some(Event::Call) => EventKind::Call,
        Some(Event::Solution) => EventKind::Solution,
        Some(Event::Pick) => EventKind::Pick,
        Some(Event::Place(_)) => EventKind::Place,
        Some(Event::Filter(_)) => EventKind::Filter,
        Some(Event::Revise(..)) => EventKind::Revise,
        Some(Event::Remove(_)) => EventKind::Remove,
        Some(Event::Return) if path.is_empty() => EventKind::End,
        Some(Event::Return) => EventKind::Return,
    };
    Spot {
        path,
        kind,
        choice,
        square,
    }
}

/// `None` if there is no such call.
pub fn goal(routes: &Routes, target: &Target) -> Option<Goal> {
    Some(match target {
        Target::Step(step) => Goal::Step(*step),
        Target::Solution(solution) => Goal::Solution(*solution),
        Target::LastSolution => Goal::LastSolution,
        Target::Call(path) => edge_of_call(routes, path, Event::Call)?,
        Target::Return(path) => edge_of_call(routes, path, Event::Return)?,
        Target::Alongside(spot) => alongside(routes, spot)?,
        Target::End => Goal::End,
    })
}

/// Where a queen leads to no call, both edges are the step that empties a domain.
fn edge_of_call(routes: &Routes, path: &[usize], edge: Event) -> Option<Goal> {
    let route = routes.get(path)?;
    let mut columns = route.columns.clone();
    let event = match route.domains {
        Some(_) => edge,
        None => last_revision(columns.pop()?),
    };
    Some(Goal::UpTo(columns, event))
}

fn last_revision(column: usize) -> Event {
    Event::Revise(column, usize::MAX)
}

/// The spot may be that of a program which prunes less, and so lie off this one's tree.
fn alongside(routes: &Routes, spot: &Spot) -> Option<Goal> {
    let mut columns = spot.path_with_choice();
    if routes.counts_turns() {
        columns = routes.get(&columns)?.columns.clone();
    }
    let column = spot.choice.and_then(|_| columns.pop()).unwrap_or_default();
    let event = match spot.kind {
        EventKind::Start => return Some(Goal::Step(0)),
        EventKind::Call | EventKind::Line => Event::Call,
        EventKind::Pick => Event::Pick,
        EventKind::Place => Event::Place(column),
        EventKind::Filter => Event::Filter(column),
        EventKind::Revise => last_revision(column),
        EventKind::Reject | EventKind::Remove => Event::Remove(column),
        EventKind::Solution | EventKind::Invalid => Event::Solution,
        EventKind::Return | EventKind::End => Event::Return,
    };
    Some(Goal::UpTo(columns, event))
}
