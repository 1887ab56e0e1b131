//! Counts one subtree many nodes at a time.
//!
//! Recursion loses its time to mispredicted branches. Here each row has a buffer of open nodes instead, and a kernel
//! gives a whole batch of them their next child without branching. A row is worked whenever it holds a batch, so the
//! buffers stay in the cache.

use std::cell::RefCell;

use super::Node;
use super::kernel::{BATCH, Buffer, Descent, Kernel, Method};

/// The calls and solutions of a subtree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SubtreeSize {
    pub calls: u128,
    pub solutions: u128,
}

/// A row that is to get a queen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub allowed: u32,
    /// How far it lies below the previous one: more than 1 where rows of given queens are passed over.
    pub distance: u32,
}

impl Row {
    pub fn next(allowed: u32) -> Self {
        Self {
            allowed,
            distance: 1,
        }
    }
}

thread_local! {
    static NARROW: RefCell<Vec<Buffer<u16>>> = const { RefCell::new(Vec::new()) };
    static WIDE: RefCell<Vec<Buffer<u32>>> = const { RefCell::new(Vec::new()) };
}

/// The calls and solutions at and beneath `root`, which has exactly as many usable columns left as there are `rows`.
///
/// With `look_ahead`, nodes that leave the row after next without a square are dropped, so only the solutions are
/// exact. `keep_going` is asked now and then, with the calls so far; when it says no, the result is `None`.
pub(crate) fn sweep(
    kernel: Kernel,
    rows: &[Row],
    root: Node,
    look_ahead: bool,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Option<SubtreeSize> {
    // Only the columns between the outermost usable ones matter. Sixteen of them fit twice as many nodes in a vector.
    let usable = rows.iter().fold(0, |all, row| all | row.allowed) & !root.columns;
    let margin = usable.trailing_zeros() % 32;
    let plan = Plan {
        rows,
        usable,
        margin,
        look_ahead,
    };
    if usable >> margin <= u32::from(u16::MAX) && plan.fits_sixteen_columns(root) {
        NARROW.with_borrow_mut(|buffers| plan.run(kernel.narrow(), buffers, root, keep_going))
    } else {
        WIDE.with_borrow_mut(|buffers| {
            Plan { margin: 0, ..plan }.run(kernel.wide(), buffers, root, keep_going)
        })
    }
}

struct Plan<'a> {
    rows: &'a [Row],
    usable: u32,
    /// The unusable columns that are shifted out on the low side.
    margin: u32,
    look_ahead: bool,
}

impl Plan<'_> {
    /// The root's diagonals may come into the sixteen columns from outside them, and would be lost.
    fn fits_sixteen_columns(&self, root: Node) -> bool {
        root.diagonals & ((1 << self.margin) - 1) == 0
            && root.antidiagonals >> self.margin >> 16 == 0
    }

    fn descent(&self, level: usize) -> Descent {
        let shifted = |row: &Row| ((row.allowed & self.usable) >> self.margin, row.distance);
        let (allowed, distance) = shifted(&self.rows[level + 1]);
        Descent {
            allowed,
            distance,
            after_next: self
                .rows
                .get(level + 2)
                .filter(|_| self.look_ahead)
                .map(shifted),
        }
    }

    fn run<W: Copy + Default>(
        &self,
        method: Method<W>,
        buffers: &mut Vec<Buffer<W>>,
        root: Node,
        keep_going: &mut dyn FnMut(u64) -> bool,
    ) -> Option<SubtreeSize> {
        let Some(first) = self.rows.first() else {
            return Some(SubtreeSize {
                calls: 1,
                solutions: 1,
            });
        };
        let last = self.rows.len() - 1;
        buffers.resize_with(buffers.len().max(self.rows.len()), Buffer::default);
        buffers.iter_mut().for_each(|buffer| buffer.len = 0);
        let masks = [
            root.columns,
            root.diagonals,
            root.antidiagonals,
            first.allowed & !root.attacked(),
        ];
        (method.start)(&mut buffers[0], masks.map(|mask| mask >> self.margin));
        buffers[0].len = usize::from(masks[3] != 0);

        let (mut calls, mut solutions) = (1u64, 0u64);
        // Rows above `top` are finished. It is worked until it is empty, the rows below only when they hold a batch.
        let (mut top, mut level, mut passes) = (0, 0, 0u32);
        while top <= last {
            if level == last {
                // A node with a free square in the last row has just one, as only one column is left.
                solutions += std::mem::take(&mut buffers[last].len) as u64;
            }
            if buffers[level].len >= if level == top { 1 } else { BATCH } {
                let (above, below) = buffers.split_at_mut(level + 1);
                calls += above[level].len.min(BATCH) as u64;
                (method.pass)(&mut above[level], &mut below[0], self.descent(level));
                level += 1;
                passes = passes.wrapping_add(1);
                if passes % 256 == 0 && !keep_going(calls) {
                    return None;
                }
            } else if level == top {
                (top, level) = (top + 1, top + 1);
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

    use super::super::node::{choices, full_row};
    use super::*;

    fn recurse(allowed: &[u32], queens: &mut Vec<usize>) -> (u128, u128) {
        let row = queens.len();
        let mut size = (1, u128::from(row == allowed.len()));
        for col in choices(allowed.get(row).copied().unwrap_or(0)) {
            if queens
                .iter()
                .enumerate()
                .all(|(r, &c)| c != col && c.abs_diff(col) != row - r)
            {
                queens.push(col);
                let below = recurse(allowed, queens);
                size = (size.0 + below.0, size.1 + below.1);
                queens.pop();
            }
        }
        size
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn every_kernel_agrees_with_recursion(
            n in 1..=32usize,
            picks in any::<[usize; 32]>(),
            holes in prop::collection::vec((0..32usize, 0..32usize), 0..20),
        ) {
            let mut allowed = vec![full_row(n); n];
            holes.iter().for_each(|&(row, col)| allowed[row % n] &= !(1 << (col % n)));
            let (mut node, mut queens) = (Node::ROOT, Vec::new());
            while n - queens.len() > 9 + n / 8 && node.free(&allowed) != 0 {
                let free: Vec<_> = choices(node.free(&allowed)).collect();
                queens.push(free[picks[queens.len()] % free.len()]);
                node = node.child(queens[queens.len() - 1]);
            }
            let rows: Vec<_> = allowed[queens.len()..].iter().map(|&row| Row::next(row)).collect();
            let (calls, solutions) = recurse(&allowed, &mut queens);
            for kernel in Kernel::available() {
                prop_assert_eq!(sweep(kernel, &rows, node, false, &mut |_| true), Some(SubtreeSize { calls, solutions }));
                prop_assert_eq!(sweep(kernel, &rows, node, true, &mut |_| true).map(|size| size.solutions), Some(solutions));
            }
        }
    }
}
