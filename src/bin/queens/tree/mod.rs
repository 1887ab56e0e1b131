//! The search tree as a figure, for the screen and for pictures: as much of it as fits some room,
//! and a sketch of the whole.

mod arranging;
mod figure;
mod fitting;
mod growth;
mod packing;
mod sketch;

pub use figure::{Below, Look, Node, Tree, board_size, level_name, meaning_of_labels};
pub use fitting::{Wish, around_focus, whole};
pub use sketch::{Point, Sketch, Sketching};
