//! The library's seeks and measurements as jobs.

use std::ops::ControlFlow;
use std::task::{Poll, ready};

use queens::{Event, Measuring, Search, SeekError, Seeker, Seeking, Stepper};

use super::completion::{Completing, Completion};
use crate::job::{Budget, Job};
use crate::run::account::EventKind;
use crate::run::interface::CallSize;
use crate::run::spot::Spot;
use crate::run::target::{Miss, Target, arrival};

/// What a seek costs in steps and look-ups, beside the calls that it counts.
const WORK_OF_A_SEEK: u64 = 1000;
/// What the random walks of an estimate cost, for each row.
const WORK_OF_AN_ESTIMATE: u64 = 10_000;
/// Where the whole search is too long to count, calls up to this size still are: that takes some
/// tens of milliseconds. Larger ones are estimated.
const COUNTED_CALLS: u64 = 10_000_000;

pub struct SeekJob {
    /// The search itself may need years to find that a puzzle has no solution.
    look_ahead: Option<Completing>,
    seeking: Result<Seeking, SeekError>,
    paid: u64,
    passing: Option<(Stepper, Option<f64>)>,
}

impl SeekJob {
    pub fn from_start(seeker: &Seeker, search: &Search, target: &Target) -> Self {
        Self::new(seeker, &Stepper::new(search), target)
    }

    pub fn new(seeker: &Seeker, from: &Stepper, target: &Target) -> Self {
        let look_ahead = if target.is_solution() && from.counters().solutions == 0 {
            Completing::ahead_of(from.search())
        } else {
            None
        };
        Self {
            look_ahead,
            seeking: seeker.seeking(from, &in_library(target)),
            paid: 0,
            passing: None,
        }
    }
}

impl Job for SeekJob {
    type Output = Result<Stepper, Miss>;
    /// A moment on the way, and the share of the work that is done.
    type Progress = (Stepper, Option<f64>);

    fn advance(&mut self, budget: &mut Budget) -> Poll<Self::Output> {
        if let Some(look_ahead) = &mut self.look_ahead {
            if ready!(look_ahead.advance(budget)) == Completion::Impossible {
                return Poll::Ready(Err(Miss::NoSolution));
            }
            self.look_ahead = None;
        }
        let Ok(seeking) = &mut self.seeking else {
            return Poll::Ready(Err(Miss::NoSuchCall));
        };
        ready!(budget.begin());
        let outcome = seeking.run_while(|progress| {
            let flow = budget.settle(&mut self.paid, progress.work);
            if flow.is_break() {
                self.passing = Some((progress.moment.clone(), progress.share));
            }
            flow
        });
        budget.spend(WORK_OF_A_SEEK + seeking.work().saturating_sub(self.paid));
        arrival(outcome)
    }

    fn progress(&self) -> Option<Self::Progress> {
        self.passing.clone()
    }
}

fn in_library(target: &Target) -> queens::Target {
    match target.clone() {
        Target::Step(step) => queens::Target::Step(step),
        Target::Solution(solution) => queens::Target::Solution(solution),
        Target::LastSolution => queens::Target::LastSolution,
        Target::Call(path) => queens::Target::Call(path),
        Target::Return(path) => queens::Target::Return(path),
        Target::Alongside(spot) => up_to(spot),
        Target::End => queens::Target::End,
    }
}

fn up_to(spot: Spot) -> queens::Target {
    let choice = spot.choice.unwrap_or_default();
    let event = match spot.kind {
        EventKind::Start => return queens::Target::Step(0),
        EventKind::Call | EventKind::Pick | EventKind::Line => Event::Call,
        EventKind::Reject => Event::Reject(choice),
        EventKind::Place | EventKind::Filter | EventKind::Revise => Event::Place(choice),
        EventKind::Remove => Event::Remove(choice),
        EventKind::Solution => Event::Solution,
        EventKind::Invalid => Event::Invalid,
        EventKind::Return | EventKind::End => Event::Return,
    };
    queens::Target::UpTo(spot.path, event)
}

/// How hard a measurement tries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// The whole search is counted anyway, so its large calls are in the seeker's cache.
    Unlimited,
    /// A call is counted if its estimate is small.
    ByEstimate,
    /// A call is counted until that proves too long. Most calls of a search that does not prune lie
    /// below a clash, where a formula gives their size.
    ByTrying,
}

pub struct MeasureJob {
    search: Search,
    path: Vec<usize>,
    measuring: Result<Measuring, SeekError>,
    patience: Patience,
    estimated_calls: Option<f64>,
    paid: u64,
}

impl MeasureJob {
    pub fn new(seeker: &Seeker, search: &Search, path: &[usize], patience: Patience) -> Self {
        Self {
            search: search.clone(),
            path: path.to_vec(),
            measuring: seeker.measuring(path),
            patience,
            estimated_calls: None,
            paid: 0,
        }
    }

    fn is_too_large(&self) -> bool {
        let is_large = |calls: f64| calls >= COUNTED_CALLS as f64;
        match self.patience {
            Patience::Unlimited => false,
            Patience::ByEstimate if self.estimated_calls.is_some_and(is_large) => true,
            Patience::ByEstimate | Patience::ByTrying => self.paid >= COUNTED_CALLS,
        }
    }
}

impl Job for MeasureJob {
    type Output = Option<CallSize>;
    type Progress = ();

    fn advance(&mut self, budget: &mut Budget) -> Poll<Option<CallSize>> {
        let is_limited = self.patience != Patience::Unlimited;
        if is_limited && self.estimated_calls.is_none() {
            ready!(budget.take(WORK_OF_AN_ESTIMATE * self.search.n() as u64));
            let estimate = self.search.estimate(&self.path);
            self.estimated_calls = estimate.map(|estimate| estimate.calls);
        }
        if self.is_too_large() {
            return Poll::Ready(self.estimated_calls.map(|calls| CallSize::About { calls }));
        }
        let Ok(measuring) = &mut self.measuring else {
            return Poll::Ready(None);
        };
        ready!(budget.begin());
        let outcome = measuring.run_while(|progress| {
            budget.settle(&mut self.paid, progress.work)?;
            if is_limited && progress.work >= COUNTED_CALLS {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        budget.spend(WORK_OF_A_SEEK + measuring.work().saturating_sub(self.paid));
        match outcome {
            Ok(size) => Poll::Ready(Some(CallSize::Exact {
                calls: size.calls,
                solutions: size.solutions,
            })),
            Err(_) => Poll::Pending,
        }
    }
}
