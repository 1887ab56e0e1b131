//! Reaching any moment without playing the steps before it.
//!
//! A seek is the stepper with one short cut: at the edge of a call whose steps are known, and which does not hold the
//! target, it skips to the other edge. Calls too large to count at once are entered, so a near target is cheap.

mod cache;
mod gauge;
mod goal;
mod subtrees;

use std::ops::ControlFlow;

use gauge::Gauge;
use goal::Goal;
pub(super) use subtrees::permutations;
use subtrees::{Course, Effort, Subtrees};

use super::{Counters, Event, Frame, Search, Stepper};
use crate::{Kernel, MAX_N};

/// A moment to seek.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// The step with this number. Step 0 is the moment before the first call.
    Step(u128),
    /// The solution step with this number, counted from 1.
    Solution(u128),
    /// The solution step that comes last.
    LastSolution,
    /// The call step of the call at this path.
    Call(Vec<usize>),
    /// The return step of the call at this path.
    Return(Vec<usize>),
    /// The last moment that is no further through the tree than this moment of another algorithm.
    Alongside(Box<Stepper>),
    /// The last step.
    End,
}

/// Why a seek did not reach its [`Target`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeekError {
    /// There is no such step or solution.
    #[error("the search has {steps} steps and {solutions} solutions")]
    #[non_exhaustive]
    OutOfRange {
        /// The steps of the whole search.
        steps: u128,
        /// The solutions of the whole search.
        solutions: u128,
    },
    /// The search makes no call at that path.
    #[error("the search makes no such call")]
    NoSuchCall,
    /// The progress callback asked to stop.
    #[error("cancelled")]
    Cancelled,
}

/// How far a seek has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// A true moment on the way to the target.
    pub moment: &'a Stepper,
    /// The calls counted so far, which measures the time spent.
    pub work: u64,
    /// An estimate of the share of the work that is done, where there is one.
    pub share: Option<f64>,
}

/// Seeks within one [`Search`], remembering the sizes of calls in a few megabytes at most.
///
/// Threads may share one. Long seeks run on rayon's current thread pool.
#[derive(Debug)]
pub struct Seeker {
    subtrees: Subtrees,
}

impl Seeker {
    /// A seeker that counts with the fastest kernel of this processor.
    pub fn new(search: &Search) -> Self {
        Self::with_kernel(search, Kernel::fastest())
    }

    /// A seeker that counts with this kernel.
    pub fn with_kernel(search: &Search, kernel: Kernel) -> Self {
        Self {
            subtrees: Subtrees::new(search, kernel),
        }
    }

    /// The moment at `target`, exactly as if every step had been played.
    pub fn seek(&self, target: &Target) -> Result<Stepper, SeekError> {
        self.seek_from(&Stepper::new(self.search()), target, |_| {
            ControlFlow::Continue(())
        })
    }

    /// Like [`seek`](Self::seek), but starts at `from` when that is nearer than step 0 and belongs to this search.
    ///
    /// `progress` is called before each stretch of counting, some milliseconds apart, and may cancel the seek.
    pub fn seek_from(
        &self,
        from: &Stepper,
        target: &Target,
        mut progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Stepper, SeekError> {
        if *target != Target::LastSolution {
            return self.reach(from, target, progress);
        }
        let end = self.reach(from, &Target::End, &mut progress)?;
        self.reach(&end, &Target::Solution(end.counters().solutions), progress)
    }

    fn reach(
        &self,
        from: &Stepper,
        target: &Target,
        progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Stepper, SeekError> {
        if let Target::Call(path) | Target::Return(path) = target {
            Stepper::at_call(self.search(), path).ok_or(SeekError::NoSuchCall)?;
        }
        let goal = Goal::of(target);
        let starts_afresh = from.search() != self.search() || goal.is_nearer_the_start(from);
        let moment = self.walk(
            if starts_afresh {
                Stepper::new(self.search())
            } else {
                from.clone()
            },
            &goal,
            progress,
        )?;
        if matches!(goal, Goal::Step(_) | Goal::Solution(_)) && goal.locate(&moment).is_ne() {
            let Counters {
                steps, solutions, ..
            } = moment.counters();
            return Err(SeekError::OutOfRange { steps, solutions });
        }
        Ok(moment)
    }

    /// The steps of the call at `path`, from its call to its return. The empty path gives the whole search.
    pub fn measure(
        &self,
        path: &[usize],
        progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Counters, SeekError> {
        let entry = Stepper::at_call(self.search(), path).ok_or(SeekError::NoSuchCall)?;
        let before = entry.counters();
        let exit = self.walk(entry, &Goal::of(&Target::Return(path.to_vec())), progress)?;
        Ok(whole_call(before, exit.counters()))
    }

    fn search(&self) -> &Search {
        self.subtrees.search()
    }

    /// Walks to the last moment that is not past the goal.
    fn walk(
        &self,
        mut moment: Stepper,
        goal: &Goal,
        mut progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Stepper, SeekError> {
        let side = goal.locate(&moment);
        let forwards = side.is_lt();
        let (near_edge, far_edge) = if forwards {
            (Event::Call, Event::Return)
        } else {
            (Event::Return, Event::Call)
        };
        let mut gauge = Gauge::new(moment.counters());
        let mut effort = Effort::default();
        let mut within = 0;
        let mut entered: [Option<Counters>; MAX_N + 1] = [None; MAX_N + 1];
        while side.is_ne() && goal.locate(&moment) == side {
            match moment.running() {
                Some(Frame { depth, event }) if event == near_edge => {
                    let course = Course {
                        forwards,
                        within: goal.shared_depth(&moment).max(within),
                        distance: goal.distance(&moment),
                    };
                    let size = self
                        .subtrees
                        .size(&moment.queens(), course, &mut effort, |work| {
                            progress(Progress {
                                moment: &moment,
                                work,
                                share: gauge.share(&moment, goal, work),
                            })
                        });
                    entered[depth] = Some(moment.counters());
                    if let Some(size) = size.continue_value().ok_or(SeekError::Cancelled)? {
                        let mut beyond = moment.clone();
                        beyond.skip(size);
                        if goal.locate(&beyond) != side.reverse() {
                            (moment, entered[depth]) = (beyond, None);
                            continue;
                        }
                        within = depth;
                    }
                }
                Some(Frame { depth, event }) if event == far_edge => {
                    if let Some(entry) = entered[depth].take() {
                        self.subtrees
                            .remember(&moment.queens(), whole_call(entry, moment.counters()));
                    }
                }
                _ => {}
            }
            if (if forwards {
                moment.step()
            } else {
                moment.step_back()
            })
            .is_none()
            {
                break;
            }
        }
        if goal.locate(&moment).is_gt() {
            moment.step_back();
        }
        Ok(moment)
    }
}

/// The steps of a call, from the counters at its two edges.
fn whole_call(one_edge: Counters, other_edge: Counters) -> Counters {
    let mut size = one_edge.zip(other_edge, u128::abs_diff);
    size.tally(Event::Call, |count| *count += 1);
    size
}
