//! The squares that are still possible in each open row.

use crate::board::MAX_N;
use crate::count::{choices, full_row};

/// The open rows, each with its domain. A *choice* is a square of a row, by its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Domains {
    /// One bit for each open row.
    pub(super) open: u32,
    /// For each row, one bit for each choice. A row that has its queen has none.
    pub(super) masks: [u32; MAX_N],
}

/// The squares that a queen on `choice` attacks in a row this far from hers.
pub(super) const fn attacked(choice: usize, distance: usize) -> u32 {
    let bit = 1 << choice;
    bit | bit << distance | bit >> distance
}

impl Domains {
    /// Every row is open, with these squares.
    pub(super) fn new(rows: &[u32]) -> Self {
        let mut masks = [0; MAX_N];
        masks[..rows.len()].copy_from_slice(rows);
        let open = full_row(rows.len());
        Self { open, masks }
    }

    /// The rows without a queen, ascending.
    pub fn open_rows(&self) -> impl Iterator<Item = usize> + use<> {
        choices(self.open)
    }

    /// The domain of a row, ascending. A row that is not open has none.
    pub fn of(&self, row: usize) -> impl Iterator<Item = usize> + use<> {
        choices(self.masks.get(row).copied().unwrap_or(0))
    }

    /// The lowest open row that has no square left.
    pub fn emptied(&self) -> Option<usize> {
        self.open_rows().find(|&row| self.masks[row] == 0)
    }

    /// How many squares of the other open rows a queen on this square attacks.
    pub fn strikes(&self, row: usize, choice: usize) -> usize {
        if row >= MAX_N || choice >= MAX_N {
            return 0;
        }
        let struck = |other: usize| self.masks[other] & attacked(choice, other.abs_diff(row));
        let others = self.without(row).open_rows();
        others
            .map(|other| struck(other).count_ones() as usize)
            .sum()
    }

    pub(super) fn size(&self, row: usize) -> u32 {
        self.masks[row].count_ones()
    }

    /// The same, once this row has its queen.
    pub(super) fn without(mut self, row: usize) -> Self {
        self.open &= !(1 << row);
        self.masks[row] = 0;
        self
    }

    /// Strikes what a queen attacks, row by row. It stops with `false` at the first that is left
    /// empty. Each square that it comes to costs one check.
    pub(super) fn filter(&mut self, row: usize, choice: usize, checks: &mut u64) -> bool {
        for other in self.open_rows() {
            *checks += u64::from(self.size(other));
            self.masks[other] &= !attacked(choice, other.abs_diff(row));
            if self.masks[other] == 0 {
                return false;
            }
        }
        true
    }

    /// With left and right exchanged.
    pub(super) fn mirrored(mut self, n: usize) -> Self {
        for mask in &mut self.masks[..n] {
            *mask = mask.reverse_bits() >> (MAX_N - n);
        }
        self
    }
}
