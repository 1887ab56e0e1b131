//! Guessing from a sample which readings are worth a trial.

pub mod grid;
pub mod numbers;
pub mod pairs;
