//! What a learner has done, kept between runs: lessons, and Predict's scores. No preferences.

pub mod document;
mod journal;
mod record;
#[cfg(not(target_family = "wasm"))]
mod store;
#[cfg(test)]
mod store_tests;

pub use journal::Journal;
pub use record::{Deed, Progress, Score};
#[cfg(not(target_family = "wasm"))]
pub use store::Store;
