//! What can be said of a search's length before it is counted.

use queens::{Algorithm, Puzzle, Search};

use crate::geometry::Axis;
use crate::program::Program;
use crate::run::interface::Extent;
use crate::run::target::Target;
use crate::text::{Message, msg, numbers};

/// Counting takes a second or two for a search of this many calls.
const QUICK_CALLS: f64 = 1e10;

/// Whether the whole search can be counted within seconds: N = 17 on the plain board, and more with
/// given queens. For every program, counting costs what the pruned search does.
pub fn is_quick(puzzle: &Puzzle, axis: Axis) -> bool {
    let pruned = Search::new(puzzle.clone(), Algorithm::Bits, axis.into());
    let estimate = pruned.ok().and_then(|search| search.estimate(&[]));
    estimate.is_none_or(|estimate| estimate.calls < QUICK_CALLS)
}

pub fn of(search: &Search, stops_at_first: bool) -> Extent {
    let is_quick = is_quick(search.puzzle(), search.orientation().into());
    if stops_at_first {
        // Every plain board's first solution is found within seconds.
        let is_quick = is_quick || search.puzzle().is_plain();
        let steps = None;
        return Extent { steps, is_quick };
    }
    let steps = search.estimate(&[]).map(|size| size.steps);
    Extent { steps, is_quick }
}

/// Refuses solution 0, and a number beyond even the search that tries every permutation.
pub fn refuse_impossible(
    program: Program,
    n: usize,
    extent: impl Fn() -> Extent,
    target: &Target,
) -> Result<(), Message> {
    let n = n as u128;
    let boards: u128 = (1..=n).product();
    let calls = (1..=n).fold(1, |below, choices| 1 + choices * below);
    let tests = n * (calls - boards);
    // Each call returns, and each but the first is followed by a backtrack.
    let steps = 3 * calls - 1 + boards + tests;
    match *target {
        Target::Step(step) if step > steps && !extent().is_quick => {
            let last = match extent().steps {
                None => return Ok(()),
                Some(estimate) if program.prunes() => numbers::estimated(estimate),
                Some(_) => numbers::grouped(steps),
            };
            Err(msg!(error.no_step, step, last))
        }
        Target::Solution(solution) if !(1..=boards).contains(&solution) && !extent().is_quick => {
            Err(msg!(error.no_solution_uncounted, solution, most = boards))
        }
        _ => Ok(()),
    }
}
