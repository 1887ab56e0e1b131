//! Seeks and measurements, made at once or a part at a time.

use std::cmp::Ordering;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::goal::Goal;
use super::subtrees::Subtrees;
use super::target::{Progress, SeekError, Target};
use super::walk::{Walk, whole_call};
use crate::count::Kernel;
use crate::search::frame::Counters;
use crate::search::rules::Search;
use crate::search::stepper::Stepper;

/// Seeks within one [`Search`], remembering the sizes of calls in a few megabytes at most.
///
/// Threads may share one. Long seeks run on rayon's current thread pool.
#[derive(Debug)]
pub struct Seeker {
    subtrees: Arc<Subtrees>,
}

impl Seeker {
    /// A seeker that counts with the fastest kernel of this processor.
    pub fn new(search: &Search) -> Self {
        Self::with_kernel(search, Kernel::fastest())
    }

    /// A seeker that counts with this kernel.
    pub fn with_kernel(search: &Search, kernel: Kernel) -> Self {
        let subtrees = Arc::new(Subtrees::new(search, kernel));
        Self { subtrees }
    }

    /// The moment at `target`, exactly as if every step had been played.
    pub fn seek(&self, target: &Target) -> Result<Stepper, SeekError> {
        let start = Stepper::new(self.subtrees.search());
        self.seek_from(&start, target, |_| ControlFlow::Continue(()))
    }

    /// Like [`seek`](Self::seek), but starts at `from` when that is nearer than step 0 and belongs
    /// to this search.
    ///
    /// `progress` is called before each stretch of counting, some milliseconds apart, and may
    /// cancel the seek.
    pub fn seek_from(
        &self,
        from: &Stepper,
        target: &Target,
        progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Stepper, SeekError> {
        let mut seeking = self.seeking(from, target)?;
        seeking.run_while(progress)
    }

    /// Like [`seek_from`](Self::seek_from), for a caller that interrupts the seek and resumes it.
    pub fn seeking(&self, from: &Stepper, target: &Target) -> Result<Seeking, SeekError> {
        if let Target::Call(path) | Target::Return(path) = target {
            self.entry_of(path)?;
        }
        Ok(Seeking {
            walk: Walk::by_nearer_way(&self.subtrees, from, Goal::of(target)),
            turns_at_the_end: *target == Target::LastSolution,
        })
    }

    /// The steps of the call at `path`, from its call to its return. The empty path gives the whole
    /// search.
    pub fn measure(
        &self,
        path: &[usize],
        progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Counters, SeekError> {
        let mut measuring = self.measuring(path)?;
        measuring.run_while(progress)
    }

    /// Like [`measure`](Self::measure), for a caller that interrupts the work and resumes it.
    pub fn measuring(&self, path: &[usize]) -> Result<Measuring, SeekError> {
        let entry = self.entry_of(path)?;
        let exit = Goal::of(&Target::Return(path.to_vec()));
        Ok(Measuring {
            at_entry: entry.counters(),
            walk: Walk::new(&self.subtrees, entry, exit),
        })
    }

    fn entry_of(&self, path: &[usize]) -> Result<Stepper, SeekError> {
        Stepper::at_call(self.subtrees.search(), path).ok_or(SeekError::NoSuchCall)
    }
}

/// A seek that is under way.
#[derive(Debug)]
pub struct Seeking {
    walk: Walk,
    /// Which solution is the last is known only at the end, so that seek has a second leg.
    turns_at_the_end: bool,
}

impl Seeking {
    /// Seeks until `progress` cancels. A later call then goes on from there, and no work is lost.
    pub fn run_while(
        &mut self,
        mut progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Stepper, SeekError> {
        self.walk.run_while(&mut progress)?;
        if self.turns_at_the_end {
            self.turns_at_the_end = false;
            let solutions = self.walk.moment.counters().solutions;
            self.walk.turn_to(Goal::of(&Target::Solution(solutions)));
            self.walk.run_while(&mut progress)?;
        }
        let Walk { moment, goal, .. } = &self.walk;
        if goal.is_numbered() && goal.locate(moment) != Ordering::Equal {
            return Err(SeekError::OutOfRange {
                steps: moment.counters().steps,
                solutions: moment.counters().solutions,
            });
        }
        Ok(moment.clone())
    }

    /// The calls counted so far, as in [`Progress::work`].
    pub fn work(&self) -> u64 {
        self.walk.work()
    }
}

/// A measurement that is under way.
#[derive(Debug)]
pub struct Measuring {
    walk: Walk,
    at_entry: Counters,
}

impl Measuring {
    /// Counts until `progress` cancels. A later call then goes on from there, and no work is lost.
    pub fn run_while(
        &mut self,
        progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Counters, SeekError> {
        self.walk.run_while(progress)?;
        Ok(whole_call(self.at_entry, self.walk.moment.counters()))
    }

    /// The calls counted so far, as in [`Progress::work`].
    pub fn work(&self) -> u64 {
        self.walk.work()
    }
}
