//! How the gallery's boards share the screen.

use ratatui::layout::Size;

use crate::view::board::{Miniature, Scale};

/// Room for a caption such as "mirror left-right".
const NARROWEST_TILE: u16 = 18;
/// As many boards as are worth shrinking the squares for, and the most in a row.
pub const WANTED: u16 = 8;
/// Rather than miniatures, a page shows as few boards as this.
const FEWEST: u16 = 3;
const TALLEST_SQUARE: u16 = 4;

#[derive(Clone, Copy)]
pub struct Tiling {
    /// Without one, the boards are miniatures.
    pub scale: Option<Scale>,
    pub board: Size,
    /// A board with its caption and the space beside it.
    pub tile: Size,
    pub columns: u16,
    pub rows: u16,
}

impl Tiling {
    /// The largest boards of which `wanted` fit.
    pub fn best(n: usize, wanted: u16, room: Size) -> Self {
        let with_rows = |rows: u16| Self::new(n, Some(Scale::of_rows(rows)), room);
        let mut largest_first = (1..=TALLEST_SQUARE).rev().map(with_rows);
        let mut best = match largest_first.find(|tiling| tiling.boards() >= wanted) {
            Some(tiling) => tiling,
            None if with_rows(1).boards() >= wanted.min(FEWEST) => with_rows(1),
            None => Self::new(n, None, room),
        };
        best.columns = best.columns.clamp(1, wanted);
        best.rows = best.rows.max(1);
        best
    }

    fn new(n: usize, scale: Option<Scale>, room: Size) -> Self {
        let board = scale.map_or(Miniature::size(n), |scale| scale.times(n, n));
        let tile = Size::new((board.width + 2).max(NARROWEST_TILE), board.height + 1);
        Self {
            scale,
            board,
            tile,
            columns: room.width / tile.width,
            rows: room.height / tile.height,
        }
    }

    pub fn boards(self) -> u16 {
        self.columns * self.rows
    }
}
