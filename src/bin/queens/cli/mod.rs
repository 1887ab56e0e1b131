//! The command line: from its words to checked settings.

pub mod args;
mod help;
mod launch;
mod parse;
mod refusals;
mod report;
mod screen_args;
mod setup;
mod tidying;
mod values;
mod wording;

pub use help::{described, worded};
pub use parse::{command_for_file, named_language, parse};
pub use report::{as_help, report};
pub use screen_args::DisplayArgs;
