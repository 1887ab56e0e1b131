//! The calls of a function that calls itself, and the rounds of the loop in which it does.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::debug::outline::{Loop, Outline};
use crate::debug::recording::{CallId, StepId, StepKind, Trace};

/// A function may call itself through this many others.
const MOST_BETWEEN: usize = 2;

pub struct Recursion<'a> {
    pub function: &'a str,
    /// Its first call.
    first: Option<CallId>,
    /// In the order in which they begin.
    pub visits: Vec<Visit<'a>>,
    /// Whether it makes every call of itself in the body of a loop.
    pub is_in_loop: bool,
    /// What that loop runs through.
    pub loop_variable: &'a str,
}

pub struct Visit<'a> {
    pub call: CallId,
    pub parent: Option<usize>,
    pub depth: usize,
    pub has_looped: bool,
    pub rounds: Vec<Round<'a>>,
}

#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub head: StepId,
    pub last: StepId,
    /// The name that its loop runs through.
    pub variable: Option<&'a str>,
    /// The visit that it makes, and its own step that waits for it.
    pub child: Option<(usize, StepId)>,
}

/// Whether a search begins with the first call, or with a loop in its caller.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Root {
    FirstCall,
    Caller,
}

/// The functions that call themselves, or would have. The busiest comes first.
pub fn recursive_functions<'a>(trace: &'a Trace, outline: &Outline) -> Vec<&'a str> {
    let mut nested: BTreeMap<&str, usize> = BTreeMap::new();
    for call in 0..trace.calls.len() {
        let count = nested.entry(trace.function_of(call)).or_default();
        *count += usize::from(entry_from_itself(trace, call).is_some());
    }
    let would = |name: &str| !outline.recursive_loops(name).is_empty();
    nested.retain(|name, count| *count > 0 || would(name));
    let mut names: Vec<&str> = nested.keys().copied().collect();
    names.sort_by_key(|name| (!would(name), Reverse(nested[name])));
    names
}

/// The call on the way to this one that an earlier call of the same function made.
fn entry_from_itself(trace: &Trace, call: CallId) -> Option<CallId> {
    let is_same = |caller: CallId| definition(trace, caller) == definition(trace, call);
    let mut near = trace.stack(call).take(MOST_BETWEEN + 1);
    near.find(|&link| trace.calls[link].caller.is_some_and(is_same))
}

/// The name of the call's function and its first line, as several may have one name.
fn definition(trace: &Trace, call: CallId) -> (u32, usize) {
    let call = &trace.calls[call];
    (call.function, trace.line(call.first))
}

/// Of several functions with this name, the busiest is meant. Another may begin the search.
fn calls_of(trace: &Trace, function: &str) -> Vec<CallId> {
    let mut by_definition: BTreeMap<_, Vec<CallId>> = BTreeMap::new();
    for call in (0..trace.calls.len()).filter(|&it| trace.function_of(it) == function) {
        by_definition
            .entry(definition(trace, call))
            .or_default()
            .push(call);
    }
    let busiest = by_definition
        .into_values()
        .max_by_key(|calls| (calls.len(), calls[0]));
    busiest.unwrap_or_default()
}

/// The innermost loop of the step's own function in whose body the step is.
fn loop_around<'a>(trace: &Trace, outline: &'a Outline, step: StepId) -> Option<&'a Loop> {
    let line = trace.line(step);
    let is_head = trace.steps[step].kind == StepKind::Round;
    let begins = trace.line(trace.calls[trace.call_at(step)].first);
    let is_around = |it: &&Loop| it.lines.contains(&line) && !(is_head && it.head() == line);
    let innermost = outline.loops.iter().rev().find(is_around);
    innermost.filter(|it| it.head() >= begins)
}

impl<'a> Recursion<'a> {
    pub fn of(trace: &'a Trace, outline: &'a Outline, function: &'a str, root: Root) -> Self {
        let calls = calls_of(trace, function);
        let Family {
            mut visits,
            visit_of_call,
            waits,
        } = Family::of(trace, &calls, root);
        let mut loops: BTreeMap<usize, &Loop> = BTreeMap::new();
        let mut is_in_loop = true;
        for &(_, waiting) in &waits {
            match loop_around(trace, outline, waiting) {
                Some(around) => _ = loops.insert(around.head(), around),
                None => is_in_loop = false,
            }
        }
        if waits.is_empty() {
            let innermost = outline.recursive_loops(function).pop();
            loops.extend(innermost.map(|it| (it.head(), it)));
        }
        find_rounds(trace, &loops, &visit_of_call, &mut visits);
        for (child, waiting) in waits {
            attach(trace, &mut visits, child, waiting);
        }
        let mut rounds = visits.iter().rev().flat_map(|visit| &visit.rounds);
        let of_rounds = rounds.find_map(|round| round.variable);
        let of_text = loops.values().find_map(|it| it.variable.as_deref());
        Self {
            function,
            first: calls.first().copied(),
            loop_variable: of_rounds.or(of_text).unwrap_or_default(),
            visits,
            is_in_loop,
        }
    }

