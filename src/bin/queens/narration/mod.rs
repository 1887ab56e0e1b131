//! What is said about a step, from its account alone.

mod domains;
mod frames;
mod remarks;
mod steps;
mod story;

pub use domains::listed_squares;
pub use frames::state_of;
pub use remarks::{against, shared_line};
pub use steps::{found, narrate, returning};
pub use story::{Narration, Remark, Tone};
