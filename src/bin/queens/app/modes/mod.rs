//! The six modes, a file each. `activities.rs` holds the five that show a search, and `all.rs` adds
//! Learn. `debug.rs` takes the place of Watch for a learner's own program.

mod activities;
mod all;
mod compare;
mod debug;
mod debug_words;
mod forecast;
mod forecast_words;
mod gallery;
mod learn;
mod predict;
mod question;
mod question_words;
mod reading;
mod reply;
pub mod round;
mod standings;
mod try_it;
mod watch;

pub use activities::{Active, Activities};
pub use all::Modes;
pub use compare::{Compare, Contestant};
pub use debug::{Debug, Help};
pub use gallery::{Gallery, Opened};
pub use learn::{Learn, Standing};
pub use predict::Predict;
pub use question::{Guess, Question, Topic};
pub use question_words::Wording;
pub use reading::Reading;
pub use reply::Reply;
pub use try_it::Try;
pub use watch::Watch;
