//! A recording as a [`Run`](crate::run::Run), so that it plays in the panes that our searches have.

mod assignments;
mod beats;
mod data;
mod film;
mod frames;
mod listing;
mod output;
mod run;
mod scene;
mod telling;

pub use film::Film;
pub use output::OutputLine;
pub use run::Replay;
