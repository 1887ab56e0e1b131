//! What a program makes of a board at which it goes no deeper: a solution, or nothing.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use super::recursion::{Round, Visit};
use super::search::{Fate, Search};
use crate::debug::recording::{CallId, Owner, StepId, StepKind, Trace, Value};

/// A statement that a call runs: its line, and how many came before it on that line.
type Footprint = (usize, usize);

fn footprints(
    trace: &Trace,
    call: CallId,
    steps: RangeInclusive<StepId>,
) -> Vec<(Footprint, StepId)> {
    let mut all: Vec<(Footprint, StepId)> = Vec::new();
    for now in steps {
        let step = trace.steps[now];
        if step.call() == call && step.kind == StepKind::Line {
            let before = all.last().filter(|((line, _), _)| *line == step.line());
            let count = before.map_or(0, |((_, count), _)| count + 1);
            all.push(((step.line(), count), now));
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
        if visit.depth != self.depth {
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
    let treatment = |call: CallId| {
        let own = footprints(trace, call, trace.span(call)).into_iter();
        let lines: BTreeSet<Footprint> = own.map(|(footprint, _)| footprint).collect();
        (lines, trace.calls[call].result.clone())
    };
    let solved = search
        .solutions()
        .filter_map(|node| search.nodes[node].call);
    let of_solutions: HashSet<_> = solved.map(treatment).collect();
    let explored = search.nodes.iter().filter(|node| node.has_looped).take(50);
    let mut usual_lines = HashSet::new();
    for node in explored {
        let until = node.attempts.first().map_or(node.first, |it| it.head);
        usual_lines.extend((node.first..=until).map(|step| trace.line(step)));
    }
    for node in &mut search.nodes {
        let is_full = node.depth == search.n;
        let is_taken = match node.call {
            None => true,
            Some(_) if is_full && node.is_legal => true,
            Some(_) if node.has_looped || !node.has_returned => continue,
            Some(call) if of_solutions.is_empty() => {
                has_effect(trace, call, trace.span(call), &usual_lines)
            }
            Some(call) => of_solutions.contains(&treatment(call)),
        };
        node.fate = if is_taken {
            Fate::Taken
        } else {
            Fate::Dismissed
        };
    }
}

/// Whether the call returns true, or in these steps prints, yields or changes what was there
/// before, on a line that not every call runs.
pub fn has_effect(
    trace: &Trace,
    call: CallId,
    span: RangeInclusive<StepId>,
    usual_lines: &HashSet<usize>,
) -> bool {
    let is_unusual = |step: StepId| !usual_lines.contains(&trace.line(step));
    let changes = trace.changes(span.clone()).iter();
    let mut shared = changes.filter(|change| !matches!(change.owner, Owner::Call(_)));
    let is_old = |owner: Owner, name: u32| trace.latest(owner, name, *span.start()).is_some();
    trace.calls[call]
        .result
        .as_ref()
        .is_some_and(Value::is_true)
        || shared.any(|it| is_unusual(it.step()) && is_old(it.owner, it.name))
        || span
            .clone()
            .any(|step| trace.steps[step].kind == StepKind::Yield)
        || span
            .clone()
            .any(|step| is_unusual(step) && !trace.output(step..=step).is_empty())
}
