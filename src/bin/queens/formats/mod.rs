//! What is read from files and written to them: boards, solutions, steps and pictures.

pub mod board;
pub mod dot;
pub mod input;
pub mod output;
pub mod picture;
pub mod solutions;
pub mod steps;

use std::io::{self, Write};

use crate::text::Named;

/// For people, or for programs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Text,
    Json,
}

impl Named for Style {
    const NAMES: &[(Self, &str)] = &[(Self::Text, "text"), (Self::Json, "json")];
}

pub fn write_json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
