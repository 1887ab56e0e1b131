//! A learner's file.

use std::path::{Path, PathBuf};

use crate::program::Language;
use crate::text::{Message, msg};

pub const TAB: &str = "    ";
const MOST_LINES: usize = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Python,
    C,
    Cpp,
    Java,
}

impl Dialect {
    pub fn of_file(path: &Path) -> Result<Self, Message> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("py") => Ok(Dialect::Python),
            Some("c") => Ok(Dialect::C),
            Some("cpp" | "cc" | "cxx") => Ok(Dialect::Cpp),
            Some("java") => Ok(Dialect::Java),
            _ => Err(msg!(unrun.extension, path)),
        }
    }

    /// The language whose highlighting fits it.
    pub fn language(self) -> Language {
        match self {
            Dialect::Python => Language::Python,
            Dialect::C | Dialect::Cpp => Language::Cpp,
            Dialect::Java => Language::Java,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    pub dialect: Dialect,
    /// Its lines end in `\n` alone.
    pub text: String,
}

impl Source {
    pub fn new(path: &Path, text: String) -> Result<Self, Message> {
        if text.lines().count() > MOST_LINES {
            return Err(msg!(unrun.too_long, path, most = MOST_LINES));
        }
        Ok(Self {
            path: path.to_owned(),
            dialect: Dialect::of_file(path)?,
            text,
        })
    }

    /// Whether some of its bytes were no text in the encoding that it was read in.
    pub fn is_garbled(&self) -> bool {
        self.text.contains(char::REPLACEMENT_CHARACTER)
    }

    /// The file's name without its folder.
    pub fn name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    /// The line with this number, counted from 1.
    pub fn line(&self, number: usize) -> &str {
        let index = number.wrapping_sub(1);
        self.text.lines().nth(index).unwrap_or_default()
    }
}
