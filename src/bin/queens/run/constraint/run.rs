//! A run that keeps domains. Like the plain one, it records nothing.

use std::sync::{Arc, OnceLock};
use std::task::{Poll, ready};

use queens::constraint::{Method, Search, Seeker, Stepper};
use queens::{Counters, Square};

use super::jobs::{MeasureJob, Paying};
use super::moment::Moment;
use super::routes::Routes;
use super::{account, places, snapshot};
use crate::geometry::Base;
use crate::job::{Budget, Done, Job};
use crate::program::{Language, Listing, Program, constraint};
use crate::run::account::{Account, Objections};
use crate::run::interface::{Branch, CallSize, Extent, Measure, Passing, Profile, Run, Seek};
use crate::run::listings::Listings;
use crate::run::search::{Completing, Completion, refuse_impossible};
use crate::run::snapshot::Snapshot;
use crate::run::span::Span;
use crate::run::spot::Spot;
use crate::run::target::{Miss, Target};
use crate::text::{Message, name_of};

/// Counting takes a second or two for a search of this many checks, and less where mirror images
/// halve it.
const QUICK_CHECKS: f64 = 1.5e9;
/// On a larger plain board, `arc` without an ordering takes many seconds to its first solution.
const QUICK_ARC_N: usize = 29;
/// A seek with fewer checks is over before anyone could read its share.
const LONG_SEEK: u64 = 20_000_000;

#[derive(Clone)]
pub struct ConstraintRun {
    stepper: Stepper,
    shared: Arc<Shared>,
}

/// What is the same at every moment. The parts that take time are made when first asked for.
struct Shared {
    profile: Profile,
    seeker: Arc<Seeker>,
    extent: OnceLock<Extent>,
    listings: Listings,
    routes: Routes,
    /// Where a search that stops at its first solution ends, once a seek has been there.
    last_path: OnceLock<Vec<usize>>,
}

impl ConstraintRun {
    /// It searches the board that `plain` does, along the same axis.
    pub fn new(method: Method, plain: &queens::Search, stops_at_first: bool) -> Self {
        let program = Program::Constraint(method);
        let search = Search::new(plain.puzzle().clone(), method, plain.orientation());
        let search = search.with_first(stops_at_first);
        let profile = Profile {
            name: name_of(program).to_owned(),
            title: program.title(),
            puzzle: plain.puzzle().clone(),
            axis: plain.orientation().into(),
            is_faulty: false,
            visits_every_square: false,
            stops_at_first,
            has_own_data: false,
            has_board: true,
            keeps_domains: true,
            picks_rows: method.mrv,
        };
        let shared = Shared {
            profile,
            seeker: Arc::new(Seeker::new(&search)),
            extent: OnceLock::new(),
            listings: Listings::new(program, None),
            routes: Routes::new(&search),
            last_path: OnceLock::new(),
        };
        Self {
            stepper: Stepper::new(&search),
            shared: Arc::new(shared),
        }
    }

    fn at(&self, stepper: Stepper) -> Box<dyn Run> {
        let shared = Arc::clone(&self.shared);
        let run = Self { stepper, shared };
        if run.stepper.has_stopped() && run.shared.last_path.get().is_none() {
            _ = run.shared.last_path.set(run.path_to(&run.stepper.queens()));
        }
        Box::new(run)
    }

    fn search(&self) -> &Search {
        self.stepper.search()
    }

    fn moment(&self, base: Base) -> Moment<'_> {
        Moment::of(&self.stepper, self.profile().axis, base)
    }

    fn estimate_extent(&self) -> Extent {
        let (profile, method) = (self.profile(), self.search().method());
        let estimate = self.search().estimate(&[]);
        let is_quick = estimate.is_none_or(|size| size.checks < QUICK_CHECKS);
        if !profile.stops_at_first {
            let steps = estimate.map(|size| size.steps);
            return Extent { steps, is_quick };
        }
        let is_slow_to_find = method == constraint::ARC && profile.n() > QUICK_ARC_N;
        Extent {
            steps: None,
            is_quick: is_quick || (profile.puzzle.is_plain() && !is_slow_to_find),
        }
    }
}

