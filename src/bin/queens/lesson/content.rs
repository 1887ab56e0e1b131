//! A lesson once it is read and checked.

use std::path::PathBuf;

use super::wording::Text;
use crate::program::Language;
use crate::run::{Setup, Target};
use crate::settings::{Labels, Pane};

#[derive(Clone, Debug)]
pub struct Lesson {
    pub source: Source,
    pub title: Text,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    BuiltIn(&'static str),
    File(PathBuf),
}

impl Lesson {
    pub fn is_a_file(&self) -> bool {
        matches!(self.source, Source::File(_))
    }
}

#[derive(Clone, Debug)]
pub struct Stop {
    pub text: Text,
    pub setup: Setup,
    pub target: Target,
    pub pane: Pane,
    /// Whether that pane is shown alone.
    pub zoom: bool,
    pub labels: Labels,
    pub code: Option<Language>,
    pub question: Option<Quiz>,
    /// Where the stop's target stands in its file.
    pub line: usize,
}

#[derive(Clone, Debug)]
pub struct Quiz {
    pub ask: Text,
    pub choices: Vec<Text>,
    /// The index of the right choice.
    pub answer: usize,
    pub why: Option<Text>,
}
