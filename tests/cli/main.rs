//! The real binary, as users and their scripts run it.

mod beginners;
mod binary;
mod check;
mod commands;
mod constraint;
mod debug;
mod debug_limits;
#[cfg(unix)]
mod debug_terminal;
mod export;
mod handouts;
mod homework;
mod learner;
mod lookalikes;
mod manual;
mod mistakes;
mod programs;
#[cfg(unix)]
mod pty;
mod released;
mod slips;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_kinds;
#[path = "../common/tools.rs"]
mod tools;
mod write_it;
