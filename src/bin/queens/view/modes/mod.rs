//! Each mode's screen, between the header and the key hints.

mod activity;
mod compare;
mod debug;
mod gallery;
mod learn;
mod lessons;
mod predict;
mod quiz;
mod round;
mod rows;
mod tiling;
mod try_it;
mod watch;

pub use activity::ActivityScreen;
pub use learn::LearnScreen;
pub use lessons::LessonsScreen;
