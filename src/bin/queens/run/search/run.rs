//! A run that records nothing: the stepper goes both ways, and the seeker counts its way.

use std::sync::{Arc, OnceLock};
use std::task::{Poll, ready};

use queens::{Counters, Search, Seeker, Square, Stepper};

use super::first::{FirstSeek, Landing};
use super::jobs::{MeasureJob, Patience, SeekJob};
use super::{account, extent, snapshot};
use crate::geometry::Base;
use crate::job::{Budget, Job};
use crate::program::{Bug, Definition, Language, Listing, Moment, Program};
use crate::run::account::{Account, EventKind, Objections};
use crate::run::interface::{Branch, Extent, Measure, Passing, Profile, Run, Seek};
use crate::run::listings::Listings;
use crate::run::snapshot::Snapshot;
use crate::run::span::Span;
use crate::run::spot::Spot;
use crate::run::target::{Miss, Target};
use crate::text::{Message, name_of};

#[derive(Clone)]
pub struct SearchRun {
    stepper: Stepper,
    /// In a search that stops at its first solution, the frames that have returned from that.
    returned: usize,
    shared: Arc<Shared>,
}

/// What is the same at every moment. The parts that take time are made when first asked for.
struct Shared {
    program: Program,
    definition: &'static dyn Definition,
    profile: Profile,
    seeker: Arc<Seeker>,
    extent: OnceLock<Extent>,
    listings: Listings,
    /// Where a search that stops at its first solution ends, once a seek has been there.
    last_path: OnceLock<Vec<usize>>,
}

impl SearchRun {
    pub fn new(
        program: Program,
        definition: &'static dyn Definition,
        search: &Search,
        stops_at_first: bool,
    ) -> Self {
        let bug = Bug::of(search);
        let profile = Profile {
            name: bug.map_or(name_of(program), name_of).to_owned(),
            title: program.title(),
            puzzle: search.puzzle().clone(),
            axis: search.orientation().into(),
            is_faulty: bug.is_some(),
            visits_every_square: definition.facts().visits_every_square,
            stops_at_first,
            has_own_data: program != Program::Scan,
            has_board: true,
            keeps_domains: false,
            picks_rows: false,
        };
        let shared = Shared {
            program,
            definition,
            profile,
            seeker: Arc::new(Seeker::new(search)),
            extent: OnceLock::new(),
            listings: Listings::new(program, bug),
            last_path: OnceLock::new(),
        };
        Self {
            stepper: Stepper::new(search),
            returned: 0,
            shared: Arc::new(shared),
        }
    }

    fn at(&self, stepper: Stepper, returned: usize) -> Box<dyn Run> {
        let shared = Arc::clone(&self.shared);
        let run = Self {
            stepper,
            returned,
            shared,
        };
        if run.has_stopped() {
            run.shared.last_path.get_or_init(|| run.stepper.queens());
        }
        Box::new(run)
    }

    /// Whether the stepper is at the solution that ends this search.
    fn has_stopped(&self) -> bool {
        self.profile().stops_at_first && self.stepper.counters().solutions > 0
    }

