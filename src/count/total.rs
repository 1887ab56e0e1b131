//! The number of solutions alone, which allows short cuts that would change the number of calls.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use rayon::prelude::*;

use super::kernel::Kernel;
use super::parts::{Part, Split};
use crate::board::Puzzle;

/// The progress callback asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

/// The number of solutions, counted by the fastest kernel on rayon's current thread pool.
pub fn count(puzzle: &Puzzle) -> u128 {
    Kernel::fastest().count(puzzle)
}

/// Like [`count`], but `progress` is told the share that is done, often and from every thread, and
/// may cancel.
pub fn count_with(
    puzzle: &Puzzle,
    progress: impl Fn(f64) -> ControlFlow<()> + Sync,
) -> Result<u128, Cancelled> {
    count_parts(puzzle, Kernel::fastest(), progress).ok_or(Cancelled)
}

impl Kernel {
    /// Like [`count`], with this kernel.
    pub fn count(self, puzzle: &Puzzle) -> u128 {
        let never_cancel = |_| ControlFlow::Continue(());
        count_parts(puzzle, self, never_cancel).unwrap_or_default()
    }
}

fn count_parts(
    puzzle: &Puzzle,
    kernel: Kernel,
    progress: impl Fn(f64) -> ControlFlow<()> + Sync,
) -> Option<u128> {
    let Split { open, parts } = Split::new(puzzle);
    let done = AtomicUsize::new(0);
    let keep_going = || {
        let share = done.load(Ordering::Relaxed) as f64 / parts.len() as f64;
        progress(share).is_continue()
    };
    let count_part = |part: &Part| {
        if !keep_going() {
            return None;
        }
        let size = part.count(kernel, &open, &mut |_| keep_going())?;
        done.fetch_add(1, Ordering::Relaxed);
        Some(size.solutions)
    };
    // Parts differ widely in size, so threads take them one at a time.
    parts.par_iter().with_max_len(1).map(count_part).sum()
}

/// A [`count`] that can be interrupted and taken up again, so that a host with one thread can do
/// other work in between.
///
/// ```
/// use std::ops::ControlFlow::{Break, Continue};
///
/// use queens::{Counting, Puzzle};
///
/// let puzzle = Puzzle::new(10)?;
/// let mut counting = Counting::new(&puzzle);
/// let solutions = loop {
///     let mut limit = None;
///     let a_thousand_calls = |calls: u64| {
///         let limit = *limit.get_or_insert(calls + 1000);
///         if calls < limit { Continue(()) } else { Break(()) }
///     };
///     if let Ok(solutions) = counting.run_while(a_thousand_calls) {
///         break solutions;
///     }
///     // Draw, read a key, and go on.
/// };
/// assert_eq!(solutions, 724);
/// # Ok::<(), queens::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct Counting {
    kernel: Kernel,
    /// Holds only the parts that have not been begun.
    split: Split,
    calls: AtomicU64,
    solutions: u128,
}

impl Counting {
    /// Splits the puzzle into parts, and counts none of them yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            kernel: Kernel::fastest(),
            split: Split::new(puzzle),
            calls: AtomicU64::new(0),
            solutions: 0,
        }
    }

    /// Counts the remaining parts on rayon's current thread pool, and gives the total.
    ///
    /// Before each part is begun, `progress` is told the calls counted since [`new`](Self::new).
    /// They measure the work done: short cuts make them fewer than the calls of the search.
    ///
    /// When `progress` breaks, the parts already begun are finished and kept, and a later call goes
    /// on from there. A part is never cut short, and on a large board one can take very long;
    /// [`count_with`] can cancel in the middle of one.
    pub fn run_while(
        &mut self,
        mut progress: impl FnMut(u64) -> ControlFlow<()> + Send,
    ) -> Result<u128, Cancelled> {
        let Split { open, parts } = &mut self.split;
        let next_part = || {
            if parts.is_empty() {
                return None;
            }
            match progress(self.calls.load(Ordering::Relaxed)) {
                ControlFlow::Continue(()) => parts.pop(),
                ControlFlow::Break(()) => None,
            }
        };
        let count_part = |part: Part| {
            let size = part.count(self.kernel, open, &mut |_| true);
            let size = size.expect("nothing cancels a part");
            self.calls.fetch_add(size.calls as u64, Ordering::Relaxed);
            size.solutions
        };
        // Fused, so that once one thread has been told to stop, no other asks again.
        let begun = std::iter::from_fn(next_part).fuse();
        self.solutions += begun.par_bridge().map(count_part).sum::<u128>();

        if parts.is_empty() {
            Ok(self.solutions)
        } else {
            Err(Cancelled)
        }
    }
}
