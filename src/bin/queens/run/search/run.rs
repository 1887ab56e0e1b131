//! A run that records nothing: the stepper goes both ways, and the seeker counts its way.

use std::sync::{Arc, OnceLock};
use std::task::Poll;

use queens::{Counters, Search, Seeker, Square, Stepper};
use strum::EnumCount;

use super::jobs::{MeasureJob, Patience, SeekJob};
use super::{account, extent, snapshot};
use crate::job::{Budget, Job};
use crate::program::{Bug, Language, Listing, Moment, Program};
use crate::run::account::{Account, EventKind, Objections};
use crate::run::interface::{Branch, Extent, Measure, Passing, Profile, Run, Seek};
use crate::run::snapshot::Snapshot;
use crate::run::spot::Spot;
use crate::run::target::{Miss, Target};
use crate::text::{Message, name_of};

#[derive(Clone)]
pub struct SearchRun {
    stepper: Stepper,
    shared: Arc<Shared>,
}

/// What is the same at every moment. The parts that take time are made when first asked for.
struct Shared {
    program: Program,
    profile: Profile,
    seeker: Seeker,
    extent: OnceLock<Extent>,
    listings: [OnceLock<Arc<Listing>>; Language::COUNT],
}

impl SearchRun {
    pub fn new(program: Program, search: &Search) -> Self {
        let bug = Bug::of(search);
        let profile = Profile {
            name: bug.map_or(name_of(program), name_of).to_owned(),
            puzzle: search.puzzle().clone(),
            axis: search.orientation().into(),
            is_faulty: bug.is_some(),
            visits_every_square: program.definition().facts().visits_every_square,
        };
        let shared = Shared {
            program,
            profile,
            seeker: Seeker::new(search),
            extent: OnceLock::new(),
            listings: Default::default(),
        };
        Self {
            stepper: Stepper::new(search),
            shared: Arc::new(shared),
        }
    }

    fn at(&self, stepper: Stepper) -> Box<dyn Run> {
        let shared = Arc::clone(&self.shared);
        Box::new(Self { stepper, shared })
    }

    fn moment(&self) -> Moment<'_> {
        Moment::of(&self.stepper)
    }
}

impl Run for SearchRun {
    fn fork(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }

    fn profile(&self) -> &Profile {
        &self.shared.profile
    }

    fn step(&mut self) -> bool {
        self.stepper.step().is_some()
    }

    fn step_back(&mut self) -> bool {
        self.stepper.step_back().is_some()
    }

    fn rewind(&mut self) {
        self.stepper = Stepper::new(self.stepper.search());
    }

    fn seek(&self, target: &Target) -> Seek {
        Box::new(RunSeek {
            job: SeekJob::new(&self.shared.seeker, &self.stepper, target),
            origin: self.clone(),
        })
    }

    fn refuse_impossible(&self, target: &Target) -> Result<(), Message> {
        let n = self.profile().n();
        extent::refuse_impossible(self.shared.program, n, || self.extent(), target)
    }

    fn counters(&self) -> Counters {
        self.stepper.counters()
    }

    fn spot(&self) -> Spot {
        let running = self.stepper.running();
        let mut path = self.stepper.queens();
        path.truncate(running.map_or(0, |frame| frame.depth));
        let event = running.map(|frame| frame.event);
        let kind = match event {
            None => EventKind::Start,
            Some(queens::Event::Call) => EventKind::Call,
            Some(queens::Event::Reject(_)) => EventKind::Reject,
            Some(queens::Event::Place(_)) => EventKind::Place,
            Some(queens::Event::Remove(_)) => EventKind::Remove,
            Some(queens::Event::Solution) => EventKind::Solution,
            Some(queens::Event::Invalid) => EventKind::Invalid,
            Some(queens::Event::Return) if path.is_empty() => EventKind::End,
            Some(queens::Event::Return) => EventKind::Return,
        };
        Spot {
            path,
            kind,
            choice: event.and_then(queens::Event::choice),
            square: self.stepper.square(),
        }
    }

    fn account(&self) -> Account {
        account::of(self.shared.program, &self.moment())
    }

    fn snapshot(&self) -> Snapshot {
        snapshot::of(self.shared.program, &self.moment())
    }

    fn objections(&self, square: Square) -> Objections {
        account::objections(self.shared.program, &self.moment(), square)
    }

    fn listing(&self, language: Language) -> Arc<Listing> {
        let definition = self.shared.program.definition();
        let make = || Arc::new(definition.listing(&self.moment(), language));
        Arc::clone(self.shared.listings[language as usize].get_or_init(make))
    }

    fn branches(&self, path: &[usize]) -> Vec<Branch> {
        let search = self.stepper.search();
        let calls = search.placements(path).unwrap_or_default();
        let mut branches = Vec::new();
        if path.len() < search.n() {
            for choice in 0..search.n() {
                let is_call = calls.contains(&choice);
                if is_call || self.profile().visits_every_square {
                    branches.push(Branch { choice, is_call });
                }
            }
        }
        branches
    }

    fn measure(&self, path: &[usize]) -> Measure {
        let patience = if self.extent().is_quick {
            Patience::Unlimited
        } else if self.shared.program.prunes() {
            Patience::ByEstimate
        } else {
            Patience::ByTrying
        };
        let search = self.stepper.search();
        Box::new(MeasureJob::new(&self.shared.seeker, search, path, patience))
    }

    fn extent(&self) -> Extent {
        let estimate = || extent::of(self.stepper.search());
        *self.shared.extent.get_or_init(estimate)
    }
}

/// A seek whose moments are handed out as runs.
struct RunSeek {
    job: SeekJob,
    origin: SearchRun,
}

impl Job for RunSeek {
    type Output = Result<Box<dyn Run>, Miss>;
    type Progress = Passing;

    fn advance(&mut self, budget: &mut Budget) -> Poll<Self::Output> {
        let outcome = self.job.advance(budget);
        outcome.map_ok(|stepper| self.origin.at(stepper))
    }

    fn progress(&self) -> Option<Passing> {
        let (stepper, share) = self.job.progress()?;
        let run = self.origin.at(stepper);
        Some(Passing { run, share })
    }
}
