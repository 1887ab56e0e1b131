//! Telling a run that would never end from one that is only long.

use std::collections::HashSet;

use super::verdict::{Fault, Flaw, Mistake};
use crate::debug::recording::{CallId, Scope, StepId, StepKind, Trace, Value};

/// The loop in question has been running for this many steps at least.
const TAIL: usize = 4000;
/// It is endless if its state comes back this often within its last rounds,
const RETURNS: usize = 3;
const LAST_ROUNDS: usize = 200;
/// or if it has gone round this often without a call.
const MOST_ROUNDS: usize = 20_000;

/// The first call that is made with the same numbers as one that waits for it.
pub fn endless_recursion(trace: &Trace) -> Option<Fault> {
    let open: Vec<CallId> = trace.stack(trace.steps.last()?.call()).collect();
    let mut seen = HashSet::new();
    let mut from_the_first = open.into_iter().rev();
    let repeated = from_the_first.find(|&call| !seen.insert(signature(trace, call)))?;
    let call = &trace.calls[repeated];
    let flaw = Flaw::EndlessRecursion;
    let fault = Fault::new(trace, call.first, flaw, Mistake::EndlessRecursion);
    Some(fault.on_line(trace.line(call.made_at)))
}

/// The function, and the numbers that it is given.
fn signature(trace: &Trace, call: CallId) -> (&str, Vec<i64>) {
    let scope = Scope::new(trace, call, trace.calls[call].first);
    let parameters = scope.parameters().into_iter();
    let numbers = parameters.filter_map(|name| scope.integer(name));
    (trace.function_of(call), numbers.collect())
}

/// The loop in which the run was stuck, at the first round that brings nothing new.
pub fn endless_loop(trace: &Trace) -> Option<Fault> {
    let heads = heads_of_last_loop(trace)?;
    let last = *heads.last()?;
    let last_state = state(trace, last);
    let is_as_last = |head: &&StepId| state(trace, **head) == last_state;

    let recent = heads.iter().rev().take(LAST_ROUNDS);
    let comes_back = heads.len() >= LAST_ROUNDS && recent.filter(is_as_last).count() >= RETURNS;
    let makes_no_call = trace.calls.len() - 1 == trace.call_at(last);
    let is_barren = heads.len() > MOST_ROUNDS && makes_no_call;
    if !comes_back && !is_barren {
        return None;
    }
    let first_alike = heads.partition_point(|head| !is_as_last(&head));
    let step = heads.get(first_alike + 1).copied().unwrap_or(last);
    let flaw = Flaw::EndlessLoop;
    Some(Fault::new(trace, step, flaw, Mistake::EndlessLoop))
}

/// Each round's first step, of the outermost loop that the innermost old call is still running.
fn heads_of_last_loop(trace: &Trace) -> Option<Vec<StepId>> {
    let tail_start = trace.steps.len().checked_sub(TAIL)?;
    let mut open = trace.stack(trace.steps.last()?.call());
    let stuck = open.find(|&call| trace.calls[call].first < tail_start)?;
    let is_head =
        |&step: &StepId| trace.steps[step].kind == StepKind::Round && trace.call_at(step) == stuck;
    let in_tail = (tail_start..=trace.last_step()).filter(is_head);
    let line = in_tail.map(|step| trace.line(step)).min()?;
    let heads = trace.span(stuck).filter(is_head);
    Some(heads.filter(|&step| trace.line(step) == line).collect())
}

fn state(trace: &Trace, step: StepId) -> Vec<Option<&Value>> {
    let scope = Scope::after(trace, step);
    let names = scope.names().into_iter();
    names.map(|name| scope.get(name)).collect()
}
