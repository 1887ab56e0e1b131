//! What a learner has done, kept between runs: lessons, and Predict's scores. No preferences.

mod journal;
mod record;
mod store;
#[cfg(test)]
mod store_tests;

pub use journal::Journal;
pub use record::{Deed, Progress, Score};
pub use store::Store;
