//! What the readers of grids, numbers and pairs have in common.

use super::fragments::Fragment;
use crate::check::board::Board;

/// Takes fragments one by one, and hands over the boards that they complete.
pub trait Reader {
    /// Returns whether the fragment is part of a board.
    fn take(&mut self, fragment: &Fragment<'_>, found: &mut dyn FnMut(Board)) -> bool;

    /// Hands over what is unfinished at the end of the text.
    fn finish(&mut self, _found: &mut dyn FnMut(Board)) {}
}
