//! Reaching a moment without playing the steps between.
//!
//! A seek is the stepper with one short cut. A *branch* is all that lies between a queen's place
//! step and her remove step. At the edge of one that does not hold the target, the seek adds its
//! counters and skips to the other edge.

mod branch;
mod cache;
mod packed;
mod seeker;
mod size;
mod target;
mod walk;

pub use seeker::{Seeker, Seeking};
pub use target::Target;
