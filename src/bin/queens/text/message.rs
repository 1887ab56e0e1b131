//! A template with its arguments. It becomes text only once the language is known.

use std::fmt;
use std::path::Path;

use super::lang::Lang;
use super::numbers::{grouped, signed};
use super::plain::printable;
use crate::geometry::SquareName;

/// Something to say. As an error it reaches `main`, which says it in the user's language.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    template: &'static Template,
    arguments: Vec<Argument>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Template {
    pub en: &'static [Piece],
    pub zh: &'static [Piece],
}

#[derive(Debug, PartialEq)]
pub(super) enum Piece {
    Text(&'static str),
    /// The argument with this index.
    Value(usize),
    /// The first word if the argument with this index is 1, else the second.
    Agreeing(usize, [&'static str; 2]),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// It may be a user's, so it is defused when it is written.
    Text(String),
    Count(u128),
    Square(SquareName),
    Message(Message),
}

impl Message {
    pub(super) fn new(template: &'static Template, arguments: Vec<Argument>) -> Self {
        Self {
            template,
            arguments,
        }
    }

    pub fn text(&self, lang: Lang) -> String {
        let pieces = match lang {
            Lang::En => self.template.en,
            Lang::Zh => self.template.zh,
        };
        let mut text = String::new();
        for piece in pieces {
            match *piece {
                Piece::Text(words) => text += words,
                Piece::Value(index) => text += &self.arguments[index].text(lang),
                Piece::Agreeing(index, [one, many]) => {
                    let is_one = self.arguments[index].text(lang) == "1";
                    text += if is_one { one } else { many };
                }
            }
        }
        text
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Lang::En))
    }
}

impl std::error::Error for Message {}

impl Argument {
    fn text(&self, lang: Lang) -> String {
        match self {
            Argument::Text(text) => printable(text),
            Argument::Count(count) => grouped(*count),
            Argument::Square(square) => square.to_string(),
            Argument::Message(message) => message.text(lang),
        }
    }
}

macro_rules! arguments_from {
    ($($value:ident: $source:ty => $argument:expr;)*) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )*};
}

arguments_from! {
    message: Message => Argument::Message(message);
    text: String => Argument::Text(text);
    text: &str => Argument::Text(text.to_owned());
    path: &Path => Argument::Text(path.to_string_lossy().into_owned());
    count: u128 => Argument::Count(count);
    count: u64 => Argument::Count(count.into());
    count: usize => Argument::Count(count as u128);
    number: isize => Argument::Text(signed(number));
    square: SquareName => Argument::Square(square);
}
