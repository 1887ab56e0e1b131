//! The board: squares, queens, lines of attack and coordinates, at any size.

mod miniature;
mod scale;
mod sprites;
mod tile;
mod widget;

pub use miniature::Miniature;
pub use scale::Scale;
pub use tile::sign_of;
pub use widget::{Board, SIZES_SIGN, Viewport};
