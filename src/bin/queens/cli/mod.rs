//! The command line: from its words to checked settings.

pub mod args;
mod help;
mod launch;
mod parse;
mod setup;
mod values;
mod wording;

pub use help::{described, worded};
pub use parse::{language, parse};
