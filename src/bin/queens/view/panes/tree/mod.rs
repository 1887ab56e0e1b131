//! The search tree's pane: its nodes, and for a large tree a sketch of the whole.

mod edges;
mod nodes;
mod outline;
mod pane;

pub use pane::TreePane;
