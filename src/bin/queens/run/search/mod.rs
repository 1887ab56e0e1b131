//! The library's stepper, with a program's definition, as a run.

mod account;
mod completion;
mod extent;
mod first;
mod jobs;
mod run;
mod snapshot;

pub use completion::{Completing, Completion};
pub use extent::{is_quick, refuse_impossible};
pub use jobs::SeekJob;
pub use run::SearchRun;
