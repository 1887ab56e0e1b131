//! The whole run from afar: its totals, and where its solutions lie.

use std::task::{Poll, ready};

use queens::Counters;

use crate::job::{Budget, Job, Runner, Task};
use crate::run::{Run, Seek, Target};
use crate::text::numbers;

/// Up to this many solutions are located one by one. More are counted between as many evenly spaced
/// steps.
const MILESTONES: u128 = 512;
/// The notches of the timeline.
const NOTCHES: u8 = 50;

#[derive(Clone, Copy, Default)]
struct Milestone {
    step: f64,
    /// How many have been found by then.
    solutions: f64,
}

pub struct Survey {
    /// Exact, once they are counted.
    pub totals: Option<Counters>,
    estimated_steps: Option<f64>,
    milestones: Vec<Milestone>,
    task: Option<Task<Surveying>>,
}

impl Survey {
    /// Starts counting, unless that would take more than seconds.
    pub fn new(run: &dyn Run, runner: &Runner) -> Self {
        let extent = run.extent();
        let start = || Task::start(Surveying::new(run), runner);
        let mut survey = Self {
            totals: None,
            estimated_steps: extent.steps,
            milestones: Vec::new(),
            task: extent.is_quick.then(start),
        };
        survey.poll();
        survey
    }

    pub fn poll(&mut self) {
        if let Some(totals) = self.task.as_ref().and_then(Task::take_progress) {
            self.totals = Some(totals);
        }
        if let Some(findings) = Task::finish(&mut self.task) {
            self.totals = findings.totals;
            self.milestones = findings.milestones;
        }
    }

    pub fn is_counting(&self) -> bool {
        self.task.is_some()
    }

    /// The number of steps: exact if it is known, else estimated if it can be.
    pub fn steps(&self) -> Option<f64> {
        match self.totals {
            Some(totals) => Some(totals.steps as f64),
            None => self.estimated_steps,
        }
    }

    /// The same as text, marked if it is an estimate.
    pub fn describe_steps(&self) -> Option<String> {
        match self.totals {
            Some(totals) => Some(numbers::grouped(totals.steps)),
            None => self.estimated_steps.map(numbers::estimated),
        }
    }

    pub fn at_share(&self, share: f64) -> Target {
        if share >= 1.0 {
            Target::End
        } else {
            Target::Step(self.step_at(share))
        }
    }

    pub fn notch_after(&self, step: u128) -> Target {
        let next = self.notches().find(|&notch| notch > step);
        next.map_or(Target::End, Target::Step)
    }

    pub fn notch_before(&self, step: u128) -> Target {
        let previous = self.notches().rfind(|&notch| notch < step);
        Target::Step(previous.unwrap_or(0))
    }

    fn notches(&self) -> impl DoubleEndedIterator<Item = u128> {
        (0..NOTCHES).map(|notch| self.step_at(f64::from(notch) / f64::from(NOTCHES)))
    }

    fn step_at(&self, share: f64) -> u128 {
        (share * self.steps().unwrap_or_default()).round() as u128
    }

    /// Whether there are so many solutions that only their density is known.
    pub fn is_dense(&self) -> bool {
        let solutions = self.totals.map_or(0, |totals| totals.solutions);
        solutions > MILESTONES
    }

    /// How many solutions have been found by this step.
    pub fn solutions_by(&self, step: f64) -> f64 {
        let passed = self.milestones.partition_point(|stone| stone.step <= step);
        let (before, after) = self.milestones.split_at(passed);
        let last = before.last().copied().unwrap_or_default();
        match after.first() {
            Some(next) if self.is_dense() && step > last.step => {
                let between = next.solutions - last.solutions;
                last.solutions + between * (step - last.step) / (next.step - last.step)
            }
            _ => last.solutions,
        }
    }
}

#[derive(Default)]
struct Findings {
    totals: Option<Counters>,
    milestones: Vec<Milestone>,
}

/// Seeks the end, and then each milestone from the one before.
struct Surveying {
    seek: Seek,
    /// The next is the last.
    targets: Vec<Target>,
    findings: Findings,
}

impl Surveying {
    fn new(run: &dyn Run) -> Self {
        Self {
            seek: run.seek(&Target::End),
            targets: Vec::new(),
            findings: Findings::default(),
        }
    }

    fn plan(&mut self, end: &dyn Run) {
        let totals = end.counters();
        self.findings.totals = Some(totals);
        self.targets = if totals.solutions <= MILESTONES {
            (1..=totals.solutions).rev().map(Target::Solution).collect()
        } else {
            let spaced = |index: u128| Target::Step(totals.steps * index / MILESTONES);
            (0..=MILESTONES).rev().map(spaced).collect()
        };
    }
}

impl Job for Surveying {
    type Output = Findings;
    /// The totals, which are known long before the milestones.
    type Progress = Counters;

    fn advance(&mut self, budget: &mut Budget) -> Poll<Findings> {
        while let Ok(mut landed) = ready!(self.seek.advance(budget)) {
            if self.findings.totals.is_none() {
                self.plan(&*landed);
                landed.rewind();
            } else {
                let counters = landed.counters();
                self.findings.milestones.push(Milestone {
                    step: counters.steps as f64,
                    solutions: counters.solutions as f64,
                });
            }
            match self.targets.pop() {
                Some(target) => self.seek = landed.seek(&target),
                None => break,
            }
        }
        Poll::Ready(std::mem::take(&mut self.findings))
    }

    fn progress(&self) -> Option<Counters> {
        self.findings.totals
    }
}
