//! The forms in which `solve` prints.

use std::io::{self, Write};

use queens::Search;

use crate::text::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Judge,
    Grid,
    Leetcode,
    Json,
}

impl Named for Format {
    const NAMES: &[(Self, &str)] = &[
        (Self::Judge, "judge"),
        (Self::Grid, "grid"),
        (Self::Leetcode, "leetcode"),
        (Self::Json, "json"),
    ];
}

pub struct Printer<'a> {
    search: &'a Search,
    format: Format,
    printed: u128,
    /// One solution's text. Millions are printed, so it is built by hand and kept.
    text: Vec<u8>,
}

impl<'a> Printer<'a> {
    pub fn new(search: &'a Search, format: Format) -> Self {
        Self {
            search,
            format,
            printed: 0,
            text: Vec::new(),
        }
    }

    pub fn printed(&self) -> u128 {
        self.printed
    }

    pub fn print(&mut self, out: &mut impl Write, queens: &[usize]) -> io::Result<()> {
        let [before, between, after] = match self.format {
            Format::Judge => ["", " ", "\n"],
            Format::Json => ["[", ",", "]\n"],
            Format::Grid => ["", "\n", "\n\n"],
            Format::Leetcode => [
                if self.printed == 0 { "[[\"" } else { ",[\"" },
                "\",\"",
                "\"]",
            ],
        };
        let (n, text) = (queens.len(), &mut self.text);
        text.clear();
        for (index, &choice) in queens.iter().enumerate() {
            text.extend(if index == 0 { before } else { between }.bytes());
            if let Format::Judge | Format::Json = self.format {
                let number = choice as u8 + u8::from(self.format == Format::Judge);
                text.extend((number >= 10).then_some(b'0' + number / 10));
                text.push(b'0' + number % 10);
            } else {
                text.resize(text.len() + n, b'.');
            }
        }
        if let Format::Grid | Format::Leetcode = self.format {
            for square in queens
                .iter()
                .enumerate()
                .map(|(depth, &choice)| self.search.square(depth, choice))
            {
                text[before.len() + square.row * (n + between.len()) + square.col] = b'Q';
            }
        }
        text.extend(after.bytes());
        self.printed += 1;
        out.write_all(text)
    }

    /// `has_none` says that the search has no solution, and not only that none was asked for.
    pub fn finish(&self, out: &mut impl Write, has_none: bool) -> io::Result<()> {
        match self.format {
            // The wording is the judges' own.
            Format::Judge if has_none => writeln!(out, "no solute!"),
            Format::Leetcode => writeln!(out, "{}", if self.printed == 0 { "[]" } else { "]" }),
            _ => Ok(()),
        }
    }
}
