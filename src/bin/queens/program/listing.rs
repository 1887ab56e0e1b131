//! Code as the code pane shows it, whoever wrote it.

use std::ops::Range;

use super::highlight::{self, Token};
use super::language::Language;
use crate::text::Message;

/// A place in a program that is the same in every language, and may take several lines. A run
/// numbers its statements as it likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement(pub usize);

#[derive(Clone, Debug, Default)]
pub struct CodeLine {
    /// How deep it is nested. A continuation line counts as one level deeper than its statement.
    pub level: usize,
    pub code: String,
    /// Shown beside it, where there is room.
    pub comment: Option<Message>,
    pub statement: Option<Statement>,
    /// The bytes of `code` that a bug leaves out.
    pub struck: Range<usize>,
    /// Filled in by [`Listing::new`].
    pub tokens: Vec<Token>,
}

#[derive(Debug)]
pub struct Listing {
    pub language: Language,
    pub lines: Vec<CodeLine>,
}

impl Listing {
    /// `recursive` is the name of the function that calls itself.
    pub fn new(language: Language, mut lines: Vec<CodeLine>, recursive: &str) -> Self {
        let code: Vec<String> = lines.iter().map(|line| line.code.clone()).collect();
        let tokens = highlight::tokens(&code, language, recursive);
        for (line, tokens) in lines.iter_mut().zip(tokens) {
            line.tokens = tokens;
        }
        Self { language, lines }
    }

    /// The number of the statement's first line, counted from 1.
    pub fn number(&self, statement: Statement) -> Option<usize> {
        let mut lines = self.lines.iter();
        let index = lines.position(|line| line.statement == Some(statement))?;
        Some(index + 1)
    }
}
