//! The whole search from afar, for the timeline: its totals, and where its solutions lie.

use std::sync::Arc;

use queens::{Counters, Search, Seeker, Stepper, Target};

use super::task::{Task, Waker};
use crate::model::{is_quick, pruned_calls};
use crate::text::numbers;

/// Up to this many solutions are located one by one. More are counted between as many evenly spaced steps.
const MARKS: u128 = 512;

/// Steps, in order, each with the number of solutions found by then.
type Marks = Vec<(f64, f64)>;

pub struct Survey {
    /// Exact, once they are counted.
    pub totals: Option<Counters>,
    estimated_steps: f64,
    marks: Marks,
    task: Option<Task<Option<Marks>, Counters>>,
}

impl Survey {
    /// Starts counting, unless that would take more than seconds.
    pub fn new(search: &Search, seeker: &Arc<Seeker>, waker: &Waker) -> Self {
        let tiny = pruned_calls(search.puzzle(), search.orientation())
            < if search.bug().is_some() {
                200.0
            } else {
                3000.0
            };
        let (seeker, start) = (Arc::clone(seeker), Stepper::new(search));
        let task = is_quick(search).then(|| {
            Task::start(waker, tiny, move |link| {
                let totals = seeker
                    .seek_from(&start, &Target::End, |_| link.keep_going())
                    .ok()?
                    .counters();
                link.report(totals);
                let targets: Vec<Target> = match totals.solutions {
                    0..=MARKS => (1..=totals.solutions).map(Target::Solution).collect(),
                    _ => (0..=MARKS)
                        .map(|mark| Target::Step(totals.steps * mark / MARKS))
                        .collect(),
                };
                let mut moment = start;
                let locate = |target: Target| {
                    link.keep_going().continue_value()?;
                    moment = seeker
                        .seek_from(&moment, &target, |_| link.keep_going())
                        .ok()?;
                    Some((
                        moment.counters().steps as f64,
                        moment.counters().solutions as f64,
                    ))
                };
                targets.into_iter().map(locate).collect()
            })
        });
        let estimated_steps = search.estimate(&[]).map_or(1.0, |size| size.steps);
        let mut survey = Self {
            totals: None,
            estimated_steps,
            marks: Vec::new(),
            task,
        };
        survey.poll();
        survey
    }

    pub fn poll(&mut self) {
        let marks = self.task.as_ref().and_then(Task::result);
        self.totals = self.task.as_ref().and_then(Task::news).or(self.totals);
        if let Some(marks) = marks {
            (self.marks, self.task) = (marks.unwrap_or_default(), None);
        }
    }

    pub fn is_counting(&self) -> bool {
        self.task.is_some()
    }

    /// The number of steps: exact if it is known, else estimated.
    pub fn steps(&self) -> f64 {
        self.totals
            .map_or(self.estimated_steps, |totals| totals.steps as f64)
    }

    /// The same as text, marked if it is an estimate.
    pub fn describe_steps(&self) -> String {
        self.totals.map_or_else(
            || numbers::estimated(self.estimated_steps),
            |totals| numbers::grouped(totals.steps),
        )
    }

    /// Whether there are so many solutions that only their density is known.
    pub fn is_dense(&self) -> bool {
        self.totals.is_some_and(|totals| totals.solutions > MARKS)
    }

    /// How many solutions have been found by this step.
    pub fn solutions_by(&self, step: f64) -> f64 {
        let next = self.marks.partition_point(|&(mark, _)| mark <= step);
        let (start, found) = next
            .checked_sub(1)
            .map_or((0.0, 0.0), |last| self.marks[last]);
        match self.marks.get(next) {
            Some(&(end, later)) if self.is_dense() && step > start => {
                found + (later - found) * (step - start) / (end - start)
            }
            _ => found,
        }
    }
}
