//! The board as a picture. One drawing of plain shapes is written as SVG or painted into a GIF.

mod drawing;
pub mod gif;
pub mod svg;

/// The width of a picture in pixels.
pub const DEFAULT_WIDTH: u16 = 560;
pub const NARROWEST: u128 = 160;
pub const WIDEST: u128 = 1600;
