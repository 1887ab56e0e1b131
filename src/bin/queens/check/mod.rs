//! Checking the output of a learner's program: reading it, examining its boards, and naming the
//! likely mistake.

mod board;
pub mod examine;
pub mod faults;
mod fingerprint;
pub mod read;
mod shape;
#[cfg(test)]
mod tests;
pub mod verdict;
mod wording;

pub use board::{Board, Flaw};
pub use read::MOST_BYTES;
pub use shape::Shape;
