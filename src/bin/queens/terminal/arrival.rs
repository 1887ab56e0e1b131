//! What wakes the visualizer.

use crate::app::Input;

/// The number of SIGHUP, which also stands for a terminal that cannot be read any more.
pub const HANG_UP: i32 = 1;

pub enum Arrival {
    Input(Input),
    Pasted(String),
    Resized,
    /// Background work has finished.
    Wake,
    #[cfg(unix)]
    Stopped,
    #[cfg(unix)]
    Continued,
    /// By the signal with this number.
    Ended(i32),
}
