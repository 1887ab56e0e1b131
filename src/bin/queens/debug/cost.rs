//! What a right program's search costs, beside ours on the same task.

use std::task::Poll;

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
    let mut all = vec![own_cost(search)];
    for (program, _) in Program::testing() {
        all.extend(our_cost(program, search, extent));
    }
    all
}

fn own_cost(search: &Search) -> Cost {
    let tests: usize = search.nodes.iter().map(|node| node.attempts.len()).sum();
    let calls = search.nodes.iter().filter(|node| node.call.is_some());
    Cost {
        program: None,
        tests: tests as u128,
        placed: search.nodes.len() as u128 - 1,
        calls: calls.count() as u128,
    }
}

fn our_cost(program: Program, search: &Search, extent: Extent) -> Option<Cost> {
    let board = plain_board(search.n).ok()?;
    let setup = Setup::new(board, Some(program), search.axis, None).ok()?;
    let run = setup.with_first(extent == Extent::Stopped).start();
    let mut seek = run.seek(&Target::End);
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
}
