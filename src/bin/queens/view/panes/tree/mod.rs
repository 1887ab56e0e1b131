//! The search tree: whole where it fits, and else the current path with its siblings folded.

mod edges;
mod folded;
mod look;
mod pane;
mod whole;

pub use pane::{FOUR_QUEENS_HEIGHT, TreePane};
