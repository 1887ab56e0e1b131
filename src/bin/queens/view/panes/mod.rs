//! The parts that the modes are built from, a file each.

pub mod code;
pub mod costs;
pub mod data;
pub mod narration;
pub mod stack;
pub mod timeline;
pub mod tree;
mod tree_folded;
mod tree_whole;
