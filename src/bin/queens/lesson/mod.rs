//! Lesson files: a title and a series of stops, each with a few sentences, a moment of a search and
//! perhaps a question.

mod built_in;
mod content;
#[cfg(test)]
mod domain_fact_tests;
#[cfg(test)]
mod fact_tests;
mod parse;
mod raw;
#[cfg(test)]
mod reading_tests;
mod slips;
mod verify;
mod wording;

pub use built_in::{built_in, names};
pub use content::{Lesson, Quiz, Source, Stop};
pub use parse::{MOST_BYTES, parse};
pub use verify::Verifying;
pub use wording::Text;
