//! The heart of each program in `assets/listings/`, as the code pane shows it.
//!
//! A comment at the end of a line names its [`Role`]. A line that starts with `#+` or `//+` is there for puzzles only.

use queens::{Algorithm, Bug, Event, Line, Orientation, Search, Stepper};

use super::Named;
use crate::model::obstacles::{Cause, first_cause};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Python,
    Cpp,
    Java,
    Rust,
}

impl Named for Language {
    const NAMES: &[(Self, &str)] = &[
        (Self::Python, "python"),
        (Self::Cpp, "cpp"),
        (Self::Java, "java"),
        (Self::Rust, "rust"),
    ];
}

impl Language {
    pub fn title(self) -> &'static str {
        ["Python", "C++", "Java", "Rust"][self as usize]
    }

    fn comment(self) -> &'static str {
        if self == Language::Python { "#" } else { "//" }
    }
}

/// What a line does in the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Call,
    Solution,
    Invalid,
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

impl Named for Role {
    const NAMES: &[(Self, &str)] = &[
        (Self::Call, "call"),
        (Self::Solution, "solution"),
        (Self::Invalid, "invalid"),
        (Self::ReturnFull, "return (full)"),
        (Self::Puzzle, "puzzle"),
        (Self::Column, "column"),
        (Self::Reject, "reject"),
        (Self::Place, "place"),
        (Self::Recurse, "recurse"),
        (Self::Remove, "remove"),
        (Self::RemoveFlags, "remove flags"),
        (Self::Return, "return"),
        (Self::Helper, "helper"),
        (Self::FoundColumn, "found column"),
        (Self::FoundDiagonal, "found diagonal"),
    ];
}

#[derive(Clone, Debug, Default)]
pub struct CodeLine {
    /// How deep it is nested. A continuation line counts as one level deeper than its statement.
    pub level: usize,
    pub code: String,
    pub role: Option<Role>,
    /// The bytes of `code` that a bug leaves out.
    pub struck: std::ops::Range<usize>,
}

pub struct Listing {
    pub lines: Vec<CodeLine>,
}

impl Listing {
    /// `solve` and then its helper, with the names and tests of this search.
    pub fn of(search: &Search, language: Language) -> Self {
        let program = program(search, language);
        let parsed: Vec<CodeLine> = program
            .lines()
            .map(|line| parse(line, language, search.bug()))
            .collect();
        let function = |role: Role| {
            let lines = &parsed[parsed.iter().position(|line| line.role == Some(role))?..];
            lines
                .split(|line| line.code.is_empty() || line.level < lines[0].level)
                .next()
        };
        let functions: Vec<&[CodeLine]> = [Role::Call, Role::Helper]
            .into_iter()
            .filter_map(function)
            .collect();
        let mut lines = functions.join(&CodeLine::default());
        let margin = lines.first().map_or(0, |line| line.level);
        lines
            .iter_mut()
            .for_each(|line| line.level = line.level.saturating_sub(margin));
        Self { lines }
    }

    /// The number of the first line with this role, counted from 1.
    pub fn number(&self, role: Role) -> usize {
        self.lines
            .iter()
            .position(|line| line.role == Some(role))
            .map_or(0, |index| index + 1)
    }
}

/// The roles of the lines that the latest step ran: the statement in `solve` first.
pub fn running_roles(moment: &Stepper) -> Vec<Role> {
    let (Some(frame), search) = (moment.running(), moment.search()) else {
        return Vec::new();
    };
    match frame.event {
        Event::Call => vec![Role::Call],
        Event::Solution => vec![Role::Solution],
        Event::Invalid => vec![Role::Invalid, Role::FoundDiagonal],
        Event::Place(_) => vec![Role::Place],
        Event::Remove(_) if search.bug() == Some(Bug::NoUndo) => vec![Role::Remove],
        Event::Remove(_) => vec![Role::Remove, Role::RemoveFlags],
        Event::Return if frame.depth == search.n() => vec![Role::ReturnFull],
        Event::Return => vec![Role::Return],
        Event::Reject(choice) => match first_cause(moment, choice) {
            Some(Cause::Puzzle) => vec![Role::Puzzle],
            Some(Cause::Queen(attack)) if matches!(attack.line, Line::Row | Line::Column) => {
                match search.algorithm() {
                    Algorithm::Permute | Algorithm::Prune => vec![Role::Column],
                    _ => vec![Role::Reject, Role::FoundColumn],
                }
            }
            _ => vec![Role::Reject, Role::FoundDiagonal],
        },
    }
}

