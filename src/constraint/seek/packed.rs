//! The last rows of forward checking, where nearly all its work is, with their domains in one
//! number: 16 bits for each row, the next row lowest.

use super::size::Size;
use crate::constraint::domains::{Domains, attacked};

/// The most columns, and the most open rows, that fit.
pub(super) const COLUMNS: usize = 16;
pub(super) const ROWS: usize = 8;

const LOWEST_BITS: u128 = u128::MAX / u16::MAX as u128;
const HIGHEST_BITS: u128 = LOWEST_BITS << (COLUMNS - 1);

/// For each choice, what a queen there attacks in the rows below her.
static ATTACKS: [u128; COLUMNS] = {
    let mut attacks = [0; COLUMNS];
    let mut index = 0;
    while index < COLUMNS * ROWS {
        let (choice, row) = (index / ROWS, index % ROWS);
        attacks[choice] |= (attacked(choice, row + 1) as u16 as u128) << (COLUMNS * row);
        index += 1;
    }
    attacks
};

/// Counts a call a level at a time. No board then waits for another, and the loop has no branch for
/// the processor to guess.
#[derive(Default)]
pub(super) struct Levels {
    boards: Vec<u128>,
    next: Vec<u128>,
}

impl Levels {
    /// Adds what lies beneath a call whose open rows are neighbours, and none of them empty.
    pub fn count(&mut self, domains: &Domains, size: &mut Size) {
        let mut board = 0;
        for (index, row) in domains.open_rows().enumerate() {
            board |= u128::from(domains.masks[row]) << (COLUMNS * index);
        }
        self.boards.clear();
        self.boards.push(board);
        for rows_below in (0..domains.open.count_ones() as usize).rev() {
            self.place_next_row(rows_below, size);
            std::mem::swap(&mut self.boards, &mut self.next);
            size.calls += self.boards.len() as u64;
        }
        size.solutions += self.boards.len() as u64;
    }

    /// Each round gives every board its lowest choice, and keeps those that have more.
    fn place_next_row(&mut self, rows_below: usize, size: &mut Size) {
        let open = HIGHEST_BITS & ((1 << (COLUMNS * rows_below)) - 1);
        self.next.clear();
        while !self.boards.is_empty() {
            let (mut kept, mut born) = (0, self.next.len());
            self.next.resize(born + self.boards.len(), 0);
            size.placed += self.boards.len() as u64;
            for index in 0..self.boards.len() {
                let board = self.boards[index];
                let below = board >> COLUMNS;
                let choice = (board as u16).trailing_zeros() as usize % COLUMNS;
                let left = below & !ATTACKS[choice];
                // Taking 1 from an empty row sets its highest bit.
                let emptied = left.wrapping_sub(LOWEST_BITS) & !left & open;
                let filtered = emptied ^ emptied.wrapping_sub(1);
                size.checks += u64::from((below & filtered).count_ones());

                self.next[born] = left;
                born += usize::from(emptied == 0);
                let rest = board & (board - 1);
                self.boards[kept] = rest;
                kept += usize::from(rest as u16 != 0);
            }
            self.boards.truncate(kept);
            self.next.truncate(born);
        }
    }
}
