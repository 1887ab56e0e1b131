//! The size of a search that is too large to count, by Knuth's random probes.

use super::formulas::permutations;
use super::rules::{Algorithm, Search};
use super::stepper::Stepper;
use crate::count::{Node, choices};

/// The random walks behind one estimate.
const WALKS: u32 = 4000;

/// The approximate size of a call with everything beneath it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// About how many calls are made.
    pub calls: f64,
    /// About how many steps are taken.
    pub steps: f64,
}

impl Search {
    /// Estimates the call at `path` in about a millisecond, the same on every run; `None` if there
    /// is no such call.
    ///
    /// The empty path gives the whole search. A bug is ignored, and `permute` has a formula instead
    /// of probes.
    pub fn estimate(&self, path: &[usize]) -> Option<Estimate> {
        Stepper::at_call(self, path)?;
        if self.algorithm() == Algorithm::Permute {
            let exact = permutations(self, path.len(), 0);
            return Some(Estimate {
                calls: exact.calls as f64,
                steps: exact.steps as f64,
            });
        }
        let calls = match self.node_at(path.iter().copied()) {
            Some(node) => probe(self.allowed(), node, WALKS),
            None => 1.0,
        };
        let tests = if self.visits_every_square() {
            self.n()
        } else {
            1
        };
        // Each call has a return and, in its caller, a remove; full boards are too rare to matter.
        let steps = calls * (3 + tests) as f64;
        Some(Estimate { calls, steps })
    }
}

/// The calls of the pruned search at and beneath `start`, from the mean of some random walks to a
/// dead end.
///
/// A walk that finds `k` free squares in a row stands for `k` times as many calls from there on.
pub(super) fn probe(allowed: &[u32], start: Node, walks: u32) -> f64 {
    let mut dice = Dice::seeded_by(start);
    let mut total = 0.0;
    for _ in 0..walks {
        let mut node = start;
        let mut weight = 1.0;
        for allowed in &allowed[start.depth()..] {
            let free = allowed & !node.attacked();
            let pick = dice.below(free.count_ones());
            let Some(choice) = choices(free).nth(pick) else {
                break;
            };
            weight *= f64::from(free.count_ones());
            total += weight;
            node = node.child(choice);
        }
    }
    1.0 + total / f64::from(walks)
}

/// A linear congruential generator, with the constants of Knuth's MMIX.
pub(crate) struct Dice(u64);

impl Dice {
    const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
    const INCREMENT: u64 = 1_442_695_040_888_963_407;

    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn seeded_by(node: Node) -> Self {
        let columns = u64::from(node.columns) << 32;
        let diagonals = u64::from(node.diagonals) << 16;
        Self(columns ^ diagonals ^ u64::from(node.antidiagonals))
    }

    pub fn below(&mut self, bound: u32) -> usize {
        let product = self.0.wrapping_mul(Self::MULTIPLIER);
        self.0 = product.wrapping_add(Self::INCREMENT);
        let fraction = self.0 >> 32;
        ((fraction * u64::from(bound)) >> 32) as usize
    }
}
