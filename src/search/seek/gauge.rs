//! Estimating the share of a seek that is done.

use std::sync::OnceLock;

use super::goal::Goal;
use crate::search::frame::Counters;
use crate::search::rules::Search;
use crate::search::stepper::Stepper;

/// Seeks shorter than this many calls are over before anyone could read an estimate.
const LONG: u64 = 20_000_000;

#[derive(Debug)]
pub(super) struct Gauge {
    origin: Counters,
    /// The step at which the counting should end, worked out once the seek has proved long.
    last_counted_step: OnceLock<Option<f64>>,
}

impl Gauge {
    pub fn new(origin: Counters) -> Self {
        Self {
            origin,
            last_counted_step: OnceLock::new(),
        }
    }

    pub fn share(&self, moment: &Stepper, goal: &Goal, work: u64) -> Option<f64> {
        if work < LONG {
            return None;
        }
        let origin = self.origin;
        let now = moment.counters();
        if let Goal::Solution(solution) = goal {
            let done = now.solutions.abs_diff(origin.solutions);
            let whole = solution.abs_diff(origin.solutions);
            return proper_share(done as f64, whole as f64);
        }
        let first = origin.steps as f64;
        let estimate = || last_counted_step(moment.search(), first, goal);
        let last = (*self.last_counted_step.get_or_init(estimate))?;
        let done = now.steps.abs_diff(origin.steps);
        proper_share(done as f64, (last - first).abs())
    }
}

/// Nothing done says nothing of the time left, and all of it done shows the estimate to be wrong.
fn proper_share(done: f64, whole: f64) -> Option<f64> {
    (0.0 < done && done < whole).then(|| done / whole)
}

fn last_counted_step(search: &Search, first: f64, goal: &Goal) -> Option<f64> {
    let total = search.estimate(&[])?.steps;
    let last = if let Goal::Step(step) = goal {
        *step as f64
    } else {
        let path = goal.returning_call()?;
        let call = search.estimate(&path)?;
        first + call.steps
    };
    // The second half of a plain board mirrors the first, so it is known by then.
    let middle = total * search.n().div_ceil(2) as f64 / search.n() as f64;
    if search.puzzle().is_plain() && first < middle {
        Some(last.min(middle))
    } else {
        Some(last.min(total))
    }
}
