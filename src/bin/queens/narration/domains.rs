//! The sentences for the steps of a search that keeps domains.

use queens::Square;

use super::story::{Narration, Tone};
use crate::run::{Account, Domains, Narrowing, Outcome, Pick, PlainSteps};
use crate::text::{Message, msg};

/// Of a longer list, only the beginning is said.
const MOST_LISTED: usize = 8;

pub fn pick(step: &Account, pick: &Pick) -> Narration {
    let (call, line) = (step.call.as_str(), step.axis);
    let index = step.base.number(pick.index);
    let size = pick.order.len();
    let all = step.domains.iter().flat_map(Domains::each);
    let sizes: Vec<usize> = all.map(|(_, domain)| domain.len()).collect();
    let equals = sizes.iter().filter(|&&other| other == size).count();
    let headline = match (sizes.len(), pick.is_by_size, equals) {
        (1, ..) => msg!(pick.only, call, line, index),
        (_, false, _) => msg!(pick.first, call, line, index),
        (_, true, 1) => msg!(pick.smallest, call, line, index, size),
        (_, true, _) => msg!(pick.tie, call, line, index),
    };
    let next_size = sizes.iter().copied().filter(|&other| other > size).min();
    let why = match (equals, next_size) {
        _ if !pick.is_by_size => None,
        (1, next) => next.map(|next| msg!(pick.others, line, next)),
        (count, _) => Some(msg!(pick.equals, count, line, size)),
    };
    let narration = Narration::new(Tone::Call, msg!(badge.pick), headline);
    narration.with(why).with([order(step, pick)])
}

fn order(step: &Account, pick: &Pick) -> Message {
    let choice = step.axis.across();
    let number = |&square: &Square| step.base.number(step.axis.choice(square)).to_string();
    let list = listed(pick.order.iter().map(number).collect());
    match (pick.order.len(), &pick.strikes) {
        (0, _) => msg!(pick.nothing),
        (1, _) => msg!(pick.forced, choice, list),
        (_, None) => msg!(pick.ascending, choice, list),
        (_, Some(_)) => msg!(pick.by_strikes, choice, list),
    }
}

fn listed(mut items: Vec<String>) -> String {
    if items.len() > MOST_LISTED {
        items.truncate(MOST_LISTED - 1);
        items.push("…".to_owned());
    }
    items.join(", ")
}

pub fn listed_squares(step: &Account, squares: &[Square]) -> String {
    let name = |&square: &Square| step.base.name(square).to_string();
    listed(squares.iter().map(name).collect())
}

pub fn filter(step: &Account, filter: &Narrowing) -> Narration {
    let (square, count) = (step.base.name(filter.queen), filter.struck.len());
    let (line, checks) = (step.axis, u128::from(filter.checks));
    if let Some(emptied) = emptied(step, filter) {
        return emptied.with([msg!(strike.stopped, count, line, checks)]);
    }
    let headline = match count {
        0 => msg!(strike.nothing, square),
        _ => msg!(strike.filter, square, count),
    };
    let narration = Narration::new(Tone::Reject, msg!(badge.filter), headline);
    narration
        .with(next(step, filter))
        .with([cost(step, filter)])
}

pub fn revise(step: &Account, revision: &Narrowing) -> Narration {
    let (line, against) = (step.axis, revision.against.unwrap_or_default());
    let list = listed_squares(step, &revision.struck);
    let index = step.base.number(against);
    let headline = match revision.struck.len() {
        1 => msg!(strike.revise, list, line, index),
        _ => msg!(strike.revise_several, list, line, index),
    };
    if let Some(emptied) = emptied(step, revision) {
        return emptied.with([headline]);
    }
    let left = step.domain(against);
    let (list, count) = (listed_squares(step, &left), left.len());
    let why = msg!(strike.all_attacked, line, index, list, count);
    let narration = Narration::new(Tone::Reject, msg!(badge.revise), headline).with([why]);
    narration
        .with(next(step, revision))
        .with([cost(step, revision)])
}

fn emptied(step: &Account, narrowing: &Narrowing) -> Option<Narration> {
    let Outcome::Emptied { index, plain } = narrowing.outcome else {
        return None;
    };
    let line = step.axis;
    let had_a_square = narrowing.struck.iter().any(|&it| line.index(it) == index);
    let (index, square) = (step.base.number(index), step.base.name(narrowing.queen));
    let headline = if had_a_square {
        msg!(strike.emptied, line, index, square)
    } else {
        msg!(strike.never_had, line, index)
    };
    let plain = match plain {
        PlainSteps::Exactly(steps) => msg!(strike.plain, steps),
        PlainSteps::MoreThan(steps) => msg!(strike.plain_over, steps),
    };
    Some(Narration::new(Tone::Reject, msg!(badge.emptied), headline).with([plain]))
}

fn next(step: &Account, narrowing: &Narrowing) -> Option<Message> {
    let line = step.axis;
    match narrowing.outcome.clone() {
        Outcome::Unsupported => Some(msg!(strike.unsupported, line)),
        Outcome::Call {
            callee,
            is_consistent: true,
        } => Some(msg!(strike.consistent, line, callee)),
        Outcome::Call { callee, .. } => Some(msg!(strike.survives, line, callee)),
        Outcome::Emptied { .. } => None,
    }
}

fn cost(step: &Account, narrowing: &Narrowing) -> Message {
    let total = step.domains.as_ref().map_or(0, |domains| domains.checks);
    msg!(strike.cost, checks = u128::from(narrowing.checks), total)
}
