//! Splits a puzzle into parts that can be counted in any order, and on any thread.

use rayon::prelude::*;

use super::kernel::Kernel;
use super::node::{Node, choices, full_row};
use super::sweep::{Row, SubtreeSize, sweep};
use super::symmetry::Symmetry;
use crate::board::{Puzzle, Square};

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
    let mut previous = 0;
    let empty = (0..open.len()).filter(|&row| queens.iter().all(|queen| queen.row != row));
    let rows = empty.map(|row| {
        let distance = (row - std::mem::replace(&mut previous, row)) as u32;
        Row {
            allowed: open[row] & !attacked_in(row, queens),
            distance,
        }
    });
    rows.collect()
}

fn attacked_in(row: usize, queens: &[Square]) -> u32 {
    queens.iter().fold(0, |attacked, queen| {
        let (bit, distance) = (1u32 << queen.col, queen.row.abs_diff(row));
        attacked | bit | bit << distance | bit >> distance
    })
}

/// Splits a puzzle on its first empty rows, until there are enough parts to share out and to measure progress by.
fn by_first_rows(puzzle: &Puzzle, open: &[u32]) -> Vec<Part> {
    let mut parts = vec![puzzle.queens().to_vec()];
    for row in (0..puzzle.n()).filter(|&row| puzzle.queens().iter().all(|queen| queen.row != row)) {
        if parts.len() >= 500 {
            break;
        }
        let extend = |queens: &Vec<Square>| {
            let free = choices(open[row] & !attacked_in(row, queens));
            free.map(|col| [queens.as_slice(), &[Square::new(row, col)]].concat())
                .collect::<Vec<_>>()
        };
        parts = parts.iter().flat_map(extend).collect();
    }
    parts
        .into_iter()
        .map(|queens| Part { queens, weight: 1 })
        .collect()
}

/// Splits the plain board by the queens on its four edges, and keeps one of each set of borders that are alike.
///
/// The rest of each part lies within N − 2 columns, so the 16-bit kernels serve up to N = 18.
fn by_border(n: usize) -> Vec<Part> {
    // A border is the positions of the queens on the left, right, top and bottom edge.
    let queens_of = |[left, right, top, bottom]: [usize; 4]| {
        [
            Square::new(left, 0),
            Square::new(right, n - 1),
            Square::new(0, top),
            Square::new(n - 1, bottom),
        ]
    };
    let border_of = |queens: [Square; 4]| {
        let in_column = |col: usize| {
            queens
                .iter()
                .find(|queen| queen.col == col)
                .map(|queen| queen.row)
        };
        let in_row = |row: usize| {
            queens
                .iter()
                .find(|queen| queen.row == row)
                .map(|queen| queen.col)
        };
        [in_column(0), in_column(n - 1), in_row(0), in_row(n - 1)].map(Option::unwrap_or_default)
    };
    let part_of = |border: [usize; 4]| {
        let queens = queens_of(border);
        if queens
            .iter()
            .any(|one| queens.iter().any(|&other| one.line_to(other).is_some()))
        {
            return None;
        }
        let images =
            Symmetry::ALL.map(|symmetry| border_of(queens.map(|queen| symmetry.apply(queen, n))));
        // Of the images, the one whose top queen is nearest the middle attacks most and leaves the smallest search.
        (images
            .iter()
            .min_by_key(|&&image| (image[2].abs_diff(n / 2), image))
            == Some(&border))
        .then(|| {
            let mut queens = queens.to_vec();
            queens.sort_unstable();
            queens.dedup();
            Part {
                queens,
                weight: 8 / images.iter().filter(|&&image| image == border).count() as u128,
            }
        })
    };
    let sides = (0..n * n)
        .into_par_iter()
        .map(|index| (index / n, index % n));
    let borders = sides.flat_map_iter(|(left, right)| {
        (0..n).flat_map(move |top| (0..n).map(move |bottom| [left, right, top, bottom]))
    });
    borders.filter_map(part_of).collect()
}
