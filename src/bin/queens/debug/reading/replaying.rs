//! Playing what a witness tells on a board.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::leaves::{LastRow, settle_fates};
use super::moves::{Hearing, Level, Move, Witness};
use super::ranking::{Candidate, candidates};
use super::recursion::{Recursion, Root, Round, Visit, recursive_functions};
use super::search::{Attempt, Fate, Node, NodeId, Position, Search, Wishes};
use super::size::Evidence;
use super::timing::Timing;
use crate::debug::outline::Outline;
use crate::debug::recording::{Scope, StepId, Trace};
use crate::geometry::Base;

const MOST_FUNCTIONS: usize = 2;
const MOST_CANDIDATES: usize = 3;
const MOST_SEARCHES: usize = 40;

/// One way to read a run.
pub struct Interpretation {
    /// A run may make several, such as one for each size.
    pub searches: Vec<Search>,
    /// Whether it is good enough to accuse a program on.
    pub is_trusted: bool,
    /// What else the learner could name as the board.
    pub variables: Vec<String>,
}

/// Offers the likeliest first, until `is_enough`.
pub fn interpretations(
    trace: &Trace,
    outline: &Outline,
    asked: Option<usize>,
    wishes: &Wishes,
    mut is_enough: impl FnMut(Interpretation) -> bool,
) {
    for function in recursive_functions(trace, outline)
        .into_iter()
        .take(MOST_FUNCTIONS)
    {
        for root in [Root::FirstCall, Root::Caller] {
            let recursion = Recursion::of(trace, outline, function, root);
            let level = Level::find(trace, &recursion);
            let hearing = Hearing {
                trace,
                recursion: &recursion,
                level: level.as_ref(),
            };
            let mut all = candidates(hearing);
            let name = |it: &Candidate| it.board.name(&recursion).to_owned();
            let mut variables: Vec<String> = Vec::new();
            for variable in all.iter().map(name) {
                if !variables.contains(&variable) {
                    variables.push(variable);
                }
            }
            if let Some(wanted) = &wishes.variable {
                all.retain(|candidate| candidate.names.contains(wanted));
            }
            for candidate in all.iter().take(MOST_CANDIDATES) {
                let replayer = Replayer::new(hearing, outline, candidate, asked, wishes);
                let trees = recursion.trees().into_iter().take(MOST_SEARCHES);
                let searches: Vec<Search> = trees.filter_map(|it| replayer.search(&it)).collect();
                let interpretation = Interpretation {
                    searches,
                    is_trusted: candidate.is_trusted && root == Root::FirstCall,
                    variables: variables.clone(),
                };
                if !interpretation.searches.is_empty() && is_enough(interpretation) {
                    return;
                }
            }
        }
    }
}

struct Replayer<'a> {
    hearing: Hearing<'a>,
    outline: &'a Outline,
    candidate: &'a Candidate,
    asked: Option<usize>,
    wishes: &'a Wishes,
    timing: Timing<'a>,
    /// Whether the witness shows the choice as soon as a round begins.
    is_known_at_head: bool,
}

/// A round with what the witness shows of it.
struct Told<'a> {
    round: &'a Round<'a>,
    shown: Move,
    /// The steps that deal with a last queen for whom no call is made.
    taking: Option<RangeInclusive<StepId>>,
}

impl Told<'_> {
    fn places(&self) -> bool {
        self.round.child.is_some() || self.taking.is_some()
    }
}

impl<'a> Replayer<'a> {
    fn new(
        hearing: Hearing<'a>,
        outline: &'a Outline,
        candidate: &'a Candidate,
        asked: Option<usize>,
        wishes: &'a Wishes,
    ) -> Self {
        let Candidate { witness, board, .. } = candidate;
        let recursion = hearing.recursion;
        let is_known_at_head = recursion.edges().take(100).all(|(visit, round, _)| {
            witness.at(hearing, visit, round, round.head) == witness.placed(hearing, visit, round)
        });
        let board = board.holds_board().then(|| board.name(recursion));
        Self {
            hearing,
            outline,
            candidate,
            asked,
            wishes,
            timing: Timing::learn(hearing.trace, outline, &recursion.visits, board),
            is_known_at_head,
        }
    }

