//! Seeks, made at once or a part at a time.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::cache::Cache;
use super::target::Target;
use super::walk::Walk;
use crate::constraint::frame::Event;
use crate::constraint::rules::{Consequences, Search};
use crate::constraint::stepper::Stepper;
use crate::search::SeekError;

/// Seeks within one [`Search`], remembering the sizes of branches in a few megabytes at most.
///
/// Threads may share one.
#[derive(Debug)]
pub struct Seeker {
    search: Search,
    cache: Arc<Cache>,
}

impl Seeker {
    /// A seeker that has counted nothing yet.
    pub fn new(search: &Search) -> Self {
        Self {
            search: search.clone(),
            cache: Arc::new(Cache::new(search)),
        }
    }

    /// The moment at `target`, exactly as if every step had been played.
    pub fn seek(&self, target: &Target) -> Result<Stepper, SeekError> {
        let mut seeking = self.seeking(&Stepper::new(&self.search), target);
        seeking.run_while(|_| ControlFlow::Continue(()))
    }

    /// A seek that can be interrupted and resumed. It starts at `from` when that is nearer than
    /// step 0 and belongs to this search.
    pub fn seeking(&self, from: &Stepper, target: &Target) -> Seeking {
        let is_start_nearer = match *target {
            Target::Step(step) => step < from.counters.steps / 2,
            Target::Solution(solution) => solution < from.counters.solutions / 2,
            _ => false,
        };
        if is_start_nearer || from.search != self.search {
            return self.walking(Stepper::new(&self.search), target);
        }
        self.walking(from.clone(), target)
    }

    /// A seek through the call at `path` alone, however far off that is. Its counters start with
    /// that call's first step, so at its end they are the call's size.
    pub fn measuring(&self, path: &[usize]) -> Result<Seeking, SeekError> {
        self.search.domains_at(path).ok_or(SeekError::NoSuchCall)?;
        let mut entry = Stepper::new(&self.search);
        entry.step();
        for &choice in path {
            let Consequences { steps, left } = entry.consequences(choice);
            entry.set_event(Event::narrowed(choice, steps.len()));
            entry.push(left);
        }
        Ok(self.walking(entry, &Target::UpTo(path.to_vec(), Event::Return)))
    }

    fn walking(&self, from: Stepper, target: &Target) -> Seeking {
        Seeking {
            walk: Walk::new(&self.cache, from, target.clone()),
        }
    }
}

/// A seek that is under way.
#[derive(Debug)]
pub struct Seeking {
    walk: Walk,
}

impl Seeking {
    /// Seeks until `progress` cancels. A later call then goes on from there, and no work is lost.
    ///
    /// `progress` is told the [`work`](Self::work) so far, at most some milliseconds apart.
    pub fn run_while(
        &mut self,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Stepper, SeekError> {
        loop {
            while self.walk.advance() {
                if progress(self.walk.work).is_break() {
                    return Err(SeekError::Cancelled);
                }
            }
            let Walk { moment, target, .. } = &self.walk;
            let (steps, solutions) = (moment.counters.steps, moment.counters.solutions);
            match target {
                // Which solution is the last, and what does exist, is known only at the end.
                Target::LastSolution => self.walk.turn_to(Target::Solution(solutions.max(1))),
                Target::Solution(0) => self.walk.turn_to(Target::Solution(u128::MAX)),
                Target::Step(_) | Target::Solution(_) if target.locate(moment).is_ne() => {
                    return Err(SeekError::OutOfRange { steps, solutions });
                }
                _ => return Ok(moment.clone()),
            }
        }
    }

    /// A true moment on the way to the target.
    pub fn moment(&self) -> &Stepper {
        &self.walk.moment
    }

    /// The time spent so far, in checks: each takes a few nanoseconds.
    pub fn work(&self) -> u64 {
        self.walk.work
    }
}
