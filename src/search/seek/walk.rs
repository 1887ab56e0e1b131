//! The way to a goal: steps, and a skip over each call that does not hold the goal.

use std::cmp::Ordering;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::course::{Course, Effort};
use super::gauge::Gauge;
use super::goal::Goal;
use super::subtrees::Subtrees;
use super::target::{Progress, SeekError};
use crate::board::MAX_N;
use crate::search::frame::{Counters, Event};
use crate::search::stepper::Stepper;

#[derive(Debug)]
pub(super) struct Walk {
    pub moment: Stepper,
    pub goal: Goal,
    subtrees: Arc<Subtrees>,
    /// Where the walk began, seen from the goal.
    side: Ordering,
    gauge: Gauge,
    effort: Effort,
    /// The depth of the innermost call that has proved to hold the goal.
    within: usize,
    /// For each open call that the walk has entered, the counters at that edge.
    entered: [Option<Counters>; MAX_N + 1],
}

impl Walk {
    pub fn new(subtrees: &Arc<Subtrees>, moment: Stepper, goal: Goal) -> Self {
        Self {
            subtrees: Arc::clone(subtrees),
            side: goal.locate(&moment),
            gauge: Gauge::new(moment.counters()),
            effort: Effort::default(),
            within: 0,
            entered: [None; MAX_N + 1],
            moment,
            goal,
        }
    }

    /// Begins at `from`, or at step 0 if that is nearer or `from` belongs to another search.
    pub fn by_nearer_way(subtrees: &Arc<Subtrees>, from: &Stepper, goal: Goal) -> Self {
        let search = subtrees.search();
        if from.search() != search || goal.is_nearer_the_start(from) {
            Self::new(subtrees, Stepper::new(search), goal)
        } else {
            Self::new(subtrees, from.clone(), goal)
        }
    }

    pub fn turn_to(&mut self, goal: Goal) {
        *self = Self::by_nearer_way(&self.subtrees, &self.moment, goal);
    }

    pub fn work(&self) -> u64 {
        self.effort.calls
    }

    fn is_forwards(&self) -> bool {
        self.side == Ordering::Less
    }

    /// Walks to the last moment that is not past the goal.
    pub fn run_while(
        &mut self,
        mut progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<(), SeekError> {
        let (near_edge, far_edge) = if self.is_forwards() {
            (Event::Call, Event::Return)
        } else {
            (Event::Return, Event::Call)
        };
        while self.side != Ordering::Equal && self.goal.locate(&self.moment) == self.side {
            let event = self.moment.running().map(|frame| frame.event);
            if event == Some(near_edge) {
                let size = self.size_of_call(&mut progress)?;
                if self.skip_or_enter(size) {
                    continue;
                }
            } else if event == Some(far_edge) {
                self.leave();
            }
            if !self.take_step() {
                break;
            }
        }
        if self.goal.locate(&self.moment) == Ordering::Greater {
            self.moment.step_back();
        }
        Ok(())
    }

    /// Returns `false` at either end of the search.
    fn take_step(&mut self) -> bool {
        if self.is_forwards() {
            self.moment.step().is_some()
        } else {
            self.moment.step_back().is_some()
        }
    }

    /// The steps of the running call, unless it is too large to count at once.
    fn size_of_call(
        &mut self,
        mut progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Option<Counters>, SeekError> {
        let moment = &self.moment;
        let course = Course {
            is_forwards: self.is_forwards(),
            within: self.goal.shared_depth(moment).max(self.within),
            distance: self.goal.distance(moment),
        };
        let report = |work: u64| {
            let share = self.gauge.share(moment, &self.goal, work);
            progress(Progress {
                moment,
                work,
                share,
            })
        };
        let path = moment.queens();
        match self.subtrees.size(&path, course, &mut self.effort, report) {
            ControlFlow::Continue(size) => Ok(size),
            ControlFlow::Break(()) => Err(SeekError::Cancelled),
        }
    }

    /// Skips the running call if its size is known and that does not pass the goal.
    fn skip_or_enter(&mut self, size: Option<Counters>) -> bool {
        let depth = self.moment.depth();
        if let Some(size) = size {
            let mut beyond = self.moment.clone();
            beyond.skip(size);
            if self.goal.locate(&beyond) != self.side.reverse() {
                self.moment = beyond;
                self.entered[depth] = None;
                return true;
            }
            self.within = depth;
        }
        self.entered[depth] = Some(self.moment.counters());
        false
    }

    /// A call that was crossed piece by piece is known from now on.
    fn leave(&mut self) {
        if let Some(at_entry) = self.entered[self.moment.depth()].take() {
            let size = whole_call(at_entry, self.moment.counters());
            self.subtrees.remember(&self.moment.queens(), size);
        }
    }
}

/// The steps of a call, from the counters at its two edges.
pub(super) fn whole_call(one_edge: Counters, other_edge: Counters) -> Counters {
    let mut size = one_edge.zip(other_edge, u128::abs_diff);
    size.add_step(Event::Call);
    size
}
