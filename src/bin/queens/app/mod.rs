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
mod preparing;
mod resume;
mod state;

pub use action::{Action, Move};
pub use bindings::FrontEnd;
pub use hotspots::{Hotspots, Sensitive};
pub use key::{Input, Key};
pub use launch::{Course, Debugging, Exhibit, Launch, Opening, usual_pair};
pub use needs::{Grid, Needs};
pub use preparing::{Headway, Preparing};
pub use resume::{Usual, command, with_preferences};
pub use state::{App, Effect, Preferences, Signs};
