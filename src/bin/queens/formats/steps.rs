//! One step as a line of a trace.

use std::io::{self, Write};

use queens::Square;
use serde::Serialize;

use super::style::write_json_line;
use crate::narration::narrate;
use crate::run::{Account, Domains, Event, EventKind, Narrowing, Origin};
use crate::text::Lang;

/// The state after a step.
#[derive(Serialize)]
struct Record<'a> {
    step: u128,
    event: &'static str,
    depth: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<[usize; 2]>,
    /// With domains, it has `null` for each open row.
    queens: Vec<Option<usize>>,
    tests: u128,
    placed: u128,
    solutions: u128,
    calls: u128,
    backtracks: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    attackers: Option<Vec<[usize; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'a str>,
    #[serde(flatten)]
    domains: Option<DomainRecord>,
}

/// What a search that keeps domains adds.
#[derive(Serialize)]
struct DomainRecord {
    /// A row that has its queen has her square alone.
    domains: Vec<Vec<usize>>,
    checks: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    struck: Option<Vec<[usize; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    emptied: Option<usize>,
}

fn queens(step: &Account) -> Vec<Option<usize>> {
    if step.domains.is_some() {
        return step.axis.slots(&step.queens, step.n);
    }
    let choices = step.axis.choices(&step.queens);
    choices.into_iter().map(Some).collect()
}

fn domain_record(step: &Account, domains: &Domains) -> DomainRecord {
    let domain = |(open, queen): (&Option<Vec<usize>>, Option<usize>)| {
        open.clone().unwrap_or_else(|| Vec::from_iter(queen))
    };
    let narrowing = step.event.narrowing();
    DomainRecord {
        domains: domains.open.iter().zip(queens(step)).map(domain).collect(),
        checks: domains.checks,
        row: match &step.event {
            Event::Pick(pick) => Some(pick.index),
            Event::Revise(revision) => revision.struck.first().map(|&it| step.axis.index(it)),
            _ => None,
        },
        against: narrowing.and_then(|it| it.against),
        struck: narrowing.map(|it| it.struck.iter().copied().map(pair).collect()),
        emptied: narrowing.and_then(Narrowing::emptied),
    }
}

/// `code` is the line that the step ran, where that was asked for.
pub fn write_json(out: &mut impl Write, step: &Account, code: Option<&str>) -> io::Result<()> {
    let record = Record {
        step: step.counters.steps,
        event: name(step.event.kind()),
        depth: step.depth,
        square: step.event.square().map(pair),
        queens: queens(step),
        tests: step.counters.tests,
        placed: step.counters.placed,
        solutions: step.counters.solutions,
        calls: step.counters.calls,
        backtracks: step.counters.backtracks,
        attackers: attackers(&step.event),
        value: step.event.returned_value(),
        code,
        domains: step.domains.as_ref().map(|it| domain_record(step, it)),
    };
    write_json_line(out, &record)
}

fn name(kind: EventKind) -> &'static str {
    match kind {
        EventKind::Start => "start",
        EventKind::Call => "call",
        EventKind::Pick => "pick",
        EventKind::Filter => "filter",
        EventKind::Revise => "revise",
        EventKind::Reject => "reject",
        EventKind::Place => "place",
        EventKind::Remove => "remove",
        EventKind::Solution => "solution",
        EventKind::Invalid => "invalid",
        EventKind::Return | EventKind::End => "return",
        EventKind::Line => "line",
    }
}

fn pair(square: Square) -> [usize; 2] {
    [square.row, square.col]
}

/// The queens on the board that attack a rejected square.
fn attackers(event: &Event) -> Option<Vec<[usize; 2]>> {
    let Event::Reject { objections, .. } = event else {
        return None;
    };
    let attacks = objections.reasons.iter().map(|reason| reason.attack);
    let on_board = attacks.filter(|attack| attack.origin != Origin::Stale);
    Some(on_board.map(|attack| pair(attack.from)).collect())
}

/// The narration, indented by depth. It has no signs that a screen reader would stumble over.
pub fn write_text(
    out: &mut impl Write,
    step: &Account,
    code: Option<&str>,
    lang: Lang,
) -> io::Result<()> {
    let indent = "  ".repeat(step.depth);
    let words = narrate(step).in_words(lang);
    let quoted = code.map(|code| format!(" `{code}`")).unwrap_or_default();
    writeln!(out, "{indent}{}.{quoted} {words}", step.counters.steps)
}
