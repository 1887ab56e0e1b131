//! The size of a search that is too large to count, by Knuth's random probes.

use super::rules::Search;
use crate::search::Dice;

/// The most random walks behind one estimate.
const WALKS: u32 = 2000;
/// Walks are dear with arc consistency on a large board, so they end after this many checks.
const MOST_CHECKS: u64 = 5_000_000;

/// The approximate size of a call with everything beneath it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// About how many calls are made.
    pub calls: f64,
    /// About how many steps are taken.
    pub steps: f64,
    /// About how many checks are made, which measures the time that counting takes.
    pub checks: f64,
}

impl Search {
    /// Estimates the call at `path` in some milliseconds, the same on every run; `None` if there is
    /// no such call. It is that of the search for all solutions.
    pub fn estimate(&self, path: &[usize]) -> Option<Estimate> {
        let start = self.domains_at(path)?;
        let mut dice = Dice::new(path.len() as u64);
        let (mut calls, mut steps, mut checks) = (0.0, 0.0, 0.0);
        let (mut walks, mut spent) = (0, 0);
        while walks < WALKS && spent < MOST_CHECKS {
            walks += 1;
            let mut domains = start;
            // A choice among `k` squares stands for `k` times as many from there on.
            let mut weight = 1.0;
            loop {
                calls += weight;
                // Its call, its pick or solution, and its return.
                steps += 3.0 * weight;
                let Some(row) = self.pick(&domains) else {
                    break;
                };
                let Some(choice) = domains.of(row).nth(dice.below(domains.size(row))) else {
                    break;
                };
                weight *= f64::from(domains.size(row));
                let consequences = self.infer(domains, row, choice);
                let cost: u64 = consequences.steps.iter().map(|step| step.checks).sum();
                spent += cost;
                checks += weight * cost as f64;
                steps += weight * (2 + consequences.steps.len()) as f64;
                domains = consequences.left;
                if domains.emptied().is_some() {
                    break;
                }
            }
        }
        let walks = f64::from(walks);
        Some(Estimate {
            calls: calls / walks,
            steps: steps / walks,
            checks: checks / walks,
        })
    }
}
