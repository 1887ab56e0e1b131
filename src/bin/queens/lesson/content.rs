//! A lesson once it is read and checked.

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::wording::Text;
use crate::geometry::Base;
use crate::program::{Language, Program};
use crate::run::{Setup, Target};
use crate::settings::{Labels, Mode, Pane, Part};
use crate::text::Lang;

#[derive(Clone, Debug)]
pub struct Lesson {
    pub source: Source,
    pub title: Text,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    BuiltIn(&'static str),
    /// With the encoding that the user has named.
    File(PathBuf, Option<&'static Encoding>),
}

impl Lesson {
    /// What progress is stored under. A file may be moved, so it goes by its title.
    pub fn name(&self) -> String {
        match self.source {
            Source::BuiltIn(name) => name.to_owned(),
            Source::File(..) => format!("file: {}", self.title.get(Lang::En)),
        }
    }

    pub fn is_a_file(&self) -> bool {
        matches!(self.source, Source::File(..))
    }
}

#[derive(Clone, Debug)]
pub struct Stop {
    pub text: Text,
    /// Shown line for line under the text.
    pub preformatted: Option<Text>,
    pub mode: Mode,
    pub setup: Setup,
    pub base: Base,
    /// In Compare, the other program, and whether the two keep to the same branch.
    pub versus: Option<Program>,
    pub same_place: bool,
    pub target: Target,
    pub pane: Pane,
    /// Whether that pane is shown alone.
    pub zoom: bool,
    pub hidden: Vec<Part>,
    pub labels: Labels,
    pub code: Option<Language>,
    pub question: Option<Quiz>,
    /// Where the stop's target stands in its file.
    pub line: usize,
}

impl Stop {
    /// Whether it has the reader run one of ours.
    pub fn gives_a_command(&self) -> bool {
        let is_command = |text: &Text| {
            let mut words = text.get(Lang::En).split_whitespace();
            words.next() == Some("queens") && matches!(words.next(), Some("debug" | "check"))
        };
        self.preformatted.as_ref().is_some_and(is_command)
    }
}

#[derive(Clone, Debug)]
pub struct Quiz {
    pub ask: Text,
    pub choices: Vec<Text>,
    /// For each choice, what is said to one who makes it.
    pub replies: Vec<Option<Text>>,
    /// The index of the right choice.
    pub answer: usize,
    pub why: Option<Text>,
}
