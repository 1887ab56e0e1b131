//! The board as a picture. One drawing of plain shapes is written as SVG or painted into a GIF.

mod drawing;
pub mod gif;
mod painting;
pub mod svg;

pub use drawing::{DEFAULT_WIDTH, NARROWEST, WIDEST};
