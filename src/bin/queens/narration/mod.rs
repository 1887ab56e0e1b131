//! What is said about a step, from its account alone.

mod remarks;
mod steps;
mod story;

pub use remarks::{against, shared_line};
pub use steps::narrate;
pub use story::{Narration, Remark, Tone};
