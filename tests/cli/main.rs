//! The real binary, as users and their scripts run it.

mod binary;
mod check;
mod commands;
mod export;
mod manual;
#[cfg(unix)]
mod pty;
mod released;
#[cfg(unix)]
mod terminal;
