//! Building and running a learner's program with the learner's own tools, in a temporary folder.
//!
//! This is no sandbox: the program has the user's rights. The limits are against accidents.

mod background;
mod bench;
mod building;
mod group;
mod mending;
mod process;
mod proof;
mod suspicion;
mod tools;

pub use background::Local;
