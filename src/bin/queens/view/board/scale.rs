//! How large a board's squares are.

use ratatui::layout::Size;

use crate::geometry::Axis;
use crate::run::scene::Scene;
use crate::settings::Labels;

/// The tallest square, in rows.
const TALLEST: u16 = 12;
/// A board of one or two squares would be all queen.
const TALLEST_OF_FEW: u16 = 6;

/// The columns and rows of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub width: u16,
    pub height: u16,
}

impl Scale {
    /// One row high, with room for a sign between two blanks, or for a label.
    pub const FLAT: Scale = Scale {
        width: 3,
        height: 1,
    };

    /// A square that is this many rows high, and looks as wide.
    pub fn of_rows(height: u16) -> Self {
        let width = 2 * height;
        Self { width, height }
    }

    /// The largest with which the board fits; failing that a flat one, with which it may scroll.
    pub fn largest(n: usize, room: Size, labels: Labels) -> Self {
        let fits_across = |scale: Scale| scale.extent(n).width <= room.width;
        let tallest = if n > 2 { TALLEST } else { TALLEST_OF_FEW };
        for scale in (2..=tallest).rev().map(Scale::of_rows) {
            if fits_across(scale) && scale.extent(n).height <= room.height {
                return scale;
            }
        }
        if fits_across(Scale::FLAT) || labels != Labels::None {
            Scale::FLAT
        } else {
            Scale::of_rows(1)
        }
    }

    /// The same with room for all that stands beside this board.
    pub fn largest_for(scene: &Scene, room: Size, labels: Labels) -> Self {
        let Size { width, height } = rim(scene);
        let room = Size::new(
            room.width.saturating_sub(width),
            room.height.saturating_sub(height),
        );
        Self::largest(scene.n, room, labels)
    }

    pub fn is_tall(self) -> bool {
        self.height > 1
    }

    /// The room that this many columns and rows of squares take.
    pub fn times(self, columns: usize, rows: usize) -> Size {
        Size::new(columns as u16 * self.width, rows as u16 * self.height)
    }

    /// The room that the whole board takes with its coordinates.
    pub fn extent(self, n: usize) -> Size {
        let squares = self.times(n, n);
        Size::new(margin(n) + squares.width, 1 + squares.height)
    }

    /// The same with all that stands beside this board.
    pub fn extent_of(self, scene: &Scene) -> Size {
        let (board, rim) = (self.extent(scene.n), rim(scene));
        Size::new(board.width + rim.width, board.height + rim.height)
    }
}

/// The width of the row numbers, with a space after them.
pub fn margin(n: usize) -> u16 {
    if n > 9 { 3 } else { 2 }
}

/// The room for the sizes of the domains and their heading, right of the squares and under them.
pub fn rim(scene: &Scene) -> Size {
    match &scene.sizes {
        Some(sizes) => Size::new(3, u16::from(sizes.axis == Axis::Column)),
        None => Size::ZERO,
    }
}
