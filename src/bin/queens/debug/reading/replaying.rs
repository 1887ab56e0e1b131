//! Playing what a witness tells on a board.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::leaves::{LastRow, settle_fates};
use super::moves::{Hearing, Move, Witness};
use super::ranking::Candidate;
use super::recursion::{Round, Visit};
use super::rows::Rows;
use super::search::{Attempt, NodeId, Position, Search, Wishes};
use super::size::Evidence;
use super::timing::Timing;
use crate::debug::outline::Outline;
use crate::debug::recording::{Scope, StepId};

/// How many moves show when the witness knows a choice.
const SAMPLE: usize = 100;
/// A round that tries a square has chosen it within this many changes.
const MOST_CHANGES: usize = 8;

pub struct Replayer<'a> {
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

    /// In a call that is to fill this row.
    fn position(&self, search: &Search, fills: i64) -> Position {
        let first = search.base.number(0) as i64;
        let index = match self.shown.index {
            Some(index) if !search.goes_by_line => index - first,
            _ => fills,
        };
        let choice = self.shown.choice - first;
        Position { index, choice }
    }
}

/// What is known of one search: the rounds of each visit, and how calls come by their rows.
struct Story<'a> {
    told: BTreeMap<usize, Vec<Told<'a>>>,
    rows: Rows,
}

impl<'a> Replayer<'a> {
    pub fn new(
        hearing: Hearing<'a>,
        outline: &'a Outline,
        candidate: &'a Candidate,
        asked: Option<usize>,
        wishes: &'a Wishes,
    ) -> Self {
        let Candidate { witness, board, .. } = candidate;
        let recursion = hearing.recursion;
        let is_known_at_head = recursion.edges().take(SAMPLE).all(|(visit, round, _)| {
            witness.at(hearing, visit, round, round.head) == witness.placed(hearing, visit, round)
        });
        let board = board.holds_board().then(|| board.name(recursion));
        Self {
            hearing,
            outline,
            candidate,
            asked,
            wishes,
            timing: Timing::learn(hearing.trace, outline, recursion, board),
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
        let first_few = changes.iter().take(MOST_CHANGES);
        let mut later = first_few.filter_map(|change| at(change.step()));
        later.find(|&shown| Some(shown) != at_head).or(at_head)
    }

    /// The rounds of each visit. `None` if the witness misses a queen.
    fn hear(&self, visits: &[&'a Visit<'a>]) -> Option<Vec<Vec<Told<'a>>>> {
        let last_row = LastRow::find(self.hearing.trace, visits);
        let mut all = Vec::new();
        for visit in visits {
            all.push(self.hear_visit(visit, last_row.as_ref())?);
        }
        // A witness that repeats itself within a call knows nothing of the squares it refuses.
        let repeating = all.iter().filter(|told| has_repeats(told)).count();
        if self.candidate.witness != Witness::LoopVariable && repeating * 10 > all.len() {
            for told in &mut all {
                told.retain(Told::places);
            }
        }
        Some(all)
    }

