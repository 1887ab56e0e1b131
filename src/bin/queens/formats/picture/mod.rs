//! What the screen shows, as pictures. Figures of plain shapes are written as SVG, and the board's
//! is also painted into a GIF.

mod branches;
mod drawing;
mod figure;
pub mod gif;
mod painting;
mod panes;
pub mod svg;

pub use branches::{sketch, tree};
pub use drawing::{DEFAULT_WIDTH, NARROWEST, WIDEST, board};
pub use figure::Figure;
pub use panes::{code, data, heading, stack, table};
pub use svg::Picture;
