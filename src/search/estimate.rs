//! The size of a search that is too large to count, by Knuth's random probes.

use super::seek::permutations;
use crate::count::{Node, choices};
use crate::{Algorithm, Search, Stepper};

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
    /// Estimates the call at `path` in about a millisecond, the same on every run; `None` if there is no such call.
    ///
    /// The empty path gives the whole search. A bug is ignored, and `permute` has a formula instead of probes.
    pub fn estimate(&self, path: &[usize]) -> Option<Estimate> {
        Stepper::at_call(self, path)?;
        if self.algorithm() == Algorithm::Permute {
            let size = permutations(self, path.len(), 0);
            return Some(Estimate {
                calls: size.calls as f64,
                steps: size.steps as f64,
            });
        }
        let calls = self
            .node_at(path.iter().copied())
            .map_or(1.0, |node| probe(self.allowed(), node, 4000));
        // Each call has a return and, in its caller, a remove; full boards are too rare to matter.
        let tests_per_call = if self.algorithm() == Algorithm::Bits {
            1
        } else {
            self.n()
        };
        Some(Estimate {
            calls,
            steps: calls * (3 + tests_per_call) as f64,
        })
    }
}

/// The calls of the pruned search at and beneath `start`, from the mean of some random walks to a dead end.
///
/// A walk that finds `k` free squares in a row stands for `k` times as many calls from there on.
pub(crate) fn probe(allowed: &[u32], start: Node, walks: u32) -> f64 {
    let mut random = u64::from(start.columns) << 32
        ^ u64::from(start.diagonals) << 16
        ^ u64::from(start.antidiagonals);
    let mut total = 0.0;
    for _ in 0..walks {
        let (mut node, mut weight) = (start, 1.0);
        for allowed in &allowed[start.depth()..] {
            let free = allowed & !node.attacked();
            random = random
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            let pick = ((random >> 32) * u64::from(free.count_ones())) >> 32;
            let Some(choice) = choices(free).nth(pick as usize) else {
                break;
            };
            weight *= f64::from(free.count_ones());
            total += weight;
            node = node.child(choice);
        }
    }
    1.0 + total / f64::from(walks)
}
