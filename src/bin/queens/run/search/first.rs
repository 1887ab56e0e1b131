//! Seeking in a search that stops at its first solution.
//!
//! Up to that solution its steps are the library's. After it, each frame takes one step to return.

use std::sync::Arc;
use std::task::{Poll, ready};

use queens::{Seeker, Stepper};

use super::jobs::SeekJob;
use crate::job::{Budget, Job};
use crate::run::account::EventKind;
use crate::run::target::{Miss, Target};

/// A moment of such a search.
pub struct Landing {
    /// It never goes past the first solution.
    pub stepper: Stepper,
    /// How many frames have returned true since.
    pub returned: usize,
}

impl From<Stepper> for Landing {
    fn from(stepper: Stepper) -> Self {
        let returned = 0;
        Self { stepper, returned }
    }
}

/// Heads for the first solution, and turns to the target once that is sure to come before it.
pub struct FirstSeek {
    seeker: Arc<Seeker>,
    origin: Stepper,
    target: Target,
    job: SeekJob,
    /// Whether `job` is the way to the target itself.
    has_turned: bool,
}

impl FirstSeek {
    pub fn new(seeker: &Arc<Seeker>, origin: &Stepper, target: &Target) -> Self {
        let mut seek = Self {
            seeker: Arc::clone(seeker),
            origin: origin.clone(),
            target: target.clone(),
            job: SeekJob::new(seeker, origin, &Target::Solution(1)),
            has_turned: false,
        };
        if seek.target_is_before(origin) {
            seek.turn();
        }
        seek
    }

    fn turn(&mut self) {
        self.has_turned = true;
        self.job = SeekJob::new(&self.seeker, &self.origin, &self.target);
    }

    /// It may answer no for a target just before a moment that is no solution.
    fn target_is_before(&self, moment: &Stepper) -> bool {
        let queens = moment.queens();
        let is_entered = |path: &[usize]| path <= queens.as_slice();
        let is_left = |path: &[usize]| is_entered(path) && !queens.starts_with(path);
        match &self.target {
            Target::Step(step) => *step < moment.counters().steps,
            Target::Call(path) => is_entered(path),
            Target::Return(path) => is_left(path),
            Target::Alongside(spot) => match spot.kind {
                EventKind::Start | EventKind::Call | EventKind::Place => {
                    is_entered(&spot.path_with_choice())
                }
                _ => is_left(&spot.path_with_choice()),
            },
            Target::Solution(_) | Target::LastSolution | Target::End => false,
        }
    }

    /// The target, given that it does not lie before this solution.
    fn beyond(&self, solution: Stepper) -> Result<Landing, Miss> {
        let queens = solution.queens();
        let frames = queens.len() + 1;
        let found_at = solution.counters().steps;
        let last = found_at + frames as u128;
        let return_of = |path: &[usize]| queens.starts_with(path).then(|| frames - path.len());
        let returned = match &self.target {
            Target::Solution(1) | Target::LastSolution => 0,
            &Target::Step(step) if step <= last => (step - found_at) as usize,
            Target::Step(_) | Target::Solution(_) => {
                return Err(Miss::OutOfRange {
                    steps: last,
                    solutions: 1,
                });
            }
            Target::Call(_) => return Err(Miss::NoSuchCall),
            Target::Return(path) => return_of(path).ok_or(Miss::NoSuchCall)?,
            Target::Alongside(spot) if spot.path == queens && spot.kind != EventKind::Return => 0,
            Target::Alongside(spot) => return_of(&spot.path).unwrap_or(frames),
            Target::End => frames,
        };
        let stepper = solution;
        Ok(Landing { stepper, returned })
    }
}

impl Job for FirstSeek {
    type Output = Result<Landing, Miss>;
    type Progress = (Stepper, Option<f64>);

    fn advance(&mut self, budget: &mut Budget) -> Poll<Self::Output> {
        if !self.has_turned {
            match (self.job.advance(budget), self.job.progress()) {
                (Poll::Ready(Ok(solution)), _) if !self.target_is_before(&solution) => {
                    return Poll::Ready(self.beyond(solution));
                }
                // Without a solution, the search ends as any other does.
                (Poll::Ready(_), _) => self.turn(),
                (Poll::Pending, Some((passing, _))) if self.target_is_before(&passing) => {
                    self.turn()
                }
                (Poll::Pending, _) => return Poll::Pending,
            }
        }
        let outcome = ready!(self.job.advance(budget));
        Poll::Ready(outcome.map(Landing::from))
    }

    /// The library's share would be one of the search that goes on.
    fn progress(&self) -> Option<Self::Progress> {
        let (passing, _) = self.job.progress()?;
        (passing.counters().solutions == 0).then_some((passing, None))
    }
}
