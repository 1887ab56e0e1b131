//! The library's constraint search as a run.

mod account;
mod jobs;
mod moment;
mod paths;
mod plain;
mod run;
mod scene;
mod snapshot;

pub use run::ConstraintRun;
