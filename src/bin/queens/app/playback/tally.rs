//! The checks of a run that keeps no count of them. They follow from no formula, so the steps are
//! played.

use std::task::{Poll, ready};

use crate::job::{Budget, Job, Runner, Task};
use crate::run::{MOST_PLAYED, Run, WORK_OF_A_STEP};

/// A moment is kept every so many steps, so that going back is quick too.
const KEPT_EVERY: u128 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checks {
    Known(u128),
    Counting,
    TooMany,
}

/// A moment, and the checks up to it.
#[derive(Clone)]
struct Subtotal {
    run: Box<dyn Run>,
    checks: u128,
}

pub struct Tally {
    /// At every multiple of [`KEPT_EVERY`], as far as the count has been.
    kept: Vec<Subtotal>,
    latest: Subtotal,
    task: Option<Task<Adding>>,
    /// The step that the task counts to.
    goal: u128,
}

impl Tally {
    /// `start` is the run at step 0.
    pub fn new(start: &dyn Run) -> Self {
        let run = start.fork();
        let latest = Subtotal { run, checks: 0 };
        Self {
            kept: vec![latest.clone()],
            latest,
            task: None,
            goal: 0,
        }
    }

    pub fn at(&self, step: u128) -> Checks {
        if self.latest.run.steps() == step {
            Checks::Known(self.latest.checks)
        } else if step > MOST_PLAYED {
            Checks::TooMany
        } else {
            Checks::Counting
        }
    }

    pub fn is_counting(&self) -> bool {
        self.task.is_some()
    }

    /// Takes in what has been counted, and counts on to this step.
    pub fn follow(&mut self, step: u128, runner: &Runner) {
        self.take_in();
        if self.goal > step || step > MOST_PLAYED {
            self.task = None;
        }
        if self.task.is_none() && self.at(step) == Checks::Counting {
            let nearest = ((step / KEPT_EVERY) as usize).min(self.kept.len() - 1);
            let adding = Adding {
                now: self.kept[nearest].clone(),
                goal: step,
                passed: Vec::new(),
            };
            self.goal = step;
            self.task = Some(Task::start(adding, runner));
            self.take_in();
        }
    }

    fn take_in(&mut self) {
        if let Some((latest, passed)) = Task::finish(&mut self.task) {
            self.latest = latest;
            self.kept.extend(passed);
        }
    }
}

struct Adding {
    now: Subtotal,
    goal: u128,
    /// The moments to keep.
    passed: Vec<Subtotal>,
}

impl Job for Adding {
    type Output = (Subtotal, Vec<Subtotal>);
    type Progress = ();

    fn advance(&mut self, budget: &mut Budget) -> Poll<Self::Output> {
        while self.now.run.steps() < self.goal {
            ready!(budget.take(WORK_OF_A_STEP));
            if !self.now.run.step() {
                break;
            }
            self.now.checks += u128::from(self.now.run.checks_of_step());
            if self.now.run.steps().is_multiple_of(KEPT_EVERY) {
                self.passed.push(self.now.clone());
            }
        }
        Poll::Ready((self.now.clone(), std::mem::take(&mut self.passed)))
    }
}
