//! What is read from files and written to them: boards, solutions, steps, commands and pictures.

pub mod board;
mod cause;
pub mod command_line;
pub mod costs;
pub mod dot;
pub mod input;
#[cfg(not(target_family = "wasm"))]
pub mod output;
pub mod picture;
pub mod shell;
pub mod solutions;
pub mod steps;
mod style;

pub use cause::cause_of;
pub use style::{Style, write_json_line};
