//! `queens`: everything that a person sees of the search. `docs/architecture.md` has the map.

// The page has the visualizer alone. What only the other commands use is left out by the linker.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
mod check;
mod cli;
#[cfg(not(target_family = "wasm"))]
mod commands;
mod debug;
mod formats;
mod geometry;
mod homework;
mod job;
mod lesson;
mod narration;
mod palette;
mod program;
mod progress;
mod run;
mod settings;
mod solutions;
#[cfg(not(target_family = "wasm"))]
mod syntax;
#[cfg(not(target_family = "wasm"))]
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod view;
// It is compiled everywhere, so that every check and `cargo test` cover it.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod web;
#[cfg(not(target_family = "wasm"))]
mod workshop;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    commands::run(terminal::arguments())
}

/// The page's script calls this once, and from then on what `web` exports.
#[cfg(target_family = "wasm")]
fn main() {
    web::report_panics();
}
