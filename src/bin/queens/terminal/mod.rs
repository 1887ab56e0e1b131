//! The terminal's front end, with its modes, signals, threads and clocks.

mod environment;
mod event_loop;
mod events;
mod keys;
pub mod progress;
mod session;
mod slice;

pub use environment::{language, theme};
pub use event_loop::{Ending, EventLoop, Files};
