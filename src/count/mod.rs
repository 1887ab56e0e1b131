//! Counting calls and solutions without taking their steps. It knows boards, and nothing of frames.

mod kernel;
mod node;
mod parts;
mod sweep;
mod symmetry;
mod total;

pub use kernel::Kernel;
pub(crate) use node::{Node, choices};
pub(crate) use sweep::{Row, SubtreeSize, sweep};
pub use symmetry::{Symmetry, count_classes};
pub use total::{Cancelled, Counting, count, count_with};
