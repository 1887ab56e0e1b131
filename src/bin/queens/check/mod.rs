//! Checking the output of a learner's program: reading it, examining its boards, and naming the
//! likely mistake.

mod board;
mod examine;
mod faults;
mod fingerprint;
pub mod read;
mod shape;
mod summary;
#[cfg(test)]
mod tests;
mod verdict;
mod wording;
mod wrong_board;

pub use board::Board;
pub use read::MOST_BYTES;
pub use shape::Shape;
pub use verdict::Report;
