//! A run's paths in the library's terms.
//!
//! The library names a square by its column. A run's choices must ascend, so with `--lcv` they are
//! the turns of the loop.

use queens::constraint::{Domains, Event, Search, Stepper, Target as Goal};

use crate::run::account::EventKind;
use crate::run::interface::Branch;
use crate::run::spot::Spot;
use crate::run::target::Target;

/// Where a path leads.
pub struct Route {
    pub columns: Vec<usize>,
    /// Those of the call there; `None` if the last queen empties one, so that no call is made.
    pub domains: Option<Domains>,
}

/// The squares that a call with these domains tries, in order.
pub fn branches(search: &Search, domains: &Domains) -> Vec<Branch> {
    let row = search.pick(domains).unwrap_or_default();
    let branch = |(turn, column): (usize, usize)| Branch {
        choice: if search.method().lcv { turn } else { column },
        square: search.square(row, column),
        is_call: true,
    };
    let order = search.order(domains);
    order.into_iter().enumerate().map(branch).collect()
}

fn column_of(search: &Search, domains: &Domains, choice: usize) -> Option<usize> {
    if search.method().lcv {
        return search.order(domains).get(choice).copied();
    }
    let row = search.pick(domains)?;
    domains.of(row).find(|&column| column == choice)
}

/// `None` if the search puts no queen there.
pub fn route(search: &Search, path: &[usize]) -> Option<Route> {
    let mut columns = Vec::new();
    let mut domains = Some(search.start());
    for &choice in path {
        let column = column_of(search, &domains?, choice)?;
        columns.push(column);
        domains = search.after(&domains?, column);
    }
    Some(Route { columns, domains })
}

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
pub fn goal(search: &Search, target: &Target) -> Option<Goal> {
    Some(match target {
        Target::Step(step) => Goal::Step(*step),
        Target::Solution(solution) => Goal::Solution(*solution),
        Target::LastSolution => Goal::LastSolution,
        Target::Call(path) => edge_of_call(search, path, Event::Call)?,
        Target::Return(path) => edge_of_call(search, path, Event::Return)?,
        Target::Alongside(spot) => alongside(search, spot)?,
        Target::End => Goal::End,
    })
}

/// Where a queen leads to no call, both edges are the step that empties a domain.
fn edge_of_call(search: &Search, path: &[usize], edge: Event) -> Option<Goal> {
    let Route {
        mut columns,
        domains,
    } = route(search, path)?;
    let event = match domains {
        Some(_) => edge,
        None => last_revision(columns.pop()?),
    };
    Some(Goal::UpTo(columns, event))
}

fn last_revision(column: usize) -> Event {
    Event::Revise(column, usize::MAX)
}

/// The spot may be that of a program which prunes less, and so lie off this one's tree.
fn alongside(search: &Search, spot: &Spot) -> Option<Goal> {
    let mut columns = spot.path_with_choice();
    if search.method().lcv {
        columns = route(search, &columns)?.columns;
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
