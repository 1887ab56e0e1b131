//! Counting calls and solutions without taking their steps. It knows boards, and nothing of frames.

mod border;
mod kernel;
mod node;
mod parts;
mod row;
mod sweep;
mod symmetry;
mod total;

pub use kernel::Kernel;
pub(crate) use node::Node;
pub(crate) use row::{Row, choices, full_row};
pub(crate) use sweep::{SubtreeSize, sweep};
pub use symmetry::{Symmetry, count_classes};
pub use total::{Cancelled, Counting, count, count_with};