    fn hear_visit(&self, visit: &'a Visit<'a>, last: Option<&LastRow>) -> Option<Vec<Told<'a>>> {
        let mut told = Vec::new();
        for round in &visit.rounds {
            let shown = match round.child {
                Some(_) => Some(self.candidate.witness.placed(self.hearing, visit, round)?),
                None => self.tried(visit, round),
            };
            if let Some(shown) = shown {
                let taking = last.and_then(|it| it.taking(self.hearing.trace, visit, round));
                told.push(Told {
                    round,
                    shown,
                    taking,
                });
            }
        }
        Some(told)
    }

    fn evidence(&self, visits: &[&Visit<'_>], told: &[Vec<Told<'_>>]) -> Option<Evidence<'a>> {
        let trace = self.hearing.trace;
        let rounds = || told.iter().flatten();
        let tried = choices(rounds()).unwrap_or(0..=0);
        let placed = choices(rounds().filter(|it| it.places()));
        let deepest = visits.iter().max_by_key(|visit| visit.depth)?;
        let has_taken = rounds().any(|it| it.taking.is_some());
        let is_own = |visit: &&&Visit<'_>| self.hearing.recursion.is_own(trace, visit);
        let own = visits.iter().find(is_own)?;
        Some(Evidence {
            scope: Scope::new(trace, own.call, *trace.span(own.call).end()),
            outline: self.outline,
            placed: placed.unwrap_or(tried.clone()),
            tried,
            most_queens: deepest.depth + usize::from(has_taken),
            stops_there: has_taken || (deepest.depth > 0 && !deepest.has_looped),
            first_level: self.hearing.level.and_then(|level| level.of(trace, own)),
            asked: self.asked,
        })
    }

    /// `tree` has the visits of one search, its root first.
    pub fn search(&self, tree: &[usize]) -> Option<Search> {
        let recursion = self.hearing.recursion;
        let visits: Vec<&Visit<'_>> = tree.iter().map(|&it| &recursion.visits[it]).collect();
        let told = self.hear(&visits)?;
        let evidence = self.evidence(&visits, &told)?;
        let n = evidence.n()?;
        let base = self.wishes.base.unwrap_or_else(|| evidence.base(n));
        let board = &self.candidate.board;
        let wished = self.wishes.variable.as_deref();
        let mut search = Search {
            function: recursion.function.to_owned(),
            variable: wished.unwrap_or(board.name(recursion)).to_owned(),
            holds_board: board.holds_board(),
            axis: self.wishes.axis.unwrap_or(self.candidate.axis),
            base,
            n,
            goes_by_line: told.iter().all(|told| keeps_to_one_row(told)),
            nodes: Vec::new(),
        };
        let story = Story {
            told: tree.iter().copied().zip(told).collect(),
            rows: Rows::of(self.hearing.level, board, &evidence, n, base),
        };
        self.grow(&mut search, &story, tree[0], None);
        settle_fates(self.hearing.trace, &mut search);
        Some(search)
    }

    /// Adds the visit's node, and all beneath it.
    fn grow(
        &self,
        search: &mut Search,
        story: &Story<'_>,
        index: usize,
        arrival: Option<(NodeId, Position)>,
    ) -> NodeId {
        let trace = self.hearing.trace;
        let visit = &self.hearing.recursion.visits[index];
        let fills = story.rows.filled_by(self.hearing, visit);
        let node = search.add_node(arrival, trace.span(visit.call), fills);
        search.nodes[node].call = Some(visit.call);
        search.nodes[node].has_looped = visit.has_looped;
        search.nodes[node].has_returned = trace.calls[visit.call].returned.is_some();
        for told in &story.told[&index] {
            let round = told.round;
            let position = told.position(search, fills);
            let arrival = Some((node, position));
            let (child, decided) = match (round.child, &told.taking) {
                (Some((child, waiting)), _) => {
                    let decided = self.timing.placement(visit.call, round, waiting);
                    (Some(self.grow(search, story, child, arrival)), decided)
                }
                (None, Some(steps)) => {
                    let first = *steps.start();
                    let decided = self.timing.placement(visit.call, round, first);
                    let undone = self.timing.undoing(first, round);
                    let last = undone.map_or(*steps.end(), |step| step - 1);
                    let child = search.add_node(arrival, first..=last, fills + 1);
                    (Some(child), decided)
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

/// From the least to the greatest.
fn choices<'a>(rounds: impl Iterator<Item = &'a Told<'a>>) -> Option<RangeInclusive<i64>> {
    let choices: BTreeSet<i64> = rounds.map(|told| told.shown.choice).collect();
    Some(*choices.first()?..=*choices.last()?)
}

fn has_repeats(rounds: &[Told<'_>]) -> bool {
    let distinct: BTreeSet<Move> = rounds.iter().map(|told| told.shown).collect();
    distinct.len() < rounds.len()
}

fn keeps_to_one_row(rounds: &[Told<'_>]) -> bool {
    rounds
        .iter()
        .all(|it| it.shown.index == rounds[0].shown.index)
}
