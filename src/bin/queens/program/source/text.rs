//! A program as lines, read from its file.
//!
//! A comment at the end of a line names its [`Role`]. Some lines are commented out for all but one
//! variant: `#+` adds a line for puzzles, `#arc+` adds one for `arc`, and with `--mrv`, `#mrv=`
//! takes the place of the line before it.

use std::fmt;

use super::role::Role;
use crate::program::language::Language;

/// The spaces for each level of nesting in the files.
pub const INDENT: usize = 4;

pub struct Sources {
    pub python: &'static str,
    pub cpp: &'static str,
    pub java: &'static str,
    pub rust: &'static str,
}

macro_rules! sources {
    ($name:literal) => {
        Sources {
            python: sources!($name, ".py"),
            cpp: sources!($name, ".cpp"),
            java: sources!($name, ".java"),
            rust: sources!($name, ".rs"),
        }
    };
    ($name:literal, $ending:literal) => {
        include_str!(concat!("../../../../assets/listings/", $name, $ending))
    };
}
pub(in crate::program) use sources;

impl Sources {
    /// The file that code in this language is made from.
    fn file(&self, language: Language) -> &'static str {
        match language {
            Language::Python | Language::Pseudo => self.python,
            Language::Cpp => self.cpp,
            Language::Java => self.java,
            Language::Rust => self.rust,
        }
    }

    /// `wanted` has the names of the marked lines to take. That of a puzzle's is empty.
    pub fn read(&self, language: Language, wanted: &[&str]) -> Vec<SourceLine> {
        let mut lines = Vec::new();
        for line in self.file(language).lines() {
            let Some(mark) = mark_of(line, language) else {
                lines.push(SourceLine::parse(line, language));
                continue;
            };
            if wanted.contains(&mark.trim_end_matches(['+', '='])) {
                if mark.ends_with('=') {
                    lines.pop();
                }
                let line = line.replacen(&format!("{}{mark} ", language.comment()), "", 1);
                lines.push(SourceLine::parse(&line, language));
            }
        }
        lines
    }
}

/// Such as `arc+`.
fn mark_of(line: &str, language: Language) -> Option<&str> {
    let comment = line.trim_start().strip_prefix(language.comment())?;
    let (mark, _) = comment.split_once(' ')?;
    mark.ends_with(['+', '=']).then_some(mark)
}

#[derive(Clone, Debug)]
pub struct SourceLine {
    /// In spaces.
    pub indent: usize,
    pub code: String,
    pub role: Option<Role>,
}

impl SourceLine {
    pub fn new(indent: usize, code: &str, role: Option<Role>) -> Self {
        let code = code.to_owned();
        Self { indent, code, role }
    }

    fn parse(line: &str, language: Language) -> Self {
        let comment_sign = format!(" {} ", language.comment());
        let (code, comment) = line.split_once(&comment_sign).unwrap_or((line, ""));
        let indent = code.len() - code.trim_start().len();
        Self::new(indent, code.trim(), comment.parse().ok())
    }

    /// Replaces each of the pairs' first parts by its second, in turn.
    pub fn rewrite(&mut self, pairs: &[(&str, &str)]) {
        for (old, new) in pairs {
            self.code = self.code.replace(old, new);
        }
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:indent$}{}", "", self.code, indent = self.indent)
    }
}
