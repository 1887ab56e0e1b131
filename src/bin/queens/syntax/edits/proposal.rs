//! An edit that is proposed, and the means to write one in any of the languages.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use crate::debug::{Dialect, Edit};
use crate::syntax::grammar::{Parsed, first_line, last_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKind {
    /// `<` for `<=`, `+` for `-`, `true` for `false`.
    Sign,
    /// One more or less.
    Bound,
    /// One name for another.
    Name,
    /// A part of an expression goes.
    Shorten,
    /// A test gets a part that it lacked.
    Test,
    /// What is set before the call is cleared after it, or the other way round.
    Undo,
    /// A `return` or a `break` comes, goes or moves.
    Exit,
    /// A statement goes, or moves.
    Statement,
    Copy,
    LocalVariable,
    /// An array grows, or an index is shifted into it.
    Room,
}

pub struct Proposal {
    pub kind: EditKind,
    pub edit: Edit,
}

pub struct Proposals<'a> {
    pub parsed: &'a Parsed<'a>,
    all: Vec<Proposal>,
}

impl<'a> Proposals<'a> {
    pub fn new(parsed: &'a Parsed<'a>) -> Self {
        Self {
            parsed,
            all: Vec::new(),
        }
    }

    pub fn finish(mut self) -> Vec<Proposal> {
        let mut seen = HashSet::new();
        self.all
            .retain(|it| it.edit.old != it.edit.new && seen.insert(it.edit.clone()));
        self.all
    }

    pub fn is_python(&self) -> bool {
        self.parsed.dialect == Dialect::Python
    }

    /// The first for Python, and the second for the others.
    pub fn either<'w>(&self, python: &'w str, others: &'w str) -> &'w str {
        if self.is_python() { python } else { others }
    }

    pub fn absolute(&self, inner: &str) -> String {
        let class = if self.parsed.dialect == Dialect::Java {
            "Math."
        } else {
            ""
        };
        format!("{class}abs({inner})")
    }

    pub fn replace(&mut self, kind: EditKind, node: Node<'_>, text: &str) {
        self.splice(kind, node.byte_range(), text);
    }

    /// The edit has the whole lines that the bytes touch.
    pub fn splice(&mut self, kind: EditKind, bytes: Range<usize>, new: &str) {
        let text = self.parsed.text;
        let start = text[..bytes.start].rfind('\n').map_or(0, |at| at + 1);
        let end = text[bytes.end..]
            .find('\n')
            .map_or(text.len(), |at| bytes.end + at);
        let edited = format!(
            "{}{new}{}",
            &text[start..bytes.start],
            &text[bytes.end..end]
        );
        let lines = |text: &str| text.lines().map(str::to_owned).collect::<Vec<_>>();
        let edit = Edit {
            line: text[..start].matches('\n').count() + 1,
            old: lines(&text[start..end]),
            new: if edited.trim().is_empty() {
                Vec::new()
            } else {
                lines(&edited)
            },
        };
        self.all.push(Proposal { kind, edit });
    }

    /// The blanks before the line on which the node begins.
    pub fn indentation(&self, node: Node<'_>) -> &'a str {
        let line = self
            .parsed
            .text
            .lines()
            .nth(first_line(node) - 1)
            .unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    }

    /// Adds statements after one, each on a line of its own if that one is.
    pub fn add_after(&mut self, kind: EditKind, statement: Node<'_>, added: &[String]) {
        let line = self
            .parsed
            .text
            .lines()
            .nth(last_line(statement) - 1)
            .unwrap_or_default();
        let rest = line
            .get(statement.end_position().column..)
            .unwrap_or_default();
        let is_last = rest.trim().is_empty() || rest.trim().starts_with(['#', '/']);
        let gap = if is_last {
            format!("\n{}", self.indentation(statement))
        } else {
            self.either("; ", " ").to_owned()
        };
        let end = statement.end_byte() + if is_last { rest.len() } else { 0 };
        let text: String = added.iter().map(|it| format!("{gap}{it}")).collect();
        self.splice(kind, end..end, &text);
    }
}
