//! The library's constraint search as a run.

mod account;
mod jobs;
mod moment;
mod places;
mod plain;
mod routes;
mod run;
mod scene;
mod snapshot;

pub use run::ConstraintRun;
