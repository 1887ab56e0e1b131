//! Reaching any moment without playing the steps before it.
//!
//! A seek is the stepper with one short cut: at the edge of a call whose steps are known, and which
//! does not hold the target, it skips to the other edge. Calls too large to count at once are
//! entered, so a near target is cheap.

mod cache;
mod course;
mod gauge;
mod goal;
mod one_diagonal;
mod seeker;
mod subtrees;
mod target;
mod walk;

pub use seeker::{Measuring, Seeker, Seeking};
pub use target::{Progress, SeekError, Target};