    /// What a round without a call is about: the first thing new that the witness shows in it.
    fn tried(&self, visit: &Visit<'_>, round: &Round<'_>) -> Option<Move> {
        let at = |step: StepId| self.candidate.witness.at(self.hearing, visit, round, step);
        let at_head = at(round.head);
        if self.is_known_at_head {
            return at_head;
        }
        let changes = self.hearing.trace.changes(round.head + 1..=round.last);
        let mut later = changes
            .iter()
            .take(8)
            .filter_map(|change| at(change.step()));
        later.find(|&shown| Some(shown) != at_head).or(at_head)
    }

    /// The rounds of each visit. `None` if the witness misses a queen.
    fn hear(&self, visits: &[&'a Visit<'a>]) -> Option<Vec<Vec<Told<'a>>>> {
        let trace = self.hearing.trace;
        let last_row = LastRow::find(trace, visits);
        let mut all = Vec::new();
        for visit in visits {
            let mut told = Vec::new();
            for round in &visit.rounds {
                let taking = last_row
                    .as_ref()
                    .and_then(|it| it.taking(trace, visit, round));
                let shown = match round.child {
                    Some(_) => Some(self.candidate.witness.placed(self.hearing, visit, round)?),
                    None => self.tried(visit, round),
                };
                told.extend(shown.map(|shown| Told {
                    round,
                    shown,
                    taking,
                }));
            }
            all.push(told);
        }
        // A witness that repeats itself within a call knows nothing of the squares it refuses.
        let repeats = |told: &&Vec<Told<'_>>| {
            let distinct: BTreeSet<_> = told
                .iter()
                .map(|it| (it.shown.index, it.shown.choice))
                .collect();
            distinct.len() < told.len()
        };
        let is_loop_variable = self.candidate.witness == Witness::LoopVariable;
        if !is_loop_variable && all.iter().filter(repeats).count() * 10 > all.len() {
            all.iter_mut().for_each(|told| told.retain(Told::places));
        }
        Some(all)
    }

    fn evidence(&self, visits: &[&Visit<'_>], told: &[Vec<Told<'_>>]) -> Option<Evidence<'a>> {
        let trace = self.hearing.trace;
        let choices = |is_wanted: &dyn Fn(&Told<'_>) -> bool| {
            let wanted = told.iter().flatten().filter(|it| is_wanted(it));
            let choices: BTreeSet<i64> = wanted.map(|it| it.shown.choice).collect();
            Some(*choices.first()?..=*choices.last()?)
        };
        let tried = choices(&|_| true).unwrap_or(0..=0);
        let deepest = visits.iter().max_by_key(|visit| visit.depth)?;
        let has_taken = told.iter().flatten().any(|it| it.taking.is_some());
        let own = visits
            .iter()
            .find(|it| trace.function_of(it.call) == self.hearing.recursion.function)?;
        Some(Evidence {
            scope: Scope::new(trace, own.call, *trace.span(own.call).end()),
            outline: self.outline,
            placed: choices(&|it| it.places()).unwrap_or(tried.clone()),
            tried,
            most_queens: deepest.depth + usize::from(has_taken),
            stops_there: has_taken || (deepest.depth > 0 && !deepest.has_looped),
            first_level: self.hearing.level.and_then(|level| level.of(trace, own)),
            asked: self.asked,
        })
    }

    fn search(&self, tree: &[usize]) -> Option<Search> {
        let Hearing {
            trace, recursion, ..
        } = self.hearing;
        let visits: Vec<&Visit<'_>> = tree.iter().map(|&it| &recursion.visits[it]).collect();
        let told = self.hear(&visits)?;
        let evidence = self.evidence(&visits, &told)?;
        let n = evidence.n();
        let base = self.wishes.base.unwrap_or_else(|| evidence.base(n));
        let rows = Rows::of(self, &evidence, n, base);
        let board = &self.candidate.board;
        let mut search = Search {
            function: recursion.function.to_owned(),
            variable: self
                .wishes
                .variable
                .clone()
                .unwrap_or_else(|| board.name(recursion).to_owned()),
            holds_board: board.holds_board(),
            axis: self.wishes.axis.unwrap_or(self.candidate.axis),
            base,
            n,
            goes_by_line: told.iter().all(|told| {
                told.windows(2)
                    .all(|pair| pair[0].shown.index == pair[1].shown.index)
            }),
            nodes: Vec::new(),
        };
        let told: BTreeMap<usize, Vec<Told<'_>>> = tree.iter().copied().zip(told).collect();
        self.grow(&mut search, &told, rows, tree[0], None);
        settle_fates(trace, &mut search);
        Some(search)
    }

    /// Adds the visit's node, and all beneath it.
    fn grow(
        &self,
        search: &mut Search,
        told: &BTreeMap<usize, Vec<Told<'_>>>,
        rows: Rows,
        visit_index: usize,
        arrival: Option<(NodeId, Position)>,
    ) -> NodeId {
        let trace = self.hearing.trace;
        let visit = &self.hearing.recursion.visits[visit_index];
        let fills = rows.filled_by(self.hearing, visit);
        let node = add_node(search, arrival, trace.span(visit.call), fills);
        search.nodes[node].call = Some(visit.call);
        search.nodes[node].has_looped = visit.has_looped;
        search.nodes[node].has_returned = trace.calls[visit.call].returned.is_some();
        let first = search.base.number(0) as i64;
        for Told {
            round,
            shown,
            taking,
        } in &told[&visit_index]
        {
            let position = Position {
                index: shown
                    .index
                    .filter(|_| !search.goes_by_line)
                    .map_or(fills, |it| it - first),
                choice: shown.choice - first,
            };
            let arrival = Some((node, position));
            let (child, decided) = match (round.child, taking) {
                (Some((child, waiting)), _) => {
                    let decided = self.timing.placement(visit.call, round, waiting);
                    (Some(self.grow(search, told, rows, child, arrival)), decided)
                }
                (None, Some(steps)) => {
                    let decided = self.timing.placement(visit.call, round, *steps.start());
                    let undone = self.timing.undoing(*steps.start(), round);
                    let steps = *steps.start()..=undone.map_or(*steps.end(), |it| it - 1);
                    (Some(add_node(search, arrival, steps, fills + 1)), decided)
                }
                (None, None) => (None, self.timing.refusal(round)),
            };
            let undone = child.and_then(|it| self.timing.undoing(search.nodes[it].last, round));
            search.nodes[node].attempts.push(Attempt {
                position,
                head: round.head,
                last: round.last,
                decided,
                child,
                undone,
            });
        }
        node
    }
}

