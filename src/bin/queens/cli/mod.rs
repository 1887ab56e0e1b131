//! The command line: from its words to checked settings.

pub mod args;
mod help;
mod launch;
mod parse;
mod report;
mod setup;
mod values;
mod wording;

pub use help::{described, worded};
pub use parse::{named_language, parse};
pub use report::{as_help, report};
