//! Faults that need no board: a crash, an index out of range, and a run that would never end.

use std::collections::HashSet;

use super::verdict::{Fault, Flaw, Mistake};
use crate::debug::expression::{Cell, Lookup};
use crate::debug::outline::Outline;
use crate::debug::recording::{
    CallId, Ending, Scope, Shape, StepId, StepKind, Stray, Trace, Value,
};

/// A loop is endless if its last rounds, within this many steps, keep coming back to one state.
const TAIL: usize = 4000;
/// Or if one loop has gone round this often without a call.
const MOST_ROUNDS: usize = 20_000;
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

fn fault(trace: &Trace, flaw: Flaw, mistake: Mistake, step: StepId) -> Fault {
    Fault {
        flaw,
        mistake,
        step,
        line: trace.line(step),
        node: None,
    }
}

pub fn stray(trace: &Trace) -> Option<Fault> {
    let stray = trace.stray.clone()?;
    let step = stray.step;
    Some(fault(
        trace,
        Flaw::Outside(stray),
        Mistake::OutOfRange,
        step,
    ))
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
        Ending::Crashed(text) if OF_SURROUNDINGS.iter().any(|it| text.contains(it)) => None,
        Ending::Crashed(text) => {
            let is_index = text.contains("Index") || text.contains("KeyError");
            let crash = Flaw::Crash(text.clone());
            let (flaw, mistake) = match is_index {
                true => (
                    missing_cell(trace, outline).map_or(crash, Flaw::Outside),
                    Mistake::OutOfRange,
                ),
                false => (crash, Mistake::Crash),
            };
            Some(fault(trace, flaw, mistake, trace.last_step()))
        }
        Ending::TooDeep => endless_recursion(trace),
        Ending::TooLong | Ending::TimedOut | Ending::TooMuchOutput | Ending::OutOfMemory => {
            endless_loop(trace)
        }
        _ => None,
    }
}

/// Python and Java say that an index is out of range, but not in which array of the line.
fn missing_cell(trace: &Trace, outline: &Outline) -> Option<Stray> {
    let step = trace.last_step();
    let scope = Scope::after(trace, step);
    let stray_in = |lookup: &Lookup| {
        let Cell { container, key } = lookup.cell(scope, &outline.constants)?;
        let mut array = container.clone();
        let mut value = scope.get(&container)?.clone();
        for index in key {
            let Value::Items(Shape::List, cells) = &value else {
                return None;
            };
            let length = cells.len() as i64;
            if index >= length {
                return Some(Stray {
                    step,
                    array,
                    index,
                    length,
                });
            }
            array += &format!("[{index}]");
            value = cells.get(usize::try_from(index).ok()?)?.clone();
        }
        None
    };
    outline.lookups(trace.line(step)).iter().find_map(stray_in)
}

/// The first call that is made with the same numbers as one that waits for it.
fn endless_recursion(trace: &Trace) -> Option<Fault> {
    let numbers = |call: CallId| {
        let scope = Scope::new(trace, call, trace.calls[call].first);
        let values = scope
            .parameters()
            .into_iter()
            .filter_map(|name| scope.integer(name));
        (trace.calls[call].function, values.collect::<Vec<_>>())
    };
    let mut stack: Vec<CallId> = trace.stack(trace.steps.last()?.call()).collect();
    stack.reverse();
    let mut seen = HashSet::new();
    let repeated = stack
        .into_iter()
        .find(|&call| !seen.insert(numbers(call)))?;
    let call = &trace.calls[repeated];
    Some(Fault {
        line: trace.line(call.made_at),
        ..fault(
            trace,
            Flaw::EndlessRecursion,
            Mistake::EndlessRecursion,
            call.first,
        )
    })
}

/// The loop in which the run was stuck, at its second round.
fn endless_loop(trace: &Trace) -> Option<Fault> {
    let tail = trace.steps.len().checked_sub(TAIL)?..=trace.last_step();
    let stack = trace.stack(trace.steps.last()?.call());
    let stuck = stack
        .into_iter()
        .find(|&call| trace.calls[call].first < *tail.start())?;
    let is_head = |step: StepId| {
        trace.steps[step].kind == StepKind::Round && trace.steps[step].call() == stuck
    };
    let line = tail
        .clone()
        .filter(|&it| is_head(it))
        .map(|it| trace.line(it))
        .min()?;
    let heads = trace
        .span(stuck)
        .filter(|&it| is_head(it) && trace.line(it) == line);
    let heads: Vec<StepId> = heads.collect();

    let state = |&step: &StepId| {
        let scope = Scope::after(trace, step);
        scope
            .names()
            .into_iter()
            .map(|name| scope.get(name))
            .collect::<Vec<Option<&Value>>>()
    };
    let recent: Vec<_> = heads.iter().rev().take(200).map(state).collect();
    let comes_back = recent.iter().filter(|it| **it == recent[0]).count() >= 3;
    let is_barren =
        heads.len() > MOST_ROUNDS && trace.calls.last()?.first <= trace.calls[stuck].first;
    let never_changes = heads
        .iter()
        .rev()
        .take_while(|it| state(it) == recent[0])
        .take(MOST_ROUNDS);
    let is_long = heads.len() >= 200;
    let mut since = heads.len() - never_changes.count();
    if since + MOST_ROUNDS == heads.len() {
        since = heads.partition_point(|it| state(it) != recent[0]);
    }
    let step = *heads.get(since + 1).or(heads.get(since))?;
    let is_endless = (comes_back && is_long) || is_barren;
    is_endless.then(|| fault(trace, Flaw::EndlessLoop, Mistake::EndlessLoop, step))
}
