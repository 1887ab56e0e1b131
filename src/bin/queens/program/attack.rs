//! One queen against one square, and whether a program sees it.

use queens::{Line, Square};

use crate::geometry::Base;
use crate::text::board::invariant;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub from: Square,
    pub to: Square,
    pub line: Line,
    pub origin: Origin,
}

impl Attack {
    /// What its two squares have in common.
    pub fn invariant(self, base: Base) -> Message {
        invariant(self.line, base.name(self.to))
    }

    /// The attack as a program sees it that finds this flag set.
    pub fn sets(self, flag: String, base: Base) -> Message {
        let from = base.name(self.from);
        msg!(why.flag, flag, from, shared = self.invariant(base))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Given,
    Placed,
    /// A queen that has been taken back, whose flags are still set.
    Stale,
}

/// When a program looks along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heed {
    /// Before it places a queen. Lower turns come first, and within a turn the earlier queen.
    InTurn(u8),
    OnFullBoard,
    Never,
}

/// The order of a test that looks along one line after the other.
pub fn turn(line: Line) -> u8 {
    match line {
        Line::Row | Line::Column => 0,
        Line::Diagonal => 1,
        Line::Antidiagonal => 2,
    }
}
