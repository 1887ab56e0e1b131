//! Reaching any moment without playing the steps before it.
//!
//! A seek is the stepper with one short cut: at the edge of a call whose steps are known, and which does not hold the
//! target, it skips to the other edge. Calls too large to count at once are entered, so a near target is cheap.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use super::{Counters, Event, Frame, MAX_N, Search, Stepper};
use crate::count::{Course, Effort, Kernel, Subtrees};

/// A moment to seek.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// The step with this number. Step 0 is the moment before the first call.
    Step(u128),
    /// The solution step with this number, counted from 1.
    Solution(u128),
    /// The call step of the call at this path.
    Call(Vec<usize>),
    /// The return step of the call at this path.
    Return(Vec<usize>),
    /// The last moment that is no further through the tree than this stack of another algorithm's frames.
    Alongside(Vec<Frame>),
    /// The last step.
    End,
}

/// Why a seek did not reach its [`Target`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeekError {
    /// There is no such step or solution.
    #[error("the search has {steps} steps and {solutions} solutions")]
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
        Self { subtrees: Subtrees::new(search, kernel) }
    }

    /// The moment at `target`, exactly as if every step had been played.
    pub fn seek(&self, target: &Target) -> Result<Stepper, SeekError> {
        self.seek_from(&Stepper::new(self.search()), target, |_| ControlFlow::Continue(()))
    }

    /// Like [`seek`](Self::seek), but starts at `from` when that is nearer than step 0 and belongs to this search.
    ///
    /// `progress` is called before each stretch of counting, some milliseconds apart, and may cancel the seek.
    pub fn seek_from(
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
        let moment =
            self.walk(if starts_afresh { Stepper::new(self.search()) } else { from.clone() }, &goal, progress)?;
        if matches!(goal, Goal::Step(_) | Goal::Solution(_)) && goal.locate(&moment).is_ne() {
            let Counters { steps, solutions, .. } = moment.counters();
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
        let (near_edge, far_edge) = if forwards { (Event::Call, Event::Return) } else { (Event::Return, Event::Call) };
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
                    let size = self.subtrees.size(&moment.queens(), course, &mut effort, |work| {
                        progress(Progress { moment: &moment, work, share: gauge.share(&moment, goal, work) })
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
                        self.subtrees.remember(&moment.queens(), whole_call(entry, moment.counters()));
                    }
                }
                _ => {}
            }
            if (if forwards { moment.step() } else { moment.step_back() }).is_none() {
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

/// A target as something that any moment can be compared with.
enum Goal {
    Step(u128),
    Solution(u128),
    /// The [`rank`] of each frame. Moments of every algorithm sort by it in the order they happen.
    Place(Vec<usize>),
}

/// A frame's place among everything that a frame of its depth can be doing.
fn rank(event: Event, waiting: bool) -> usize {
    match event {
        Event::Call => 0,
        Event::Place(choice) if waiting => 3 * choice + 2,
        Event::Reject(choice) | Event::Place(choice) => 3 * choice + 1,
        Event::Remove(choice) => 3 * choice + 3,
        Event::Solution | Event::Invalid => 3 * MAX_N + 1,
        Event::Return => 3 * MAX_N + 2,
    }
}

fn ranks(stack: &[Frame]) -> impl Iterator<Item = usize> {
    stack.iter().map(|frame| rank(frame.event, frame.depth + 1 < stack.len()))
}

impl Goal {
    fn of(target: &Target) -> Self {
        let inside = |path: &[usize], event: Event| {
            Goal::Place(
                path.iter().map(|&choice| rank(Event::Place(choice), true)).chain([rank(event, false)]).collect(),
            )
        };
        match target {
            Target::Step(step) => Goal::Step(*step),
            // There is no solution 0: like one past the last, it is reported with the totals.
            Target::Solution(0) => Goal::Solution(u128::MAX),
            Target::Solution(solution) => Goal::Solution(*solution),
            Target::Call(path) => inside(path, Event::Call),
            Target::Return(path) => inside(path, Event::Return),
            Target::Alongside(stack) => Goal::Place(ranks(stack).collect()),
            Target::End => inside(&[], Event::Return),
        }
    }

    /// Whether the moment comes before the goal, is the goal, or comes after it.
    fn locate(&self, moment: &Stepper) -> Ordering {
        match self {
            Goal::Step(step) => moment.counters().steps.cmp(step),
            Goal::Solution(solution) => {
                let just_found = moment.running().is_some_and(|frame| frame.event == Event::Solution);
                moment.counters().solutions.cmp(solution).then(if just_found {
                    Ordering::Equal
                } else {
                    Ordering::Greater
                })
            }
            Goal::Place(place) => ranks(moment.frames()).cmp(place.iter().copied()),
        }
    }

    /// The depth of the innermost call that visibly holds both the moment and the goal.
    fn shared_depth(&self, moment: &Stepper) -> usize {
        let Goal::Place(place) = self else { return 0 };
        ranks(moment.frames()).zip(place).take_while(|(here, there)| here == *there).count()
    }

    /// The steps and the solutions up to the goal, as a [`Course`] has them.
    fn distance(&self, moment: &Stepper) -> [u64; 2] {
        let between = |goal: u128, now: u128| u64::try_from(goal.abs_diff(now)).unwrap_or(u64::MAX).saturating_add(1);
        match *self {
            Goal::Step(step) => [between(step, moment.counters().steps), u64::MAX],
            Goal::Solution(solution) => [u64::MAX, between(solution, moment.counters().solutions)],
            Goal::Place(_) => [u64::MAX; 2],
        }
    }

    fn is_nearer_the_start(&self, moment: &Stepper) -> bool {
        match self {
            Goal::Step(step) => *step < moment.counters().steps / 2,
            Goal::Solution(solution) => *solution < moment.counters().solutions / 2,
            Goal::Place(place) => place.len() <= 1 && self.locate(moment).is_gt(),
        }
    }
}

/// Estimates the share of a seek that is done.
struct Gauge {
    origin: Counters,
    /// The step at which the counting should end, worked out once the seek has proved long.
    last_counted_step: Option<Option<f64>>,
}

impl Gauge {
    /// Seeks shorter than this many calls are over before anyone could read an estimate.
    const LONG: u64 = 20_000_000;

    fn new(origin: Counters) -> Self {
        Self { origin, last_counted_step: None }
    }

    fn share(&mut self, moment: &Stepper, goal: &Goal, work: u64) -> Option<f64> {
        if work < Self::LONG {
            return None;
        }
        let (start, now) = (self.origin, moment.counters());
        let (done, whole) = if let Goal::Solution(solution) = goal {
            (now.solutions.abs_diff(start.solutions) as f64, solution.abs_diff(start.solutions) as f64)
        } else {
            let end = (*self.last_counted_step.get_or_insert_with(|| last_counted_step(start, moment, goal)))?;
            (now.steps.abs_diff(start.steps) as f64, (end - start.steps as f64).abs())
        };
        (done > 0.0 && done < whole).then(|| done / whole)
    }
}

fn last_counted_step(start: Counters, moment: &Stepper, goal: &Goal) -> Option<f64> {
    let search = moment.search();
    let total = search.estimate(&[])?.steps;
    let end = match goal {
        Goal::Step(step) => total.min(*step as f64),
        Goal::Place(place) if place.last() == Some(&rank(Event::Return, false)) => {
            let path: Vec<usize> = place[..place.len() - 1].iter().map(|rank| rank / 3).collect();
            total.min(start.steps as f64 + search.estimate(&path)?.steps)
        }
        _ => return None,
    };
    // The second half of a plain board mirrors the first, so it is known by then.
    let middle = total * search.n().div_ceil(2) as f64 / search.n() as f64;
    Some(if search.puzzle().is_plain() && (start.steps as f64) < middle { end.min(middle) } else { end })
}
