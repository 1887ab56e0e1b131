//! How much work each algorithm's listing does on the plain board.

use std::ops::ControlFlow;

use queens::{Algorithm, Counters, Orientation, Puzzle, Search, Seeker, Target};

/// Checks are counted square by square, which takes about a second here and six times that for each further N.
pub const MAX_N: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub algorithm: Algorithm,
    pub totals: Counters,
    /// Comparisons with an earlier queen, and look-ups of a flag or a mask, up to the first that rules a square out.
    pub checks: u128,
}

/// The costs of `permute`, `prune`, `scan`, `marks` and `bits`; `None` if N is out of range or `progress` cancels.
pub fn of_all(n: usize, progress: &dyn Fn() -> ControlFlow<()>) -> Option<Vec<Cost>> {
    let puzzle = Puzzle::new(n).ok().filter(|_| n <= MAX_N)?;
    let mut tally = Tally {
        n,
        queens: Vec::new(),
        full_boards: 0,
        prune: 0,
        scan: 0,
        marks: 0,
        progress,
    };
    tally.visit().continue_value()?;
    let algorithms = [
        Algorithm::Permute,
        Algorithm::Prune,
        Algorithm::Scan,
        Algorithm::Marks,
        Algorithm::Bits,
    ];
    let cost = |algorithm: Algorithm| {
        let search = Search::new(puzzle.clone(), algorithm, Orientation::ByRow).ok()?;
        let totals = Seeker::new(&search).seek(&Target::End).ok()?.counters();
        let checks = match algorithm {
            Algorithm::Permute => totals.tests + u128::from(tally.full_boards),
            Algorithm::Prune => totals.tests + u128::from(tally.prune),
            Algorithm::Scan => tally.scan.into(),
            Algorithm::Marks => tally.marks.into(),
            // Each call that is not a solution reads its three masks once.
            _ => 3 * (totals.calls - totals.solutions),
        };
        Some(Cost {
            algorithm,
            totals,
            checks,
        })
    };
    algorithms.into_iter().map(cost).collect()
}

/// The checks beyond `used[]`, for all listings in one walk of the pruned tree.
struct Tally<'a> {
    n: usize,
    queens: Vec<usize>,
    full_boards: u64,
    prune: u64,
    scan: u64,
    marks: u64,
    progress: &'a dyn Fn() -> ControlFlow<()>,
}

impl Tally<'_> {
    fn visit(&mut self) -> ControlFlow<()> {
        let row = self.queens.len();
        let pairs_above = (row * row.saturating_sub(1) / 2) as u64;
        match row {
            _ if row == self.n => {
                self.full_boards += pairs_above;
                return ControlFlow::Continue(());
            }
            3 => (self.progress)()?,
            _ => {}
        }
        // For each column, the row of the queen that attacks it along each line, or `row` if none does.
        let mut attackers = [[row; 3]; MAX_N];
        for (earlier, &col) in self.queens.iter().enumerate() {
            for (line, target) in [col, col + row - earlier, col.wrapping_sub(row - earlier)]
                .into_iter()
                .enumerate()
            {
                attackers
                    .get_mut(target)
                    .into_iter()
                    .for_each(|lines| lines[line] = earlier);
            }
        }
        for (col, &[column, diagonal, antidiagonal]) in attackers[..self.n].iter().enumerate() {
            let slanted = diagonal.min(antidiagonal);
            self.scan += (2 * column + 1).min(2 * slanted + 2).min(2 * row) as u64;
            self.marks += if column < row {
                1
            } else {
                2 + u64::from(diagonal == row)
            };
            if column < row {
                continue;
            }
            self.prune += (slanted + 1).min(row) as u64;
            if slanted < row {
                // Every full board that `permute` builds on this prefix fails at the same pair.
                self.full_boards += (pairs_above + slanted as u64 + 1)
                    * (1..(self.n - row) as u64).product::<u64>();
            } else {
                self.queens.push(col);
                self.visit()?;
                self.queens.pop();
            }
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The listings again, with a counter on every comparison and look-up.
    fn instrumented(algorithm: Algorithm, n: usize, queens: &mut Vec<usize>, checks: &mut u128) {
        let mut check = |result: bool| {
            *checks += 1;
            result
        };
        let row = queens.len();
        if row == n {
            if algorithm == Algorithm::Permute {
                (0..n).any(|j| (0..j).any(|i| check(queens[j].abs_diff(queens[i]) == j - i)));
            }
            return;
        }
        if algorithm == Algorithm::Bits {
            *checks += 3;
        }
        for col in 0..n {
            let mut check = |result: bool| {
                *checks += u128::from(algorithm != Algorithm::Bits);
                result
            };
            let slanted = |i: usize| col.abs_diff(queens[i]) == row - i;
            let taken = match algorithm {
                Algorithm::Permute => check(queens.contains(&col)),
                Algorithm::Prune => {
                    check(queens.contains(&col)) || (0..row).any(|i| check(slanted(i)))
                }
                Algorithm::Scan => (0..row).any(|i| check(queens[i] == col) || check(slanted(i))),
                _ => {
                    check(queens.contains(&col))
                        || check((0..row).any(|i| i + col == row + queens[i]))
                        || check((0..row).any(|i| i + queens[i] == row + col))
                }
            };
            if !taken {
                queens.push(col);
                instrumented(algorithm, n, queens, checks);
                queens.pop();
            }
        }
    }

    #[test]
    fn checks_equal_instrumented_recursion() {
        for n in 1..=8 {
            for cost in of_all(n, &|| ControlFlow::Continue(())).unwrap() {
                let mut checks = 0;
                instrumented(cost.algorithm, n, &mut Vec::new(), &mut checks);
                assert_eq!(cost.checks, checks, "{:?}, N = {n}", cost.algorithm);
            }
        }
    }
}
