//! The search tree's pane: its nodes, and for a large tree a sketch of the whole.

mod edges;
mod nodes;
mod pane;
mod sketch;

pub use pane::TreePane;