fn add_node(
    search: &mut Search,
    arrival: Option<(NodeId, Position)>,
    steps: RangeInclusive<StepId>,
    fills: i64,
) -> NodeId {
    let is_sound = |(parent, queen): (NodeId, Position)| {
        search.nodes[parent].is_legal && search.is_free(parent, queen)
    };
    search.nodes.push(Node {
        parent: arrival.map(|(parent, _)| parent),
        queen: arrival.map(|(_, queen)| queen),
        depth: arrival.map_or(0, |(parent, _)| search.nodes[parent].depth + 1),
        call: None,
        first: *steps.start(),
        last: *steps.end(),
        has_returned: true,
        has_looped: false,
        fills,
        is_legal: arrival.is_none_or(is_sound),
        fate: Fate::Explored,
        attempts: Vec::new(),
    });
    search.nodes.len() - 1
}

/// Which row a call fills.
#[derive(Clone, Copy)]
enum Rows {
    ByDepth,
    /// From this one, the last, backwards.
    Backwards(i64),
    /// As its parameter says, less this base. Only a wrong program needs it.
    ByLevel(i64),
}

impl Rows {
    fn of(replayer: &Replayer<'_>, evidence: &Evidence<'_>, n: usize, base: Base) -> Self {
        let (Some(level), Some(start)) = (replayer.hearing.level, evidence.first_level) else {
            return Rows::ByDepth;
        };
        let first = base.number(0) as i64;
        let is_indexed = matches!(
            replayer.candidate.board,
            Witness::CellAtLevel(..) | Witness::Grid(..)
        );
        let is_short = evidence.most_queens < n;
        match level.stride {
            -1 if start > 1 && is_indexed => Rows::Backwards(n as i64 - 1),
            -1 if start > 1 => Rows::ByDepth,
            1 if start <= first || start > first + 1 || !is_short => Rows::ByDepth,
            0 if evidence.stops_there && evidence.most_queens == n => Rows::ByDepth,
            _ => Rows::ByLevel(first),
        }
    }

    fn filled_by(self, hearing: Hearing<'_>, visit: &Visit<'_>) -> i64 {
        let depth = visit.depth as i64;
        let level = || hearing.level?.of(hearing.trace, visit);
        match self {
            Rows::ByDepth => depth,
            Rows::Backwards(last) => last - depth,
            Rows::ByLevel(first) => level().map_or(depth, |level| level.saturating_sub(first)),
        }
    }
}
