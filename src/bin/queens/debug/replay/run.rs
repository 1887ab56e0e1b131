//! A film at one of its moments.
//!
//! A learner's loop may try squares in any order, or twice. So in a path, a *choice* is the number
//! of an attempt within its call.

use std::sync::Arc;

use queens::{Counters, Square};

use super::beats::Beat;
use super::film::{Film, Moment};
use super::scene::objections;
use crate::debug::reading::{Attempt, NodeId, Search};
use crate::geometry::Base;
use crate::job::Done;
use crate::program::Statement;
use crate::run::{
    Account, Branch, CallSize, Event, EventKind, Extent, Heed, Language, Listing, Measure, Miss,
    Objections, Profile, Run, Seek, Snapshot, Spot, Target,
};
use crate::text::Message;

#[derive(Clone)]
pub struct Replay {
    film: Arc<Film>,
    now: usize,
}

impl Replay {
    pub fn new(film: &Arc<Film>, now: usize) -> Self {
        Self {
            film: film.clone(),
            now: now.min(film.last),
        }
    }

    fn moment(&self) -> Moment<'_> {
        self.film.at(self.now)
    }
}

impl Film {
    pub fn locate(&self, target: &Target) -> Result<usize, Miss> {
        let solutions = u128::from(self.beats.last().map_or(0, |beat| beat.tally.solutions));
        let steps = self.last as u128;
        let node = |path: &[usize]| {
            let (search, node) = self.node_at(path).ok_or(Miss::NoSuchCall)?;
            Ok(&search.nodes[node])
        };
        match target {
            Target::Step(step) if *step <= steps => Ok(*step as usize),
            Target::Solution(number) if (1..=solutions).contains(number) => {
                Ok(self.moment_of_solution(*number))
            }
            Target::LastSolution if solutions > 0 => Ok(self.moment_of_solution(solutions)),
            Target::Step(_) | Target::Solution(_) | Target::LastSolution => {
                Err(Miss::OutOfRange { steps, solutions })
            }
            Target::Call(path) => Ok(self.moment_of(node(path)?.first)),
            Target::Return(path) => Ok(self.moment_of(node(path)?.last)),
            Target::Alongside(_) => Err(Miss::NoSuchCall),
            Target::End => Ok(self.last),
        }
    }

    fn moment_of_solution(&self, number: u128) -> usize {
        let is_earlier = |beat: &Beat| u128::from(beat.tally.solutions) < number;
        self.beat_moments[self.beats.partition_point(is_earlier)]
    }

    fn node_at(&self, path: &[usize]) -> Option<(&Search, NodeId)> {
        let search = self.search()?;
        let mut node = 0;
        for &choice in path {
            node = search.nodes[node].attempts.get(choice)?.child?;
        }
        Some((search, node))
    }

    /// The square that the program is testing, before it has decided.
    pub fn tested_square(&self, number: usize) -> Option<Square> {
        self.search()?.square(self.at(number).undecided()?.position)
    }
}

fn path_of(search: &Search, node: NodeId) -> Vec<usize> {
    let choice = |node: NodeId| {
        let mut attempts = search.nodes[search.nodes[node].parent?].attempts.iter();
        attempts.position(|attempt| attempt.child == Some(node))
    };
    let mut path: Vec<usize> = search.lineage(node).filter_map(choice).collect();
    path.reverse();
    path
}

/// Of the node with all beneath it.
fn size_of(search: &Search, node: NodeId) -> CallSize {
    let nodes = &search.nodes;
    let later = node + 1..nodes.len();
    let beneath = later.take_while(|&it| nodes[it].depth > nodes[node].depth);
    let all = node..=beneath.last().unwrap_or(node);
    CallSize::Exact {
        calls: all.clone().filter(|&it| nodes[it].call.is_some()).count() as u128,
        solutions: all.filter(|&it| search.is_solution(it)).count() as u128,
    }
}

impl Run for Replay {
    fn fork(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }

    fn profile(&self) -> &Profile {
        &self.film.profile
    }

    fn step(&mut self) -> bool {
        let can = self.now < self.film.last;
        self.now += usize::from(can);
        can
    }

    fn step_back(&mut self) -> bool {
        let can = self.now > 0;
        self.now -= usize::from(can);
        can
    }

    fn rewind(&mut self) {
        self.now = 0;
    }

