//! A row of the board as a mask, in which bit `i` is choice `i`.

/// A row that is to get a queen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub allowed: u32,
    /// How far it lies below the previous one: more than 1 where rows of given queens are skipped.
    pub distance: u32,
}

impl Row {
    /// The row directly below the previous one.
    pub fn next(allowed: u32) -> Self {
        Self {
            allowed,
            distance: 1,
        }
    }
}

/// The mask of all `n` choices.
pub(crate) fn full_row(n: usize) -> u32 {
    u32::MAX >> (32 - n)
}

/// The choices in a mask, lowest first.
pub(crate) fn choices(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let lowest = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(lowest)
    })
}
