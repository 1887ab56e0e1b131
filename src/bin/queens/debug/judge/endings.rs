//! Faults that need no board: a crash, an index out of range, and a run that would never end.

use super::endless::{endless_loop, endless_recursion};
use super::verdict::{Fault, Flaw, Mistake};
use crate::debug::expression::Cell;
use crate::debug::outline::Outline;
use crate::debug::recording::{Ending, Scope, Shape, Stray, Trace, Value};

/// Crashes that come of running elsewhere, without a screen or the learner's other files.
const OF_SURROUNDINGS: [&str; 7] = [
    "FileNotFound",
    "NoSuchFile",
    "TclError",
    "Headless",
    "OSError",
    "PermissionError",
    "IOException",
];

pub fn stray(trace: &Trace) -> Option<Fault> {
    Some(outside(trace, trace.stray.clone()?))
}

fn outside(trace: &Trace, stray: Stray) -> Fault {
    Fault::new(trace, stray.step, Flaw::Outside(stray), Mistake::OutOfRange)
}

/// Whether the program went on after it had found no more input, and came to a bad end.
pub fn lacks_input(trace: &Trace) -> bool {
    let is_stopped = trace.input_ended.is_some() && trace.ending != Ending::Finished;
    is_stopped || trace.ending == Ending::NeedsInput
}

pub fn bad_ending(trace: &Trace, outline: &Outline) -> Option<Fault> {
    if lacks_input(trace) || trace.steps.is_empty() {
        return None;
    }
    match &trace.ending {
        Ending::Outside => stray(trace),
        Ending::Crashed(text) => crash(trace, outline, text),
        Ending::TooDeep => endless_recursion(trace),
        ending if ending.is_cut() => endless_loop(trace),
        _ => None,
    }
}

fn crash(trace: &Trace, outline: &Outline, text: &str) -> Option<Fault> {
    if OF_SURROUNDINGS.iter().any(|name| text.contains(name)) {
        return None;
    }
    let step = trace.last_step();
    let flaw = Flaw::Crash(text.to_owned());
    if !text.contains("Index") && !text.contains("KeyError") {
        return Some(Fault::new(trace, step, flaw, Mistake::Crash));
    }
    // Python and Java say that an index is out of range, but not in which array of the line.
    let scope = Scope::after(trace, step);
    let lookups = outline.lookups(trace.line(step)).iter();
    let mut cells = lookups.filter_map(|lookup| lookup.cell(scope, &outline.constants));
    Some(match cells.find_map(|cell| missing(&cell, scope)) {
        Some(stray) => outside(trace, stray),
        None => Fault::new(trace, step, flaw, Mistake::OutOfRange),
    })
}

/// The first of the cell's indices that is past the end of its list.
fn missing(cell: &Cell, scope: Scope<'_>) -> Option<Stray> {
    let mut array = cell.container.clone();
    let mut value = scope.get(&array)?;
    for &index in &cell.key {
        let Value::Items(Shape::List, cells) = value else {
            return None;
        };
        let length = cells.len() as i64;
        if index >= length {
            return Some(Stray {
                step: scope.step,
                array,
                index,
                length,
            });
        }
        array += &format!("[{index}]");
        value = cells.get(usize::try_from(index).ok()?)?;
    }
    None
}
