//! The browser's front end. Its script, in `assets/page/`, sends events and paints frames, and
//! everything else is decided here.

mod address;
mod controls;
mod cover;
mod errands;
mod exports;
mod keys;
mod page;
mod painting;
mod pointing;
mod protocol;
mod shelf;
mod storage;
#[cfg(test)]
mod tests;

#[cfg(target_family = "wasm")]
pub use exports::report_panics;
