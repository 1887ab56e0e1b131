//! The terminal's front end: the only code with terminal modes, signals, threads and clocks.

mod event_loop;
mod events;
mod keys;
pub mod progress;
mod session;
mod slice;

pub use event_loop::{Ending, EventLoop, Files};
