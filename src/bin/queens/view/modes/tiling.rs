//! How the gallery's boards share the screen.

use ratatui::layout::Size;

use crate::tree::board_size;
use crate::view::board::Scale;

/// Room for a caption such as "class 12: 8 boards".
const NARROWEST_TILE: u16 = 19;
/// As many boards of a long list as are worth shrinking the squares for, and the most in a row.
pub const WANTED: u16 = 8;
/// A list of up to this many is worth seeing whole.
pub const MOST_SEEN_WHOLE: u16 = 16;
/// Rather than boards of single dots, a page shows as few as this.
const FEWEST: u16 = 3;
/// The columns of a square, from the largest to the smallest that has room for a queen's sign.
const DOTS: [u16; 5] = [8, 6, 4, 3, 2];

#[derive(Clone, Copy)]
pub struct Tiling {
    pub dots: u16,
    pub board: Size,
    /// A board with its caption and the space beside it.
    pub tile: Size,
    pub columns: u16,
    pub rows: u16,
}

impl Tiling {
    /// The largest boards of which `wanted` fit.
    pub fn best(n: usize, wanted: u16, room: Size) -> Self {
        let tilings = DOTS.map(|dots| Self::new(n, dots, room));
        let [.., smallest] = tilings;
        let mut best = match tilings.into_iter().find(|tiling| tiling.boards() >= wanted) {
            Some(tiling) => tiling,
            None if smallest.boards() >= wanted.min(FEWEST) => smallest,
            None => Self::new(n, 1, room),
        };
        best.columns = best.columns.clamp(1, wanted.min(WANTED));
        best.rows = best.rows.max(1);
        // A list that fits on one page fills its rows evenly.
        if wanted != WANTED && best.boards() >= wanted {
            best.columns = wanted.div_ceil(wanted.div_ceil(best.columns));
        }
        best
    }

    fn new(n: usize, dots: u16, room: Size) -> Self {
        let board: Size = board_size(n, dots).into();
        let tile = Size::new((board.width + 2).max(NARROWEST_TILE), board.height + 1);
        Self {
            dots,
            board,
            tile,
            columns: room.width / tile.width,
            rows: room.height / tile.height,
        }
    }

    /// That of squares which are large enough for drawn queens.
    pub fn scale(self) -> Option<Scale> {
        (self.dots >= 4).then(|| Scale::of_rows(self.dots / 2))
    }

    pub fn boards(self) -> u16 {
        self.columns * self.rows
    }
}
