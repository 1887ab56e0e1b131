//! The visualizer's state, and how input and time change it. It knows no terminal, thread or clock,
//! and draws nothing.

mod action;
pub mod bindings;
pub mod hints;
mod hotspots;
mod key;
pub mod keymap;
mod launch;
pub mod modes;
mod needs;
pub mod overlay;
pub mod playback;
mod resume;
mod state;

pub use action::Action;
pub use hotspots::Hotspots;
pub use key::{Input, Key};
pub use launch::{Course, Debugging, Launch, Opening};
pub use needs::{Grid, Needs};
pub use resume::command;
pub use state::{App, Effect, Preferences};
