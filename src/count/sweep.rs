//! Counts one subtree many nodes at a time.
//!
//! Recursion loses its time to mispredicted branches. Here each row has a buffer of open nodes
//! instead, and a kernel gives a whole batch of them their next child without branching. A row is
//! worked whenever it holds a batch, so the buffers stay in the cache.

use std::cell::RefCell;

use super::kernel::{BATCH, Buffer, Descent, Kernel, Method};
use super::node::Node;
use super::row::Row;

/// How often `keep_going` is asked.
const PASSES_PER_QUESTION: u32 = 256;

/// The calls and solutions of a subtree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SubtreeSize {
    pub calls: u128,
    pub solutions: u128,
}

thread_local! {
    static NARROW: RefCell<Vec<Buffer<u16>>> = const { RefCell::new(Vec::new()) };
    static WIDE: RefCell<Vec<Buffer<u32>>> = const { RefCell::new(Vec::new()) };
}

/// The calls and solutions at and beneath `root`, which has exactly as many usable columns left as
/// there are `rows`.
///
/// With `look_ahead`, nodes that leave the row after next without a square are dropped, so only the
/// solutions are exact. `keep_going` is asked now and then, with the calls so far; when it says no,
/// the result is `None`.
pub(crate) fn sweep(
    kernel: Kernel,
    rows: &[Row],
    root: Node,
    look_ahead: bool,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Option<SubtreeSize> {
    // Only the columns between the outermost usable ones matter. Sixteen of them fit twice as many
    // nodes in a vector.
    let allowed_anywhere = rows.iter().fold(0, |all, row| all | row.allowed);
    let usable = allowed_anywhere & !root.columns;
    let plan = Plan {
        rows,
        root,
        usable,
        margin: usable.trailing_zeros() % 32,
        look_ahead,
    };
    if plan.fits_sixteen_columns() {
        NARROW.with_borrow_mut(|buffers| plan.run(kernel.narrow(), buffers, keep_going))
    } else {
        let plan = Plan { margin: 0, ..plan };
        WIDE.with_borrow_mut(|buffers| plan.run(kernel.wide(), buffers, keep_going))
    }
}

struct Plan<'a> {
    rows: &'a [Row],
    root: Node,
    /// The columns that can still get a queen.
    usable: u32,
    /// The unusable columns that are shifted out on the low side.
    margin: u32,
    look_ahead: bool,
}

impl Plan<'_> {
    fn fits_sixteen_columns(&self) -> bool {
        let reaches_above = |mask: u32| mask >> self.margin >> 16 != 0;
        let reaches_below = |mask: u32| mask & ((1 << self.margin) - 1) != 0;
        // The root's diagonals may come into the sixteen columns from outside, and would be lost.
        !reaches_above(self.usable)
            && !reaches_below(self.root.diagonals)
            && !reaches_above(self.root.antidiagonals)
    }

    /// The way down from the row at `level`.
    fn descent(&self, level: usize) -> Descent {
        let shifted = |row: &Row| Row {
            allowed: (row.allowed & self.usable) >> self.margin,
            distance: row.distance,
        };
        let after_next = if self.look_ahead {
            self.rows.get(level + 2)
        } else {
            None
        };
        Descent {
            next: shifted(&self.rows[level + 1]),
            after_next: after_next.map(shifted),
        }
    }

    /// Leaves a buffer for each row, all empty but for the root in the first.
    fn prepare<W: Copy + Default>(&self, method: Method<W>, buffers: &mut Vec<Buffer<W>>) {
        if buffers.len() < self.rows.len() {
            buffers.resize_with(self.rows.len(), Buffer::default);
        }
        for buffer in buffers.iter_mut() {
            buffer.len = 0;
        }
        let choices = self.rows[0].allowed & !self.root.attacked();
        let shifted_root = Node {
            columns: self.root.columns >> self.margin,
            diagonals: self.root.diagonals >> self.margin,
            antidiagonals: self.root.antidiagonals >> self.margin,
        };
        (method.start)(&mut buffers[0], shifted_root, choices >> self.margin);
        buffers[0].len = usize::from(choices != 0);
    }

    fn run<W: Copy + Default>(
        &self,
        method: Method<W>,
        buffers: &mut Vec<Buffer<W>>,
        keep_going: &mut dyn FnMut(u64) -> bool,
    ) -> Option<SubtreeSize> {
        if self.rows.is_empty() {
            return Some(SubtreeSize {
                calls: 1,
                solutions: 1,
            });
        }
        self.prepare(method, buffers);

        let mut calls = 1u64;
        let mut solutions = 0u64;
        let mut passes = 0u32;
        let last = self.rows.len() - 1;
        // Rows above `top` are finished. It is worked until it is empty, the rows below only when
        // they hold a batch.
        let mut top = 0;
        let mut level = 0;
        while top <= last {
            if level == last {
                // A node with a free square in the last row has just one, as one column is left.
                solutions += std::mem::take(&mut buffers[last].len) as u64;
            }
            let worth_a_pass = if level == top { 1 } else { BATCH };
            if buffers[level].len >= worth_a_pass {
                let (above, below) = buffers.split_at_mut(level + 1);
                let parents = &mut above[level];
                let children = &mut below[0];
                calls += parents.len.min(BATCH) as u64;
                (method.pass)(parents, children, self.descent(level));
                level += 1;
                passes = passes.wrapping_add(1);
                if passes.is_multiple_of(PASSES_PER_QUESTION) && !keep_going(calls) {
                    return None;
                }
            } else if level == top {
                top += 1;
                level = top;
            } else {
                level -= 1;
            }
        }
        Some(SubtreeSize {
            calls: u128::from(calls + solutions),
            solutions: u128::from(solutions),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::row::{choices, full_row};
    use super::*;

    fn recurse(allowed: &[u32], queens: &mut Vec<usize>) -> SubtreeSize {
        let row = queens.len();
        let mut size = SubtreeSize {
            calls: 1,
            solutions: u128::from(row == allowed.len()),
        };
        for col in choices(allowed.get(row).copied().unwrap_or(0)) {
            let attacks =
                |above: usize| queens[above] == col || queens[above].abs_diff(col) == row - above;
            if (0..row).any(attacks) {
                continue;
            }
            queens.push(col);
            let below = recurse(allowed, queens);
            queens.pop();
            size.calls += below.calls;
            size.solutions += below.solutions;
        }
        size
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 200,
            rng_seed: RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn every_kernel_agrees_with_recursion(
            n in 1..=32usize,
            picks in any::<[usize; 32]>(),
            holes in prop::collection::vec((0..32usize, 0..32usize), 0..20),
        ) {
            let mut allowed = vec![full_row(n); n];
            for (row, col) in holes {
                allowed[row % n] &= !(1 << (col % n));
            }
            // Go down until the subtree is small enough for recursion.
            let mut node = Node::ROOT;
            let mut queens = Vec::new();
            while n - queens.len() > 9 + n / 8 && node.free(&allowed) != 0 {
                let free: Vec<_> = choices(node.free(&allowed)).collect();
                let choice = free[picks[queens.len()] % free.len()];
                queens.push(choice);
                node = node.child(choice);
            }
            let rows: Vec<_> = allowed[queens.len()..].iter().map(|&row| Row::next(row)).collect();
            let expected = recurse(&allowed, &mut queens);
            for kernel in Kernel::available() {
                let size = |look_ahead| sweep(kernel, &rows, node, look_ahead, &mut |_| true);
                prop_assert_eq!(size(false), Some(expected));
                prop_assert_eq!(size(true).map(|size| size.solutions), Some(expected.solutions));
            }
        }
    }
}