/// The name of `solve`'s argument, and of its loop variable.
pub fn variables(search: &Search) -> (&'static str, &'static str) {
    if search.orientation() == Orientation::ByRow {
        ("row", "col")
    } else {
        ("col", "row")
    }
}

/// The whole program for this search.
fn program(search: &Search, language: Language) -> String {
    macro_rules! sources {
        ($($name:literal),*) => {[$([
            include_str!(concat!("../../../../assets/listings/", $name, ".py")),
            include_str!(concat!("../../../../assets/listings/", $name, ".cpp")),
            include_str!(concat!("../../../../assets/listings/", $name, ".java")),
            include_str!(concat!("../../../../assets/listings/", $name, ".rs")),
        ]),*]};
    }
    let sources = sources!("permute", "prune", "scan", "marks", "bits");
    let algorithm = Algorithm::all()
        .position(|algorithm| algorithm == search.algorithm())
        .unwrap_or(0);
    let puzzle_mark = format!("{}+ ", language.comment());
    let lines = sources[algorithm][language as usize]
        .lines()
        .filter_map(|line| {
            let applies =
                !line.trim_start().starts_with(&puzzle_mark) || !search.puzzle().is_plain();
            applies.then(|| line.replacen(&puzzle_mark, "", 1))
        });
    let turn = |line: String| {
        if search.orientation() == Orientation::ByRow {
            line
        } else {
            by_column(&line)
        }
    };
    lines.map(|line| turn(line) + "\n").collect()
}

/// Exchanges the names of rows and columns, except where a line is about the square and not about the loop.
fn by_column(line: &str) -> String {
    if ["d = row", "a = row", "allowed(row, col)"]
        .iter()
        .any(|about_the_square| line.contains(about_the_square))
    {
        return line.to_owned();
    }
    let swap = |token| match token {
        "row" => "col",
        "col" => "row",
        "cols" => "rows",
        other => other,
    };
    tokens(line).map(swap).collect()
}

/// Whole words and numbers, and every other character by itself.
pub fn tokens(mut code: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let word = code
            .find(|c: char| !c.is_ascii_alphanumeric() && c != '_')
            .unwrap_or(code.len());
        let token;
        (token, code) = code.split_at(word.max(code.chars().next()?.len_utf8()));
        Some(token)
    })
}

fn parse(line: &str, language: Language, bug: Option<Bug>) -> CodeLine {
    let (code, comment) = line
        .split_once(&format!(" {} ", language.comment()))
        .unwrap_or((line, ""));
    let (level, code, role) = (
        (code.len() - code.trim_start().len()) / 4,
        code.trim(),
        Role::named(comment),
    );
    let look_up = |flag: &str| {
        let end = code.find(flag)? + flag.len();
        Some(code[..end].rfind("or ").or(code[..end].rfind("|| "))?..end)
    };
    let struck = match (bug, role) {
        (Some(Bug::NoUndo), Some(Role::RemoveFlags)) => Some(0..code.len()),
        (Some(Bug::NoDiagonal), Some(Role::Reject)) => look_up("dia[d]"),
        (Some(Bug::NoAntidiagonal), Some(Role::Reject)) => look_up("anti[a]"),
        _ => None,
    };
    CodeLine {
        level,
        code: code.to_owned(),
        role,
        struck: struck.unwrap_or_default(),
    }
}

#[cfg(test)]
#[path = "listing_tests.rs"]
mod tests;
