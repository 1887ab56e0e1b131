//! Writing a command for the user to run.

use std::fmt::{self, Display};
use std::path::Path;

use encoding_rs::Encoding;
use queens::Square;

use super::shell::Shell;
use crate::geometry::{Axis, Base, SquareName};
use crate::program::Program;
use crate::run::Setup;
use crate::text::{name_of, printable};

pub struct CommandLine(String);

impl CommandLine {
    /// `queens`, and then a size or a command.
    pub fn new(first: impl Display) -> Self {
        Self(format!("queens {first}"))
    }

    /// The command that opens the visualizer at this step. It leaves out what is the default.
    pub fn at(setup: &Setup, step: u128, base: Base) -> Self {
        let mut line = Self::new(setup.n());
        if let Some(bug) = setup.bug() {
            line = line.with("--bug", name_of(bug));
        } else {
            line = line.with_program(setup.program());
        }
        line = line.with_axis(setup.axis());
        line = line.with_first(setup.stops_at_first()).with_base(base);
        line = line.with_squares("--queen", setup.puzzle().queens(), base);
        line = line.with_squares("--block", setup.puzzle().blocks(), base);
        if step > 0 {
            line = line.with("--step", step);
        }
        line
    }

    /// All that follows `queens`.
    pub fn arguments(&self) -> &str {
        self.0.strip_prefix("queens ").unwrap_or_default()
    }

    /// A word of ours, which needs no quoting.
    pub fn word(self, word: impl Display) -> Self {
        Self(format!("{self} {word}"))
    }

    pub fn with(self, option: &str, value: impl Display) -> Self {
        self.word(option).word(value)
    }

    /// The user's own text as one word, which no shell expands.
    pub fn with_text(self, option: &str, text: &str) -> Self {
        self.with(option, Shell::of_user().quote(&printable(text)))
    }

    pub fn with_flag(self, option: &str, is_set: bool) -> Self {
        if is_set { self.word(option) } else { self }
    }

    /// The default is left out.
    pub fn with_choice<T>(self, option: &str, choice: T) -> Self
    where
        T: Default + PartialEq + Into<&'static str>,
    {
        if choice == T::default() {
            self
        } else {
            self.with(option, name_of(choice))
        }
    }

    pub fn with_program(self, program: Program) -> Self {
        self.with_choice("-a", program)
    }

    pub fn with_axis(self, axis: Axis) -> Self {
        self.with_choice("--by", axis)
    }

    pub fn with_first(self, stops_at_first: bool) -> Self {
        self.with_flag("--first", stops_at_first)
    }

    pub fn with_base(self, base: Base) -> Self {
        self.with_choice("--base", base)
    }

    pub fn with_encoding(self, encoding: Option<&'static Encoding>) -> Self {
        match encoding {
            Some(encoding) => self.with("--encoding", encoding.name().to_lowercase()),
            None => self,
        }
    }

    pub fn with_squares(mut self, option: &str, squares: &[Square], base: Base) -> Self {
        for &square in squares {
            let SquareName { row, col } = base.name(square);
            self = self.with(option, format!("{row},{col}"));
        }
        self
    }

    /// A path as one word, which no shell expands and no program takes for an option.
    pub fn path(self, path: &Path) -> Self {
        let mut text = printable(&path.to_string_lossy());
        if text.starts_with('-') {
            text.insert_str(0, "./");
        }
        self.word(Shell::of_user().quote(&text))
    }
}

impl Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
