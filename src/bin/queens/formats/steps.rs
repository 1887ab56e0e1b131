//! One step as a line of a trace.

use std::io::{self, Write};

use queens::{Counters, Event, Frame, Square, Stepper};
use serde::Serialize;

use crate::model::obstacles::{Source, attacks};
use crate::model::running_depth;
use crate::text::Lang;
use crate::text::narration::Narration;

/// The state after a step.
#[derive(Serialize)]
struct Record {
    step: u128,
    event: &'static str,
    depth: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<[usize; 2]>,
    queens: Vec<usize>,
    tests: u128,
    placed: u128,
    solutions: u128,
    calls: u128,
    backtracks: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    attackers: Option<Vec<[usize; 2]>>,
}

pub fn write_json(out: &mut impl Write, moment: &Stepper) -> io::Result<()> {
    let Some(Frame { depth, event, .. }) = moment.running() else {
        return Ok(());
    };
    let Counters {
        steps: step,
        tests,
        placed,
        solutions,
        calls,
        backtracks,
        ..
    } = moment.counters();
    let pair = |square: Square| [square.row, square.col];
    let attackers = event
        .choice()
        .filter(|&choice| event == Event::Reject(choice))
        .map(|choice| {
            let on_board = attacks(moment, choice)
                .into_iter()
                .filter(|attack| attack.source != Source::Stale);
            on_board.map(|attack| pair(attack.from)).collect()
        });
    let event = match event {
        Event::Call => "call",
        Event::Solution => "solution",
        Event::Invalid => "invalid",
        Event::Reject(_) => "reject",
        Event::Place(_) => "place",
        Event::Remove(_) => "remove",
        Event::Return => "return",
    };
    let (square, queens) = (moment.square().map(pair), moment.queens());
    super::write_json_line(
        out,
        &Record {
            step,
            event,
            depth,
            square,
            queens,
            tests,
            placed,
            solutions,
            calls,
            backtracks,
            attackers,
        },
    )
}

/// The narration, indented by depth. It has no signs that a screen reader would stumble over.
pub fn write_text(out: &mut impl Write, moment: &Stepper, lang: Lang) -> io::Result<()> {
    let indent = 2 * running_depth(moment);
    writeln!(
        out,
        "{:indent$}{}. {}",
        "",
        moment.counters().steps,
        Narration::of(moment).in_words(lang)
    )
}