    fn moment(&self, base: Base) -> Moment<'_> {
        let moment = Moment::of(&self.stepper, base);
        if self.profile().stops_at_first {
            moment.stopping_at_first(self.returned)
        } else {
            moment
        }
    }

    /// The last choice that the loop of the call at `path` comes to.
    fn last_choice(&self, path: &[usize]) -> usize {
        let last_path = self.shared.last_path.get();
        match last_path.and_then(|last| last.strip_prefix(path)) {
            Some(&[choice, ..]) => choice,
            _ => self.profile().n() - 1,
        }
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
        if !self.has_stopped() {
            return self.stepper.step().is_some();
        }
        let has_frames = self.returned < self.stepper.frames().len();
        self.returned += usize::from(has_frames);
        has_frames
    }

    fn step_back(&mut self) -> bool {
        if self.returned == 0 {
            return self.stepper.step_back().is_some();
        }
        self.returned -= 1;
        true
    }

    fn rewind(&mut self) {
        self.stepper = Stepper::new(self.stepper.search());
        self.returned = 0;
    }

    fn seek(&self, target: &Target) -> Seek {
        let origin = self.clone();
        let seeker = &self.shared.seeker;
        if self.profile().stops_at_first {
            let job = FirstSeek::new(seeker, &self.stepper, target);
            return Box::new(RunSeek { job, origin });
        }
        let job = SeekJob::new(seeker, &self.stepper, target);
        Box::new(RunSeek { job, origin })
    }

    fn refuse_impossible(&self, target: &Target) -> Result<(), Message> {
        let n = self.profile().n();
        extent::refuse_impossible(self.shared.program, n, || self.extent(), target)
    }

    fn counters(&self) -> Counters {
        let mut counters = self.stepper.counters();
        counters.steps += self.returned as u128;
        counters
    }

    fn checks_of_step(&self) -> u64 {
        let Some(frame) = self.stepper.running().filter(|_| self.returned == 0) else {
            return 0;
        };
        // The puzzle's own line turns such a square down.
        let is_ruled_out = |square: Square| !self.profile().puzzle.allows(square);
        if self.stepper.square().is_some_and(is_ruled_out) {
            return 0;
        }
        let earlier = &self.stepper.queens()[..frame.depth];
        let definition = self.shared.definition;
        definition.checks_of_step(self.profile().n(), earlier, frame.event)
    }

    fn spot(&self) -> Spot {
        let running = self.stepper.running();
        let mut path = self.stepper.queens();
        let mut event = running.map(|frame| frame.event);
        path.truncate(running.map_or(0, |frame| frame.depth));
        if self.returned > 0 {
            path.truncate(path.len() + 1 - self.returned);
            event = Some(queens::Event::Return);
        }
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

    fn account(&self, base: Base) -> Account {
        account::of(self.shared.definition, &self.moment(base), self.counters())
    }

    fn snapshot(&self, base: Base) -> Snapshot {
        snapshot::of(
            self.shared.definition,
            &self.moment(base),
            self.account(base),
        )
    }

    fn objections(&self, square: Square, base: Base) -> Objections {
        account::objections(self.shared.definition, &self.moment(base), square)
    }

    fn listing(&self, language: Language, base: Base) -> Arc<Listing> {
        self.shared.listings.get(self.profile(), language, base)
    }

    fn branches(&self, path: &[usize]) -> Vec<Branch> {
        let profile = self.profile();
        if path.len() == profile.n() {
            return Vec::new();
        }
        let calls = self.stepper.search().placements(path).unwrap_or_default();
        let mut branches = Vec::with_capacity(profile.n());
        for choice in 0..=self.last_choice(path) {
            let is_call = calls.contains(&choice);
            if is_call || profile.visits_every_square {
                let square = profile.axis.square(path.len(), choice);
                branches.push(Branch {
                    choice,
                    square,
                    is_call,
                });
            }
        }
        branches
    }

    fn measure(&self, path: &[usize]) -> Measure {
        if self.profile().stops_at_first {
            return Box::new(Span::new(self, path));
        }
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
        let estimate = || extent::of(self.stepper.search(), self.profile().stops_at_first);
        *self.shared.extent.get_or_init(estimate)
    }
}

/// A seek whose moments are handed out as runs.
struct RunSeek<J> {
    job: J,
    origin: SearchRun,
}

impl<J, L> Job for RunSeek<J>
where
    J: Job<Output = Result<L, Miss>, Progress = (Stepper, Option<f64>)>,
    L: Into<Landing>,
{
    type Output = Result<Box<dyn Run>, Miss>;
    type Progress = Passing;

    fn advance(&mut self, budget: &mut Budget) -> Poll<Self::Output> {
        let landing: Landing = ready!(self.job.advance(budget))?.into();
        Poll::Ready(Ok(self.origin.at(landing.stepper, landing.returned)))
    }

    fn progress(&self) -> Option<Passing> {
        let (stepper, share) = self.job.progress()?;
        let run = self.origin.at(stepper, 0);
        Some(Passing { run, share })
    }
}
