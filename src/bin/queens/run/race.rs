//! What some searches cost, each to its end.

use std::task::{Poll, ready};

use super::interface::{Run, Seek};
use super::setup::Setup;
use super::target::Target;
use crate::job::{Budget, Job};
use crate::program::cost::{self, Cost, Costing};

/// The most steps whose checks are added up one by one: a few seconds' work, which holds the whole
/// of N = 12.
pub const MOST_PLAYED: u128 = 20_000_000;
/// What one such step costs, in a budget's units.
pub const WORK_OF_A_STEP: u64 = 30;

/// Its progress is the costs that are known, in order.
pub struct Race {
    setups: Vec<Setup>,
    /// Whether to count checks where that takes longer than finding the end.
    adds_up_checks: bool,
    leg: Option<Leg>,
    /// The latest size of the plain board that was walked, and what it cost each program.
    walked: (usize, Vec<Cost>),
    costs: Vec<Cost>,
}

/// The work on one search.
enum Leg {
    Walking(Costing),
    Seeking(Seek),
    Playing(Box<dyn Run>, u128),
}

impl Race {
    pub fn new(setups: Vec<Setup>) -> Self {
        Self {
            setups,
            adds_up_checks: true,
            leg: None,
            walked: (0, Vec::new()),
            costs: Vec::new(),
        }
    }

    pub fn without_checks(mut self) -> Self {
        self.adds_up_checks = false;
        self
    }

    /// Whether one walk of the tree gives this search's cost along with others'.
    fn can_walk(&self, setup: &Setup) -> bool {
        let has_tests = !setup.program().keeps_domains();
        self.adds_up_checks && setup.is_whole() && has_tests && setup.n() <= cost::MAX_N
    }

    fn walked_cost(&self, setup: &Setup) -> Option<Cost> {
        let (n, costs) = &self.walked;
        let own = costs.iter().find(|cost| cost.program == setup.program());
        own.filter(|_| *n == setup.n() && self.can_walk(setup))
            .copied()
    }

    /// Goes on to the end of a leg, which need not be the search's last.
    fn run_leg(&mut self, setup: &Setup, budget: &mut Budget) -> Poll<Option<Cost>> {
        let cost = |run: &dyn Run, checks: Option<u128>| Cost {
            program: setup.program(),
            totals: run.counters(),
            checks,
        };
        if let Some(cost) = self.walked_cost(setup) {
            return Poll::Ready(Some(cost));
        }
        let can_walk = self.can_walk(setup);
        match &mut self.leg {
            None if can_walk => self.leg = Some(Leg::Walking(Costing::new(setup.n()))),
            None => self.leg = Some(Leg::Seeking(setup.start().seek(&Target::End))),
            Some(Leg::Walking(costing)) => {
                self.walked = (setup.n(), ready!(costing.advance(budget)))
            }
            Some(Leg::Seeking(seek)) => {
                let Ok(end) = ready!(seek.advance(budget)) else {
                    unreachable!("every search has an end");
                };
                if end.checks().is_some() || !self.adds_up_checks || end.steps() > MOST_PLAYED {
                    return Poll::Ready(Some(cost(&*end, end.checks())));
                }
                self.leg = Some(Leg::Playing(setup.start(), 0));
            }
            Some(Leg::Playing(run, checks)) => loop {
                ready!(budget.take(WORK_OF_A_STEP));
                if !run.step() {
                    return Poll::Ready(Some(cost(&**run, Some(*checks))));
                }
                *checks += u128::from(run.checks_of_step());
            },
        }
        Poll::Ready(None)
    }
}

impl Job for Race {
    type Output = Vec<Cost>;
    type Progress = Vec<Cost>;

    fn advance(&mut self, budget: &mut Budget) -> Poll<Vec<Cost>> {
        while let Some(setup) = self.setups.get(self.costs.len()).cloned() {
            if let Some(cost) = ready!(self.run_leg(&setup, budget)) {
                self.costs.push(cost);
                self.leg = None;
            }
        }
        Poll::Ready(self.costs.clone())
    }

    fn progress(&self) -> Option<Vec<Cost>> {
        Some(self.costs.clone())
    }
}
