//! Learners' typical mistakes. One is named only if a solver with that mistake prints the very same boards.

use std::ops::ControlFlow;

use super::examine::Findings;
use crate::text::Named;

/// The squares that one faulty solver may test, beyond what the boards themselves account for: a fraction of a second.
const MOST_TESTS: usize = 20_000_000;
const TESTS_FOR_EACH_BOARD: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoDiagonals,
    NoDiagonal,
    NoAntidiagonal,
    NoColumn,
    PreviousRowOnly,
    NoUndo,
    AbsoluteIndex,
    WrappedIndex,
    EarlyBaseCase,
    FirstOnly,
    NoCopy,
    Twice,
}

impl Named for Fault {
    const NAMES: &[(Self, &str)] = &[
        (Self::NoDiagonals, "no-diagonals"),
        (Self::NoDiagonal, "no-diagonal"),
        (Self::NoAntidiagonal, "no-antidiagonal"),
        (Self::NoColumn, "no-column"),
        (Self::PreviousRowOnly, "previous-row-only"),
        (Self::NoUndo, "no-undo"),
        (Self::AbsoluteIndex, "absolute-index"),
        (Self::WrappedIndex, "wrapped-index"),
        (Self::EarlyBaseCase, "early-base-case"),
        (Self::FirstOnly, "first-only"),
        (Self::NoCopy, "no-copy"),
        (Self::Twice, "twice"),
    ];
}

/// Stands for a collection of `queens` arrays, whatever their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint {
    whole: u64,
    /// Without the last entry, which a program that stops a row early never writes.
    short: u64,
}

impl Fingerprint {
    pub fn add(&mut self, array: &[u8]) {
        let (mut hash, mut before_last) = (0u64, 0);
        for &entry in array {
            before_last = hash;
            hash = (hash ^ (u64::from(entry) + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            hash ^= hash >> 29;
        }
        (self.whole, self.short) = (
            self.whole.wrapping_add(hash),
            self.short.wrapping_add(before_last),
        );
    }
}

/// The faults that fit output which is known to be faulty. `total` is the number of solutions, if it was counted.
pub fn diagnose(findings: &Findings, total: Option<u128>) -> Vec<Fault> {
    let fits = |&fault: &Fault| match fault {
        _ if findings.read == 0 => false,
        Fault::Twice => findings.has_each_twice(),
        Fault::NoCopy => {
            findings.are_all_alike && findings.read > 1 && total == Some(findings.read as u128)
        }
        _ => {
            let run = run(fault, findings.n, findings.read);
            let is_same = |seen: &Fingerprint| {
                if fault == Fault::EarlyBaseCase {
                    seen.short == run.fingerprint.short
                } else {
                    seen.whole == run.fingerprint.whole
                }
            };
            // The start of a long output is evidence too, if it has several wrong boards. Right ones fit any solver.
            let is_telling = run.is_complete
                && (findings.invalid > 0 || fault != Fault::EarlyBaseCase)
                || findings.invalid >= 3;
            run.printed == findings.read && findings.fingerprints.iter().any(is_same) && is_telling
        }
    };
    Fault::all().filter(fits).collect()
}

/// How many boards a solver with this fault prints, on a small board.
pub fn boards_printed(fault: Fault, n: usize) -> usize {
    run(fault, n, usize::MAX).printed
}

/// Runs a solver until it would print more than `most` boards.
fn run(fault: Fault, n: usize, most: usize) -> Solver {
    let tests_left = most
        .saturating_mul(TESTS_FOR_EACH_BOARD)
        .saturating_add(MOST_TESTS);
    let mut solver = Solver {
        fault,
        queens: vec![0; n],
        flags: [0; 3],
        most,
        tests_left,
        printed: 0,
        fingerprint: Fingerprint::default(),
        is_complete: false,
    };
    solver.is_complete =
        solver.solve(0).is_continue() || fault == Fault::FirstOnly && solver.printed == 1;
    solver
}

/// The learner's program: flags for columns, `row − col` and `row + col`, and one thing wrong.
struct Solver {
    fault: Fault,
    queens: Vec<u8>,
    flags: [u64; 3],
    most: usize,
    tests_left: usize,
    printed: usize,
    fingerprint: Fingerprint,
    is_complete: bool,
}

impl Solver {
    fn solve(&mut self, row: usize) -> ControlFlow<()> {
        let (n, fault) = (self.queens.len(), self.fault);
        if row + usize::from(fault == Fault::EarlyBaseCase) == n {
            if self.printed == self.most {
                return ControlFlow::Break(());
            }
            self.printed += 1;
            self.fingerprint.add(&self.queens);
            return if fault == Fault::FirstOnly {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            };
        }
        self.tests_left = self
            .tests_left
            .checked_sub(n)
            .map_or(ControlFlow::Break(()), ControlFlow::Continue)?;
        for col in 0..n {
            let (lines, before) = (self.lines(row, col), self.flags);
            let touches_previous = fault == Fault::PreviousRowOnly
                && row > 0
                && usize::from(self.queens[row - 1]).abs_diff(col) == 1;
            if touches_previous || (0..3).any(|kind| before[kind] & lines[kind] != 0) {
                continue;
            }
            (self.queens[row], self.flags) = (
                col as u8,
                std::array::from_fn(|kind| before[kind] | lines[kind]),
            );
            self.solve(row + 1)?;
            if fault != Fault::NoUndo {
                self.flags = before;
            }
        }
        ControlFlow::Continue(())
    }

    /// The flags that this program sets and tests for a square.
    fn lines(&self, row: usize, col: usize) -> [u64; 3] {
        let n = self.queens.len();
        let [column, diagonal, antidiagonal] =
            [col, row + n - 1 - col, row + col].map(|index| 1 << index);
        match self.fault {
            Fault::NoDiagonals | Fault::PreviousRowOnly => [column, 0, 0],
            Fault::NoDiagonal => [column, 0, antidiagonal],
            Fault::NoAntidiagonal => [column, diagonal, 0],
            Fault::NoColumn => [0, diagonal, antidiagonal],
            Fault::AbsoluteIndex => [column, 1 << row.abs_diff(col), antidiagonal],
            Fault::WrappedIndex => [column, 1 << ((row + n - col) % n), antidiagonal],
            _ => [column, diagonal, antidiagonal],
        }
    }
}