    fn seek(&self, target: &Target) -> Seek {
        let found = self.film.locate(target);
        let landed = found.map(|now| Self::new(&self.film, now).fork());
        Box::new(Done::new(landed))
    }

    fn refuse_impossible(&self, target: &Target) -> Result<(), Message> {
        match self.film.locate(target) {
            Ok(_) => Ok(()),
            Err(miss) => Err(miss.explain(target)),
        }
    }

    fn counters(&self) -> Counters {
        let latest = self.moment().beat;
        let tally = latest.map(|beat| beat.tally).unwrap_or_default();
        let mut counters = Counters::default();
        counters.steps = self.now as u128;
        counters.calls = tally.calls.into();
        counters.tests = tally.tests.into();
        counters.placed = tally.placed.into();
        counters.backtracks = tally.backtracks.into();
        counters.solutions = tally.solutions.into();
        counters
    }

    /// A recording has lines, and not the comparisons within them.
    fn checks_of_step(&self) -> u64 {
        0
    }

    fn spot(&self) -> Spot {
        let moment = self.moment();
        let mut spot = Spot {
            path: Vec::new(),
            kind: moment.kind(),
            choice: None,
            square: moment.decided().and(moment.square()),
        };
        let Some((search, beat)) = self.film.search().zip(moment.beat) else {
            return spot;
        };
        spot.path = path_of(search, beat.node);
        spot.choice = beat.attempt;
        // Between two beats, the tree is as the first has left it.
        match beat.kind {
            _ if moment.is_beat => {}
            EventKind::Place => spot.path.extend(spot.choice.take()),
            EventKind::Return => spot.choice = spot.path.pop().or(Some(usize::MAX)),
            _ => {}
        }
        spot
    }

    /// A recorded program has its own sentences, so for others every step of it is a line.
    fn account(&self, _: Base) -> Account {
        let moment = self.moment();
        let search = self.film.search();
        let call = moment.call().map(|call| moment.written_call(call));
        let queens = search.map(|it| it.queens(moment.board()));
        Account {
            event: Event::Line {
                effect: moment.narration().headline,
            },
            n: self.profile().n(),
            axis: self.profile().axis,
            base: search.map(|it| it.base).unwrap_or_default(),
            is_faulty: false,
            call: call.unwrap_or_default(),
            depth: search.map_or(0, |it| it.nodes[moment.board()].depth),
            queens: queens.unwrap_or_default(),
            counters: self.counters(),
            domains: None,
        }
    }

    fn snapshot(&self, base: Base) -> Snapshot {
        let moment = self.moment();
        let account = self.account(base);
        let focus = moment.square().or(account.queens.last().copied());
        Snapshot {
            focus: focus.unwrap_or(Square::new(0, 0)),
            account,
            scene: moment.scene(),
            frames: moment.frames(),
            ran: moment.line().map(Statement).into_iter().collect(),
            data: moment.data(),
        }
    }

    fn objections(&self, square: Square, _: Base) -> Objections {
        let of = |search| objections(search, self.moment().board(), square, Heed::InTurn(0));
        self.film.search().map(of).unwrap_or_default()
    }

    fn listing(&self, _: Language, _: Base) -> Arc<Listing> {
        self.film.listing.clone()
    }

    fn branches(&self, path: &[usize]) -> Vec<Branch> {
        let node = self.film.node_at(path);
        let Some((search, node)) = node.filter(|(search, _)| path.len() < search.n) else {
            return Vec::new();
        };
        let branch = |(choice, attempt): (usize, &Attempt)| {
            Some(Branch {
                choice,
                square: search.square(attempt.position)?,
                is_call: attempt.child.is_some(),
            })
        };
        let attempts = search.nodes[node].attempts.iter().take(search.n * search.n);
        attempts.enumerate().filter_map(branch).collect()
    }

    fn measure(&self, path: &[usize]) -> Measure {
        let node = self.film.node_at(path);
        Box::new(Done::new(node.map(|(search, node)| size_of(search, node))))
    }

    fn extent(&self) -> Extent {
        Extent {
            steps: Some(self.film.last as f64),
            is_quick: true,
        }
    }

    fn steps(&self) -> u128 {
        self.now as u128
    }

    fn is_finished(&self) -> bool {
        self.now == self.film.last
    }
}
