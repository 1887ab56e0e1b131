//! Estimating the share of a seek that is done.

use super::goal::{Goal, rank};
use crate::{Counters, Event, Stepper};

pub(super) struct Gauge {
    origin: Counters,
    /// The step at which the counting should end, worked out once the seek has proved long.
    last_counted_step: Option<Option<f64>>,
}

impl Gauge {
    /// Seeks shorter than this many calls are over before anyone could read an estimate.
    const LONG: u64 = 20_000_000;

    pub fn new(origin: Counters) -> Self {
        Self {
            origin,
            last_counted_step: None,
        }
    }

    pub fn share(&mut self, moment: &Stepper, goal: &Goal, work: u64) -> Option<f64> {
        if work < Self::LONG {
            return None;
        }
        let (start, now) = (self.origin, moment.counters());
        let (done, whole) = if let Goal::Solution(solution) = goal {
            (
                now.solutions.abs_diff(start.solutions) as f64,
                solution.abs_diff(start.solutions) as f64,
            )
        } else {
            let end = (*self
                .last_counted_step
                .get_or_insert_with(|| last_counted_step(start, moment, goal)))?;
            (
                now.steps.abs_diff(start.steps) as f64,
                (end - start.steps as f64).abs(),
            )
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
            let path: Vec<usize> = place[..place.len() - 1]
                .iter()
                .map(|rank| rank / 3)
                .collect();
            total.min(start.steps as f64 + search.estimate(&path)?.steps)
        }
        _ => return None,
    };
    // The second half of a plain board mirrors the first, so it is known by then.
    let middle = total * search.n().div_ceil(2) as f64 / search.n() as f64;
    Some(
        if search.puzzle().is_plain() && (start.steps as f64) < middle {
            end.min(middle)
        } else {
            end
        },
    )
}
