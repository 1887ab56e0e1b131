//! Splits a puzzle into parts that can be counted in any order, and on any thread.

use rayon::prelude::*;

use super::border::Border;
use super::kernel::Kernel;
use super::node::Node;
use super::row::{Row, choices, full_row};
use super::sweep::{SubtreeSize, sweep};
use crate::board::{Puzzle, Square};

/// Enough parts to share out among threads, and to measure progress by.
const ENOUGH_PARTS: usize = 500;

/// A puzzle in parts, whose solutions add up to its own.
#[derive(Debug)]
pub(super) struct Split {
    /// The squares of each row that are not blocked.
    pub open: Vec<u32>,
    pub parts: Vec<Part>,
}

impl Split {
    pub fn new(puzzle: &Puzzle) -> Self {
        let n = puzzle.n();
        let mut open = vec![full_row(n); n];
        for block in puzzle.blocks() {
            open[block.row] &= !(1 << block.col);
        }
        let mut parts = if open.contains(&0) {
            Vec::new()
        } else if puzzle.is_plain() && n > 3 {
            by_border(n)
        } else {
            by_first_rows(puzzle, &open)
        };
        // Scattering the large parts among the small makes the share done a fair measure of time.
        parts.sort_by_cached_key(|part| part.hash(n));
        Self { open, parts }
    }
}

/// The solutions that contain these queens, each standing for `weight` solutions.
#[derive(Debug)]
pub(super) struct Part {
    queens: Vec<Square>,
    weight: u128,
}

impl Part {
    /// The calls made and the solutions that the part stands for, unless `keep_going` says no.
    pub fn count(
        &self,
        kernel: Kernel,
        open: &[u32],
        keep_going: &mut dyn FnMut(u64) -> bool,
    ) -> Option<SubtreeSize> {
        let rows = rows_left(open, &self.queens);
        let look_ahead = true;
        let mut size = sweep(kernel, &rows, Node::ROOT, look_ahead, keep_going)?;
        size.solutions *= self.weight;
        Some(size)
    }

    /// A number that has nothing to do with the size of the part, and is the same on every run.
    fn hash(&self, n: usize) -> u64 {
        let mut hash = 0u64;
        for queen in &self.queens {
            let index = (queen.row * n + queen.col) as u64;
            hash = (hash + index).wrapping_mul(0x9e37_79b9) % 0xffff_fffb;
        }
        hash
    }
}

/// The rows that `queens` leave empty, with the `open` squares that they do not attack.
fn rows_left(open: &[u32], queens: &[Square]) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut previous = 0;
    for row in empty_rows(open.len(), queens) {
        rows.push(Row {
            allowed: open[row] & !attacked_in(row, queens),
            distance: (row - previous) as u32,
        });
        previous = row;
    }
    rows
}

fn empty_rows(n: usize, queens: &[Square]) -> impl Iterator<Item = usize> {
    (0..n).filter(|&row| queens.iter().all(|queen| queen.row != row))
}

fn attacked_in(row: usize, queens: &[Square]) -> u32 {
    let mut attacked = 0;
    for queen in queens {
        let column = 1u32 << queen.col;
        let distance = queen.row.abs_diff(row);
        attacked |= column | column << distance | column >> distance;
    }
    attacked
}

/// Splits a puzzle on its first empty rows, until there are enough parts.
fn by_first_rows(puzzle: &Puzzle, open: &[u32]) -> Vec<Part> {
    let mut parts = vec![Part {
        queens: puzzle.queens().to_vec(),
        weight: 1,
    }];
    for row in empty_rows(puzzle.n(), puzzle.queens()) {
        if parts.len() >= ENOUGH_PARTS {
            break;
        }
        let mut smaller = Vec::new();
        for part in &parts {
            for col in choices(open[row] & !attacked_in(row, &part.queens)) {
                let mut queens = part.queens.clone();
                queens.push(Square::new(row, col));
                smaller.push(Part { queens, weight: 1 });
            }
        }
        parts = smaller;
    }
    parts
}

/// Splits the plain board by the queens on its edges, keeping one of each set of alike borders.
///
/// The rest of each part lies within N − 2 columns, so the 16-bit kernels serve up to N = 18.
fn by_border(n: usize) -> Vec<Part> {
    let part_of = |border: Border| {
        if border.has_clash(n) {
            return None;
        }
        let weight = border.weight(n)?;
        let mut queens = border.queens(n).to_vec();
        queens.sort_unstable();
        queens.dedup();
        Some(Part { queens, weight })
    };
    Border::all(n).filter_map(part_of).collect()
}
