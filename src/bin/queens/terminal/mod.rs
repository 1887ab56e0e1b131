//! The terminal's front end, with its modes, signals, threads and clocks.

mod arrival;
mod environment;
mod event_loop;
mod keys;
mod pen;
pub mod progress;
mod session;
mod signs;
mod slice;
mod system;

pub use environment::{language, require_screen, theme};
pub use event_loop::{Ending, EventLoop, Files};
pub use system::{arguments, keep_window_open, survive_size_limit};
