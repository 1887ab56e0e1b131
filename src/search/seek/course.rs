//! What a walk tells the counter, so that it counts ahead just as far as is likely to pay.

use crate::search::frame::Counters;

/// In a browser, the thread that counts a piece must also answer the next key.
const LARGEST_PIECE: u64 = if cfg!(target_family = "wasm") {
    1_000_000
} else {
    6_000_000
};

/// Where a walk is heading.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub is_forwards: bool,
    /// The depth of the innermost open call that is known to hold the target.
    pub within: usize,
    pub distance: Distance,
}

impl Course {
    /// The choices that a loop comes to after this one, in the walk's direction. One bit each.
    pub fn ahead_of(self, choice: usize) -> u32 {
        if self.is_forwards {
            u32::MAX << choice << 1
        } else {
            (1 << choice) - 1
        }
    }
}

/// What lies between a moment and the target, the target included.
#[derive(Clone, Copy)]
pub(super) enum Distance {
    Steps(u128),
    Solutions(u128),
    Unknown,
}

impl Distance {
    pub fn shorten(&mut self, passed: Counters) {
        match self {
            Distance::Steps(left) => *left = left.saturating_sub(passed.steps),
            Distance::Solutions(left) => *left = left.saturating_sub(passed.solutions),
            Distance::Unknown => {}
        }
    }

    pub fn is_covered(self) -> bool {
        matches!(self, Distance::Steps(0) | Distance::Solutions(0))
    }
}

/// What one seek has counted. The more that is, the larger the pieces it dares to count next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort {
    pub calls: u64,
}

impl Effort {
    /// A piece keeps the vectors full and takes a few milliseconds at most, so little is lost when
    /// it holds the target.
    pub fn piece(self) -> u64 {
        (self.calls / 16).clamp(20_000, LARGEST_PIECE)
    }

    /// How many calls to count in one go, shared among the threads.
    pub fn batch(self) -> u64 {
        let most = 40_000_000 * rayon::current_num_threads() as u64;
        (self.calls / 4).min(most)
    }

    pub fn is_worth_sharing(self) -> bool {
        self.batch() > 2 * self.piece() && rayon::current_num_threads() > 1
    }
}
