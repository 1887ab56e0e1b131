//! The six modes, a file each, and in `all.rs` what passes between them.

mod all;
mod compare;
mod gallery;
mod learn;
mod predict;
mod question;
mod try_it;
mod watch;

pub use all::{Active, Modes};
pub use compare::{Compare, ComparePage};
pub use gallery::{Gallery, Opened};
pub use learn::{Learn, Reading, Reply};
pub use predict::{Predict, Score};
pub use question::{Guess, Question, Topic};
pub use try_it::Try;
pub use watch::Watch;
