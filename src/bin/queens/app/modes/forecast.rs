//! What Predict offers to choose from, in a search that keeps domains.

use queens::Square;

use crate::geometry::Base;
use crate::run::{Account, Domains, Event, Narrowing, Run};

const MOST_CHOICES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    /// The filter strikes these choices of a row, one bit each.
    Strikes { index: usize, choices: u32 },
    /// The filter leaves this row empty, or none.
    Empties(Option<usize>),
    /// The call picks this row.
    Picks(usize),
}

/// The true one is first. There are none unless a filter is next, or a pick that is worth thought.
pub fn forecasts(moment: &dyn Run) -> Vec<Forecast> {
    let mut outcome = moment.fork();
    outcome.step();
    let now = moment.account(Base::Zero);
    let Some(domains) = &now.domains else {
        return Vec::new();
    };
    let all = match outcome.account(Base::Zero).event {
        Event::Pick(pick) if pick.is_by_size => of_picking(domains, pick.index),
        // The two kinds take turns, so that being asked gives nothing away.
        Event::Filter(filter) if now.counters.placed % 2 == 1 && !filter.struck.is_empty() => {
            of_striking(&now, &filter)
        }
        Event::Filter(filter) => of_emptying(domains, &filter),
        _ => Vec::new(),
    };
    let mut different = Vec::new();
    for forecast in all {
        if !different.contains(&forecast) && different.len() < MOST_CHOICES {
            different.push(forecast);
        }
    }
    different
}

/// The open rows, those with the fewest squares first.
fn by_size(domains: &Domains) -> Vec<usize> {
    let mut rows: Vec<usize> = domains.each().map(|(index, _)| index).collect();
    rows.sort_by_key(|&index| domains.of(index).len());
    rows
}

fn of_picking(domains: &Domains, picked: usize) -> Vec<Forecast> {
    let first_open = domains.each().map(|(index, _)| index).take(1);
    let rows = [picked]
        .into_iter()
        .chain(first_open)
        .chain(by_size(domains));
    rows.map(Forecast::Picks).collect()
}

fn of_emptying(domains: &Domains, filter: &Narrowing) -> Vec<Forecast> {
    // A filter stops at the first row that it empties. A later one that she leaves nothing would
    // be an unfair wrong answer.
    let is_fair = |index: &usize| filter.emptied().is_none_or(|emptied| *index < emptied);
    let rows = by_size(domains).into_iter().filter(is_fair).map(Some);
    let all = [filter.emptied(), None].into_iter().chain(rows);
    all.map(Forecast::Empties).collect()
}

/// The wrong ones are what the usual slips give.
fn of_striking(now: &Account, filter: &Narrowing) -> Vec<Forecast> {
    let axis = now.axis;
    let turn = now.counters.placed + now.depth as u128;
    let index = axis.index(filter.struck[(turn % filter.struck.len() as u128) as usize]);
    let in_row = filter.struck.iter().filter(|&&it| axis.index(it) == index);
    let truth = in_row.fold(0, |mask, &square| mask | 1 << axis.choice(square));

    let on_board = u32::MAX >> (32 - now.n);
    let straight = 1u32 << axis.choice(filter.queen);
    let slanted = |distance: usize| {
        let shifted = [u32::checked_shl, u32::checked_shr].map(|by| by(straight, distance as u32));
        shifted.into_iter().flatten().sum::<u32>() & on_board
    };
    let distance = index.abs_diff(axis.index(filter.queen));
    let masks = [
        truth,
        straight | slanted(distance),
        straight | slanted(1),
        straight | slanted(distance + 1),
        truth & !straight,
        straight,
        0,
    ];
    let forecast = |choices: u32| Forecast::Strikes { index, choices };
    masks.map(forecast).to_vec()
}

/// The squares of a [`Forecast::Strikes`].
pub fn squares(now: &Account, index: usize, choices: u32) -> Vec<Square> {
    let chosen = (0..now.n).filter(|choice| choices >> choice & 1 == 1);
    chosen
        .map(|choice| now.axis.square(index, choice))
        .collect()
}
