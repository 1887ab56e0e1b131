//! The downloads, as they run under wine and qemu. `.ci/dist verify` sets the stage and runs this.

mod answers;
mod platform;
#[allow(dead_code, reason = "the tests of the command use all of it")]
#[path = "../cli/pty.rs"]
mod pty;
mod screens;
mod shells;
mod wheels;
