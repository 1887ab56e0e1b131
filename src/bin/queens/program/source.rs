//! From a file in `assets/listings/` to the program for one search, and from that to its listing.
//!
//! A comment at the end of a line names its [`Role`]. A line that starts with `#+` or `//+` is
//! there for puzzles only.

use std::ops::Range;

use strum::{EnumCount, EnumString};

use super::bug::Bug;
use super::language::Language;
use super::listing::{CodeLine, Listing, Statement};
use super::moment::Moment;
use crate::geometry::Axis;

/// The spaces for each level of nesting in the files.
const INDENT: usize = 4;

/// A program's files, in the order of [`Language`].
pub type Sources = [&'static str; Language::COUNT];

macro_rules! sources {
    ($name:literal) => {
        [
            include_str!(concat!("../../../../assets/listings/", $name, ".py")),
            include_str!(concat!("../../../../assets/listings/", $name, ".cpp")),
            include_str!(concat!("../../../../assets/listings/", $name, ".java")),
            include_str!(concat!("../../../../assets/listings/", $name, ".rs")),
        ]
    };
}
pub(super) use sources;

/// What a line does in the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "title_case", ascii_case_insensitive)]
pub enum Role {
    Call,
    Solution,
    Invalid,
    #[strum(serialize = "return (full)")]
    ReturnFull,
    Puzzle,
    Column,
    Reject,
    Place,
    Recurse,
    Remove,
    RemoveFlags,
    Return,
    Helper,
    FoundColumn,
    FoundDiagonal,
}

impl From<Role> for Statement {
    fn from(role: Role) -> Self {
        Statement(role as usize)
    }
}

/// The whole program, with the names and tests of this search.
pub fn program(sources: &Sources, at: &Moment<'_>, language: Language) -> String {
    let puzzle_mark = format!("{}+ ", language.comment());
    let mut program = String::new();
    for line in sources[language as usize].lines() {
        if line.trim_start().starts_with(&puzzle_mark) && at.puzzle().is_plain() {
            continue;
        }
        let line = line.replacen(&puzzle_mark, "", 1);
        program += &match at.axis {
            Axis::Row => line,
            Axis::Column => by_column(&line),
        };
        program += "\n";
    }
    program
}

/// Exchanges the names of rows and columns, except where a line is about the square and not about
/// the loop.
fn by_column(line: &str) -> String {
    let about_the_square = ["d = row", "a = row", "allowed(row, col)"];
    if about_the_square.iter().any(|code| line.contains(code)) {
        return line.to_owned();
    }
    let ends_name = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    let mut turned = String::new();
    for piece in line.split_inclusive(ends_name) {
        let name = piece.trim_end_matches(ends_name);
        turned += match name {
            "row" => "col",
            "col" => "row",
            "cols" => "rows",
            other => other,
        };
        turned += &piece[name.len()..];
    }
    turned
}

/// The heart of a program: `solve`, and then its helper.
pub fn listing(program: &str, language: Language, bug: Option<Bug>) -> Listing {
    let parse = |line: &str| parse(line, language, bug);
    let all: Vec<CodeLine> = program.lines().map(parse).collect();
    let mut lines = function(&all, Role::Call);
    let helper = function(&all, Role::Helper);
    if !helper.is_empty() {
        lines.push(CodeLine::default());
        lines.extend(helper);
    }
    Listing::new(language, lines, "solve")
}

/// The function whose first line has this role, moved to the left margin.
fn function(all: &[CodeLine], role: Role) -> Vec<CodeLine> {
    let is_heading = |line: &CodeLine| line.statement == Some(role.into());
    let Some(first) = all.iter().position(is_heading) else {
        return Vec::new();
    };
    let margin = all[first].level;
    let mut function = Vec::new();
    for line in &all[first..] {
        if line.code.is_empty() || line.level < margin {
            break;
        }
        let mut line = line.clone();
        line.level -= margin;
        function.push(line);
    }
    function
}

fn parse(line: &str, language: Language, bug: Option<Bug>) -> CodeLine {
    let comment_sign = format!(" {} ", language.comment());
    let (code, comment) = line.split_once(&comment_sign).unwrap_or((line, ""));
    let role: Option<Role> = comment.parse().ok();
    let indentation = code.len() - code.trim_start().len();
    let code = code.trim();
    let struck = match (bug, role) {
        (Some(Bug::NoUndo), Some(Role::RemoveFlags)) => Some(0..code.len()),
        (Some(Bug::NoDiagonal), Some(Role::Reject)) => look_up(code, "dia[d]"),
        (Some(Bug::NoAntidiagonal), Some(Role::Reject)) => look_up(code, "anti[a]"),
        _ => None,
    };
    CodeLine {
        level: indentation / INDENT,
        code: code.to_owned(),
        statement: role.map(Statement::from),
        struck: struck.unwrap_or_default(),
        undoes: matches!(role, Some(Role::Remove | Role::RemoveFlags)),
        tokens: Vec::new(),
    }
}

/// The bytes of a flag's look-up, with the "or" before it.
fn look_up(code: &str, flag: &str) -> Option<Range<usize>> {
    let (before, _) = code.split_once(flag)?;
    let start = before.rfind("or ").or(before.rfind("|| "))?;
    Some(start..before.len() + flag.len())
}