impl Run for ConstraintRun {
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
        self.stepper = Stepper::new(self.search());
    }

    fn seek(&self, target: &Target) -> Seek {
        let Some(goal) = places::goal(&self.shared.routes, target) else {
            return Box::new(Done::new(Err(Miss::NoSuchCall)));
        };
        let puzzle = self.search().puzzle();
        let may_have_none = !puzzle.is_plain() && self.counters().solutions == 0;
        Box::new(RunSeek {
            look_ahead: (target.is_solution() && may_have_none).then(|| Completing::new(puzzle)),
            job: Paying::new(self.shared.seeker.seeking(&self.stepper, &goal)),
            origin: self.clone(),
            target: target.clone(),
        })
    }

    fn refuse_impossible(&self, target: &Target) -> Result<(), Message> {
        let program = Program::Constraint(self.search().method());
        refuse_impossible(program, self.profile().n(), || self.extent(), target)
    }

    fn counters(&self) -> Counters {
        account::counters(&self.stepper)
    }

    fn checks(&self) -> Option<u128> {
        Some(self.stepper.counters().checks)
    }

    fn checks_of_step(&self) -> u64 {
        self.stepper.narrowing().map_or(0, |step| step.checks)
    }

    fn spot(&self) -> Spot {
        places::spot(&self.stepper)
    }

    fn account(&self, base: Base) -> Account {
        account::of(&self.moment(base))
    }

    fn snapshot(&self, base: Base) -> Snapshot {
        snapshot::of(&self.moment(base))
    }

    /// It tests no square: it tries those of a domain.
    fn objections(&self, _: Square, _: Base) -> Objections {
        Objections::default()
    }

    fn listing(&self, language: Language, base: Base) -> Arc<Listing> {
        self.shared.listings.get(self.profile(), language, base)
    }

    fn branches(&self, path: &[usize]) -> Vec<Branch> {
        let route = self.shared.routes.get(path);
        let mut branches = route.map(|it| it.branches.clone()).unwrap_or_default();
        let last_path = self.shared.last_path.get();
        if let Some(&[last, ..]) = last_path.and_then(|last| last.strip_prefix(path)) {
            branches.retain(|branch| branch.choice <= last);
        }
        branches
    }

    fn measure(&self, path: &[usize]) -> Measure {
        match self.shared.routes.get(path) {
            None => Box::new(Done::new(None)),
            Some(route) if route.domains.is_none() => Box::new(Done::new(Some(CallSize::Unmade))),
            Some(_) if self.profile().stops_at_first => Box::new(Span::new(self, path)),
            Some(route) => {
                let (seeker, is_patient) = (&self.shared.seeker, self.extent().is_quick);
                let columns = route.columns.clone();
                Box::new(MeasureJob::new(seeker, self.search(), columns, is_patient))
            }
        }
    }

    fn extent(&self) -> Extent {
        *self.shared.extent.get_or_init(|| self.estimate_extent())
    }
}

/// A seek whose moments are handed out as runs.
struct RunSeek {
    /// The search itself may need years to find that a puzzle has no solution.
    look_ahead: Option<Completing>,
    job: Paying,
    origin: ConstraintRun,
    target: Target,
}

impl RunSeek {
    fn share(&self) -> Option<f64> {
        if self.job.seeking.work() < LONG_SEEK {
            return None;
        }
        let (from, now) = (self.origin.counters(), self.job.seeking.moment().counters());
        let [first, reached, last] = match self.target {
            Target::Solution(wanted) => [from.solutions, now.solutions, wanted],
            Target::Step(wanted) => [from.steps, now.steps, wanted],
            Target::End | Target::LastSolution => {
                [from.steps, now.steps, self.origin.extent().steps? as u128]
            }
            Target::Call(_) | Target::Return(_) | Target::Alongside(_) => return None,
        };
        let (done, whole) = (reached.abs_diff(first), last.abs_diff(first));
        (0 < done && done < whole).then(|| done as f64 / whole as f64)
    }
}

impl Job for RunSeek {
    type Output = Result<Box<dyn Run>, Miss>;
    type Progress = Passing;

    fn advance(&mut self, budget: &mut Budget) -> Poll<Self::Output> {
        if let Some(look_ahead) = &mut self.look_ahead
            && ready!(look_ahead.advance(budget)) == Completion::Impossible
        {
            return Poll::Ready(Err(Miss::NoSolution));
        }
        let landed = self.origin.at(ready!(self.job.advance(budget))?);
        // A search that stops at its first solution makes none of the calls after it.
        if let Target::Call(path) | Target::Return(path) = &self.target
            && landed.spot().path_of_queens() != *path
        {
            return Poll::Ready(Err(Miss::NoSuchCall));
        }
        Poll::Ready(Ok(landed))
    }

    fn progress(&self) -> Option<Passing> {
        Some(Passing {
            run: self.origin.at(self.job.seeking.moment().clone()),
            share: self.share(),
        })
    }
}
