//! What a program makes of a board at which it goes no deeper: a solution, or nothing.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use super::recursion::{Round, Visit};
use super::search::{Fate, Search};
use crate::debug::recording::{CallId, StepId, StepKind, Trace, Value};

/// How many calls show which lines every call runs.
const SAMPLE: usize = 50;

/// A statement that a call runs: its line, and how many came before it on that line.
type Footprint = (usize, usize);

fn footprints(
    trace: &Trace,
    call: CallId,
    steps: RangeInclusive<StepId>,
) -> Vec<(Footprint, StepId)> {
    let mut all: Vec<(Footprint, StepId)> = Vec::new();
    let mut latest: Option<Footprint> = None;
    for now in steps.filter(|&it| trace.call_at(it) == call) {
        let line = trace.line(now);
        match trace.steps[now].kind {
            // An inner loop has more rounds in a deeper call, and does nothing new for that.
            StepKind::Round => latest = None,
            StepKind::Line => {
                let before = latest.filter(|&(own, _)| own == line);
                let footprint = (line, before.map_or(0, |(_, count)| count + 1));
                latest = Some(footprint);
                all.push((footprint, now));
            }
            _ => {}
        }
    }
    all
}

/// Tells the rounds of a last row that take a queen without a call from those that refuse her:
/// they run a statement that no refusal further up has run.
pub struct LastRow {
    depth: usize,
    of_refusals: HashSet<Footprint>,
}

impl LastRow {
    /// `None` if the program makes a call for its last queen too.
    pub fn find(trace: &Trace, visits: &[&Visit<'_>]) -> Option<Self> {
        let depth = visits.iter().map(|visit| visit.depth).max()?;
        if depth < 2 || visits.iter().any(|it| it.depth == depth && !it.has_looped) {
            return None;
        }
        let mut of_refusals = HashSet::new();
        for visit in visits.iter().filter(|visit| visit.depth < depth) {
            for round in visit.rounds.iter().filter(|round| round.child.is_none()) {
                let own = footprints(trace, visit.call, round.head..=round.last);
                of_refusals.extend(own.into_iter().map(|(footprint, _)| footprint));
            }
        }
        Some(Self { depth, of_refusals })
    }

    /// The steps in which the round deals with a full board.
    pub fn taking(
        &self,
        trace: &Trace,
        visit: &Visit<'_>,
        round: &Round<'_>,
    ) -> Option<RangeInclusive<StepId>> {
        let is_undecided = trace.ending.is_cut() && round.last == trace.last_step();
        if visit.depth != self.depth || is_undecided {
            return None;
        }
        let own = footprints(trace, visit.call, round.head..=round.last);
        let (_, first) = own.iter().find(|(it, _)| !self.of_refusals.contains(it))?;
        Some(*first..=round.last)
    }
}

/// Settles the fate of each call that does not loop.
///
/// A program may test a board only after it has made a call for it. So a bad board counts as taken
/// only if it is treated as the solutions are.
pub fn settle_fates(trace: &Trace, search: &mut Search) {
    let mut of_solutions = HashSet::new();
    for node in search.solutions() {
        of_solutions.extend(search.nodes[node].call.map(|call| treatment(trace, call)));
    }
    let usual_lines = lines_before_the_loop(trace, search);
    for node in &mut search.nodes {
        let is_solution = node.depth == search.n && node.is_legal;
        let is_taken = match node.call {
            None => true,
            Some(_) if is_solution => true,
            Some(_) if node.has_looped || !node.has_returned => continue,
            Some(call) if of_solutions.is_empty() => {
                has_effect(trace, call, trace.span(call), &usual_lines)
            }
            Some(call) => of_solutions.contains(&treatment(trace, call)),
        };
        node.fate = if is_taken {
            Fate::Taken
        } else {
            Fate::Dismissed
        };
    }
}

/// The statements that a call runs, and what it returns.
fn treatment(trace: &Trace, call: CallId) -> (BTreeSet<Footprint>, Option<Value>) {
    let own = footprints(trace, call, trace.span(call));
    let statements = own.into_iter().map(|(footprint, _)| footprint).collect();
    (statements, trace.calls[call].result.clone())
}

fn lines_before_the_loop(trace: &Trace, search: &Search) -> HashSet<usize> {
    let mut lines = HashSet::new();
    let explored = search.nodes.iter().filter(|node| node.has_looped);
    for node in explored.take(SAMPLE) {
        let until = node.attempts.first().map_or(node.first, |it| it.head);
        lines.extend((node.first..=until).map(|step| trace.line(step)));
    }
    lines
}

/// Whether the call returns true, or in these steps prints, yields or changes what was there
/// before, on a line that not every call runs.
pub fn has_effect(
    trace: &Trace,
    call: CallId,
    steps: RangeInclusive<StepId>,
    usual_lines: &HashSet<usize>,
) -> bool {
    let acts = |step: StepId| {
        let mut changes = trace.changes(step..=step).iter();
        let changes_something = changes.any(|it| trace.is_lasting(*it, *steps.start()));
        let is_unusual = !usual_lines.contains(&trace.line(step));
        let yields = trace.steps[step].kind == StepKind::Yield;
        yields || (is_unusual && (changes_something || trace.prints_in(step..=step)))
    };
    let result = trace.calls[call].result.as_ref();
    result.is_some_and(Value::is_true) || steps.clone().any(acts)
}