    /// Whether the visit is a call of the function itself, and not the caller that begins it all.
    pub fn is_own(&self, trace: &Trace, visit: &Visit<'_>) -> bool {
        self.first
            .is_some_and(|it| definition(trace, it) == definition(trace, visit.call))
    }

    /// Each round that makes a call, with the visit that it belongs to and the one that it makes.
    pub fn edges(&self) -> impl Iterator<Item = (&Visit<'a>, &Round<'a>, &Visit<'a>)> {
        self.visits.iter().flat_map(move |visit| {
            let rounds = visit.rounds.iter();
            rounds.filter_map(move |round| Some((visit, round, &self.visits[round.child?.0])))
        })
    }

    /// The visits of each search that the run makes, its root first.
    pub fn trees(&self) -> Vec<Vec<usize>> {
        let mut trees: Vec<Vec<usize>> = Vec::new();
        let mut tree_of: Vec<usize> = Vec::new();
        for (index, visit) in self.visits.iter().enumerate() {
            let tree = visit.parent.map_or(trees.len(), |parent| tree_of[parent]);
            trees.resize(trees.len().max(tree + 1), Vec::new());
            trees[tree].push(index);
            tree_of.push(tree);
        }
        trees
    }
}

/// The visits before their rounds are known.
struct Family<'a> {
    visits: Vec<Visit<'a>>,
    visit_of_call: Vec<Option<usize>>,
    /// Each visit that has a parent, with the parent's step that waits for it.
    waits: Vec<(usize, StepId)>,
}

impl Family<'_> {
    fn of(trace: &Trace, calls: &[CallId], root: Root) -> Self {
        let mut family = Self {
            visits: Vec::new(),
            visit_of_call: vec![None; trace.calls.len()],
            waits: Vec::new(),
        };
        for &call in calls {
            let outermost = (root == Root::Caller).then_some(call);
            let link = entry_from_itself(trace, call).or(outermost);
            let Some((link, caller)) = link.zip(link.and_then(|it| trace.calls[it].caller)) else {
                family.add(call, None);
                continue;
            };
            let known = family.visit_of_call[caller];
            let parent = known.unwrap_or_else(|| family.add(caller, None));
            let visit = family.add(call, Some(parent));
            family.waits.push((visit, trace.calls[link].made_at));
        }
        family
    }

    fn add(&mut self, call: CallId, parent: Option<usize>) -> usize {
        let index = self.visits.len();
        self.visits.push(Visit {
            call,
            parent,
            depth: parent.map_or(0, |parent| self.visits[parent].depth + 1),
            has_looped: false,
            rounds: Vec::new(),
        });
        self.visit_of_call[call] = Some(index);
        index
    }
}

/// A round lasts from its loop's head to the next, or until its call leaves the loop.
fn find_rounds<'a>(
    trace: &Trace,
    loops: &BTreeMap<usize, &'a Loop>,
    visit_of_call: &[Option<usize>],
    visits: &mut [Visit<'a>],
) {
    let mut latest_head: Vec<Option<(StepId, &Loop)>> = vec![None; visits.len()];
    for (now, step) in trace.steps.iter().enumerate() {
        let Some(index) = visit_of_call[step.call()] else {
            continue;
        };
        let rounds = &mut visits[index].rounds;
        let begun = loops.get(&step.line());
        let begun = begun.filter(|_| step.kind == StepKind::Round);
        if let Some((head, current)) = latest_head[index] {
            let is_within = current.lines.contains(&step.line());
            let is_entered = rounds.last().is_some_and(|round| round.head == head);
            if begun.is_some() || !is_within || step.kind == StepKind::Return {
                latest_head[index] = None;
                if let Some(round) = rounds.last_mut().filter(|_| is_entered) {
                    round.last = now - 1;
                }
            } else if step.is_statement() && !is_entered {
                rounds.push(Round {
                    head,
                    last: trace.last_step(),
                    variable: current.variable.as_deref(),
                    child: None,
                });
            }
        }
        if let Some(&begun) = begun {
            latest_head[index] = Some((now, begun));
            visits[index].has_looped = true;
        }
    }
}

/// A call outside any round, or a second one in the same, gets a round of its own.
fn attach(trace: &Trace, visits: &mut [Visit<'_>], child: usize, waiting: StepId) {
    let Some(parent) = visits[child].parent else {
        return;
    };
    let returned = *trace.span(visits[child].call).end();
    visits[parent].has_looped = true;
    let rounds = &mut visits[parent].rounds;
    let next = rounds.partition_point(|round| round.head <= waiting);
    let around = rounds[..next].last_mut().filter(|it| waiting <= it.last);
    let child = Some((child, waiting));
    match around {
        Some(round) if round.child.is_none() => round.child = child,
        around => {
            let round = Round {
                head: waiting,
                last: around.as_ref().map_or(returned, |it| it.last),
                variable: around.and_then(|it| it.variable),
                child,
            };
            rounds.insert(next, round);
        }
    }
}
