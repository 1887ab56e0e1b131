//! Counting calls and solutions without taking their steps.

mod cache;
mod estimate;
mod kernel;
mod node;
mod subtrees;
mod sweep;
mod symmetry;
mod total;

pub use estimate::Estimate;
pub use kernel::Kernel;
pub(crate) use node::{Node, choices};
pub(crate) use subtrees::{Course, Effort, Subtrees};
pub use symmetry::{Symmetry, count_classes};
pub use total::{count, count_with};
