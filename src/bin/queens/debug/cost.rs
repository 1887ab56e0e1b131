//! What a right program's search costs, beside ours on the same task.

use std::task::Poll;

use strum::VariantArray;

use super::judge::Extent;
use super::reading::Search;
use crate::job::{Budget, Job};
use crate::program::Program;
use crate::run::{Setup, Target, plain_board};

/// A few milliseconds. A program of ours that needs more for the same board is left out.
const MOST_WORK: u64 = 2_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// `None` for the learner's.
    pub program: Option<Program>,
    pub tests: u128,
    pub placed: u128,
    pub calls: u128,
}

/// The learner's comes first.
pub fn costs(search: &Search, extent: Extent) -> Vec<Cost> {
    let own = Cost {
        program: None,
        tests: search
            .nodes
            .iter()
            .map(|node| node.attempts.len() as u128)
            .sum(),
        placed: search.nodes.len() as u128 - 1,
        calls: search
            .nodes
            .iter()
            .filter(|node| node.call.is_some())
            .count() as u128,
    };
    let ours = |&program: &Program| {
        let setup = Setup::new(
            plain_board(search.n).ok()?,
            Some(program),
            search.axis,
            None,
        )
        .ok()?;
        let mut seek = setup
            .with_first(extent == Extent::Stopped)
            .start()
            .seek(&Target::End);
        let Poll::Ready(Ok(end)) = seek.advance(&mut Budget::of(MOST_WORK)) else {
            return None;
        };
        let totals = end.counters();
        Some(Cost {
            program: Some(program),
            tests: totals.tests,
            placed: totals.placed,
            calls: totals.calls,
        })
    };
    std::iter::once(own)
        .chain(Program::VARIANTS.iter().filter_map(ours))
        .collect()
}
