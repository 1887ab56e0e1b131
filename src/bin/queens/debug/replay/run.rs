//! A film at one of its moments.
//!
//! A learner's loop may try squares in any order, or twice. So in a path, a *choice* is the number
//! of an attempt within its call.

use std::sync::Arc;

use queens::{Counters, Square};

use super::film::{Film, Moment};
use super::scene::objections;
use crate::debug::reading::{NodeId, Search};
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

    fn node_at(&self, path: &[usize]) -> Option<(&Search, NodeId)> {
        let search = self.film.search()?;
        let descend =
            |node: NodeId, &choice: &usize| search.nodes[node].attempts.get(choice)?.child;
        Some((search, path.iter().try_fold(0, descend)?))
    }
}

impl Film {
    pub fn locate(&self, target: &Target) -> Result<usize, Miss> {
        let solutions = self.beats.last().map_or(0, |beat| beat.tally.solutions);
        let miss = Miss::OutOfRange {
            steps: self.last as u128,
            solutions: solutions.into(),
        };
        let solution = |number: u128| {
            let index = self
                .beats
                .partition_point(|beat| u128::from(beat.tally.solutions) < number);
            self.beat_moments
                .get(index)
                .copied()
                .filter(|_| number > 0)
                .ok_or(miss)
        };
        let node = |path: &[usize]| {
            let search = self.search()?;
            let descend =
                |node: NodeId, &choice: &usize| search.nodes[node].attempts.get(choice)?.child;
            Some(&search.nodes[path.iter().try_fold(0, descend)?])
        };
        match target {
            Target::Step(step) => usize::try_from(*step)
                .ok()
                .filter(|&it| it <= self.last)
                .ok_or(miss),
            Target::Solution(number) => solution(*number),
            Target::LastSolution => solution(solutions.into()),
            Target::Call(path) => node(path)
                .map(|it| self.moment_of(it.first))
                .ok_or(Miss::NoSuchCall),
            Target::Return(path) => node(path)
                .map(|it| self.moment_of(it.last))
                .ok_or(Miss::NoSuchCall),
            Target::Alongside(_) => Err(Miss::NoSuchCall),
            Target::End => Ok(self.last),
        }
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
        let landed = self
            .film
            .locate(target)
            .map(|now| Self::new(&self.film, now).fork());
        Box::new(Done::new(landed))
    }

    fn refuse_impossible(&self, target: &Target) -> Result<(), Message> {
        self.film
            .locate(target)
            .map(drop)
            .map_err(|miss| miss.explain(target))
    }

    fn counters(&self) -> Counters {
        let tally = self
            .moment()
            .beat
            .map(|beat| beat.tally)
            .unwrap_or_default();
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
        Account {
            event: Event::Line {
                effect: moment.narration().headline,
            },
            n: self.profile().n(),
            axis: self.profile().axis,
            base: search.map(|it| it.base).unwrap_or_default(),
            is_faulty: false,
            call: moment
                .call()
                .map(|call| moment.written_call(call))
                .unwrap_or_default(),
            depth: search.map_or(0, |it| it.nodes[moment.board()].depth),
            queens: search
                .map(|it| it.queens(moment.board()))
                .unwrap_or_default(),
            counters: self.counters(),
        }
    }

    fn snapshot(&self, base: Base) -> Snapshot {
        let moment = self.moment();
        let account = self.account(base);
        Snapshot {
            focus: moment
                .square()
                .or(account.queens.last().copied())
                .unwrap_or(Square::new(0, 0)),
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
        let Some((search, node)) = self
            .node_at(path)
            .filter(|(search, _)| path.len() < search.n)
        else {
            return Vec::new();
        };
        let attempts = search.nodes[node].attempts.iter().enumerate();
        let branch = |(choice, attempt): (usize, &crate::debug::reading::Attempt)| {
            Some(Branch {
                choice,
                square: search.square(attempt.position)?,
                is_call: attempt.child.is_some(),
            })
        };
        attempts
            .take(search.n * search.n)
            .filter_map(branch)
            .collect()
    }

    fn measure(&self, path: &[usize]) -> Measure {
        let size = self.node_at(path).map(|(search, node)| {
            let depth = search.nodes[node].depth;
            let beneath =
                (node + 1..search.nodes.len()).take_while(|&it| search.nodes[it].depth > depth);
            let all: Vec<NodeId> = std::iter::once(node).chain(beneath).collect();
            CallSize::Exact {
                calls: all
                    .iter()
                    .filter(|&&it| search.nodes[it].call.is_some())
                    .count() as u128,
                solutions: all.iter().filter(|&&it| search.is_solution(it)).count() as u128,
            }
        });
        Box::new(Done::new(size))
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
