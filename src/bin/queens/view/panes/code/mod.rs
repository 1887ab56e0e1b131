//! The code's pane: how lines are broken, which of them are shown, and their drawing.

mod breaking;
mod choosing;
mod pane;

pub use pane::{CodePane, height, natural_width};
