//! An edit that is proposed, and the means to write one in any of the languages.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use crate::debug::{Dialect, Edit, Mistake};
use crate::geometry::Base;
use crate::syntax::grammar::{Parsed, first_line, last_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKind {
    /// `<` for `<=`, `+` for `-`, `true` for `false`.
    Sign,
    /// A 0 or a 1 becomes the other, which is this base's first number.
    Origin(Base),
    /// A number is one more or less.
    Bound,
    /// A name gets a `+ 1` or a `- 1`.
    Shift,
    /// One name for another.
    Name,
    /// A part of an expression goes.
    Shorten,
    /// A test gets a part that it lacked.
    Test,
    /// A test of one diagonal is made to see both.
    Mirror,
    /// What is set before the call is cleared after it.
    Undo,
    /// The other way round.
    Set,
    /// A `return` or a `break` comes, goes or moves.
    Exit,
    /// A statement goes.
    Statement,
    /// A statement moves into a block, or out of one.
    Nesting,
    /// The call that a function lacks to itself.
    Recursion,
    /// A solution is counted.
    Count,
    /// What a call finds reaches its caller: by its result, or through a reference.
    Telling,
    Copy,
    LocalVariable,
    /// An array grows, or an index is shifted into it.
    Room,
    /// Of what is seldom written on purpose, such as a `;` for the body of an `if`.
    Slip,
}

impl EditKind {
    fn mends(self) -> Option<Mistake> {
        match self {
            EditKind::Undo => Some(Mistake::NotUndone),
            EditKind::Copy => Some(Mistake::NotCopied),
            EditKind::LocalVariable => Some(Mistake::SharedLoopVariable),
            EditKind::Recursion => Some(Mistake::NoRecursion),
            _ => None,
        }
    }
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
        self.all.retain(|it| it.edit.old != it.edit.new);
        self.all.retain(|it| seen.insert(it.edit.clone()));
        self.all
    }

    /// The edits that `propose` makes are for this mistake.
    pub fn mending(&mut self, mistake: Option<Mistake>, propose: impl FnOnce(&mut Self)) {
        let first = self.all.len();
        propose(self);
        for proposal in &mut self.all[first..] {
            proposal.edit.mends = mistake;
        }
    }

    pub fn is_python(&self) -> bool {
        self.parsed.dialect == Dialect::Python
    }

    /// The first for Python, and the second for the others.
    pub fn either<'w>(&self, python: &'w str, others: &'w str) -> &'w str {
        if self.is_python() { python } else { others }
    }

    pub fn absolute(&self, inner: &str) -> String {
        match self.parsed.dialect {
            Dialect::Java => format!("Math.abs({inner})"),
            _ => format!("abs({inner})"),
        }
    }

    pub fn negated(&self, condition: &str) -> String {
        match condition.strip_prefix(self.either("not ", "!")) {
            Some(positive) => positive.to_owned(),
            None => format!("{}{condition}", self.either("not ", "!")),
        }
    }

    pub fn statement(&self, text: &str) -> String {
        format!("{text}{}", self.either("", ";"))
    }

    pub fn returning_if(&self, call: &str) -> String {
        match self.parsed.dialect {
            Dialect::Python => format!("if {call}: return True"),
            Dialect::C => format!("if ({call}) return 1;"),
            Dialect::Cpp | Dialect::Java => format!("if ({call}) return true;"),
        }
    }

    pub fn replace(&mut self, kind: EditKind, node: Node<'_>, text: &str) {
        let is_slip = self.restores_a_cell(node, text);
        let kind = if is_slip { EditKind::Slip } else { kind };
        self.splice(kind, node.byte_range(), text);
    }

    /// The edit has the whole lines that the bytes touch.
    pub fn splice(&mut self, kind: EditKind, bytes: Range<usize>, new: &str) {
        let text = self.parsed.text;
        let (before, after) = (&text[..bytes.start], &text[bytes.end..]);
        let opening = before.rsplit('\n').next().unwrap_or_default();
        let closing = after.split('\n').next().unwrap_or_default();
        let lines = |middle: &str| {
            let whole = format!("{opening}{middle}{closing}");
            let filled = whole.lines().filter(|_| !whole.trim().is_empty());
            filled.map(str::to_owned).collect()
        };
        let edit = Edit {
            line: before.matches('\n').count() + 1,
            old: lines(&text[bytes]),
            new: lines(new),
            mends: kind.mends(),
        };
        self.all.push(Proposal { kind, edit });
    }

    fn line(&self, number: usize) -> &'a str {
        let mut lines = self.parsed.text.lines();
        lines.nth(number - 1).unwrap_or_default()
    }

    /// The blanks before the line on which the node begins.
    pub fn indentation(&self, node: Node<'_>) -> &'a str {
        let line = self.line(first_line(node));
        &line[..line.len() - line.trim_start().len()]
    }

    /// What parts a new statement from its neighbour: a line break, if that has a line of its own.
    fn gap(&self, neighbour: Node<'_>, has_own_line: bool) -> String {
        if has_own_line {
            format!("\n{}", self.indentation(neighbour))
        } else {
            self.either("; ", " ").to_owned()
        }
    }

    pub fn add_before(&mut self, kind: EditKind, statement: Node<'_>, added: &str) {
        let is_first = statement.start_position().column == self.indentation(statement).len();
        let text = format!("{added}{}", self.gap(statement, is_first));
        let start = statement.start_byte();
        self.splice(kind, start..start, &text);
    }

    pub fn add_after(&mut self, kind: EditKind, statement: Node<'_>, added: &[String]) {
        let line = self.line(last_line(statement));
        let rest = line.get(statement.end_position().column..).unwrap_or("");
        let is_last = rest.trim().is_empty() || rest.trim().starts_with(['#', '/']);
        let gap = self.gap(statement, is_last);
        let end = statement.end_byte() + if is_last { rest.len() } else { 0 };
        let text: String = added.iter().map(|it| format!("{gap}{it}")).collect();
        self.splice(kind, end..end, &text);
    }
}
