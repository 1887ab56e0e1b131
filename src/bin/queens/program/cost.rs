//! How much work the listing of each program that tests squares does on the plain board.

use std::task::{Poll, ready};

use queens::{Counters, Orientation, Puzzle, Search, Seeker, Target};

use super::definition::Definition;
use super::roster::Program;
use super::square_test::SquareTest;
use crate::job::{Budget, Job};

/// Checks are counted square by square, which takes about a second here and six times that for each
/// further N.
pub const MAX_N: usize = 13;
/// A call with this many rows to fill, or fewer, is counted in one piece.
const ROWS_AT_ONCE: usize = 9;
/// What one call costs here, in a budget's units.
const WORK_OF_A_CALL: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub program: Program,
    pub totals: Counters,
    /// Comparisons with an earlier queen, and look-ups of a flag or a mask, up to the first that
    /// rules a square out. `None` if they are too many to count.
    pub checks: Option<u128>,
}

/// Counts the costs of all programs in one walk of the pruned tree.
pub struct Costing {
    n: usize,
    /// The paths of the calls that are still to be visited.
    pending: Vec<Vec<usize>>,
    /// Each program with its checks so far.
    checks: Vec<(Program, &'static dyn Definition, u64)>,
    costs: Vec<Cost>,
}

impl Costing {
    pub fn new(n: usize) -> Self {
        let unstarted = |(program, definition)| (program, definition, 0);
        Self {
            n: n.clamp(1, MAX_N),
            pending: vec![Vec::new()],
            checks: Program::testing().map(unstarted).collect(),
            costs: Vec::new(),
        }
    }

    /// Counts the checks of a call, and of those beneath it or else leaves them pending.
    fn visit(&mut self, queens: &mut Vec<usize>, budget: &mut Budget) {
        let row = queens.len();
        if row == self.n {
            return;
        }
        budget.spend(WORK_OF_A_CALL);
        let test = |col: usize| SquareTest::new(self.n, queens, col);
        let tests: Vec<SquareTest> = (0..self.n).map(test).collect();
        for (_, definition, checks) in &mut self.checks {
            *checks += definition.checks_in(&tests);
        }
        for test in tests.iter().filter(|test| test.is_free()) {
            queens.push(test.col);
            if self.n - row > ROWS_AT_ONCE {
                self.pending.push(queens.clone());
            } else {
                self.visit(queens, budget);
            }
            queens.pop();
        }
    }

    fn cost_of(&self, index: usize) -> Option<Cost> {
        let (program, definition, checks) = self.checks[index];
        let puzzle = Puzzle::new(self.n).ok()?;
        let search = Search::new(puzzle, definition.facts().algorithm, Orientation::ByRow).ok()?;
        let end = Seeker::new(&search).seek(&Target::End).ok()?;
        let totals = end.counters();
        Some(Cost {
            program,
            totals,
            checks: Some(u128::from(checks) + definition.other_checks(self.n, totals)),
        })
    }
}

impl Job for Costing {
    type Output = Vec<Cost>;
    type Progress = ();

    fn advance(&mut self, budget: &mut Budget) -> Poll<Vec<Cost>> {
        while let Some(mut queens) = self.pending.last().cloned() {
            ready!(budget.take(WORK_OF_A_CALL));
            self.pending.pop();
            self.visit(&mut queens, budget);
        }
        for index in self.costs.len()..self.checks.len() {
            // The tree has fewer calls than this, and half of them are mirror images.
            ready!(budget.take(3u64.pow(self.n as u32 + 1)));
            self.costs.extend(self.cost_of(index));
        }
        Poll::Ready(std::mem::take(&mut self.costs))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::finish;

    /// The listings again, with a counter on every comparison and look-up.
    fn instrumented(program: Program, n: usize, queens: &mut Vec<usize>, checks: &mut u128) {
        let row = queens.len();
        if row == n {
            if program == Program::Permute {
                let mut pairs = (0..n).flat_map(|j| (0..j).map(move |i| (i, j)));
                pairs.any(|(i, j)| {
                    *checks += 1;
                    queens[j].abs_diff(queens[i]) == j - i
                });
            }
            return;
        }
        if program == Program::Bits {
            *checks += 3;
        }
        for col in 0..n {
            let mut check = |result: bool| {
                *checks += u128::from(program != Program::Bits);
                result
            };
            let used = queens.contains(&col);
            let slanted = |i: usize| col.abs_diff(queens[i]) == row - i;
            let taken = match program {
                Program::Permute => check(used),
                Program::Prune => check(used) || (0..row).any(|i| check(slanted(i))),
                Program::Scan => (0..row).any(|i| check(queens[i] == col) || check(slanted(i))),
                Program::Grid => {
                    let mut up_left = (0..row).rev().zip((0..col).rev());
                    let mut up_right = (0..row).rev().zip(col + 1..n);
                    (0..row).any(|r| check(queens[r] == col))
                        || up_left.any(|(r, c)| check(queens[r] == c))
                        || up_right.any(|(r, c)| check(queens[r] == c))
                }
                _ => {
                    check(used)
                        || check((0..row).any(|i| i + col == row + queens[i]))
                        || check((0..row).any(|i| i + queens[i] == row + col))
                }
            };
            if !taken {
                queens.push(col);
                instrumented(program, n, queens, checks);
                queens.pop();
            }
        }
    }

    #[test]
    fn checks_equal_instrumented_recursion() {
        for n in (1..=8).chain([ROWS_AT_ONCE + 1]) {
            let costs = finish(Costing::new(n));
            assert_eq!(costs.len(), Program::testing().count());
            for cost in costs.iter().filter(|cost| n <= 8 || cost.program.prunes()) {
                let mut checks = 0;
                instrumented(cost.program, n, &mut Vec::new(), &mut checks);
                assert_eq!(cost.checks, Some(checks), "{:?}, N = {n}", cost.program);
            }
        }
    }
}
