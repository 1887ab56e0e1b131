//! The forms in which `solve` prints.

use std::io::{self, Write};

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::geometry::Axis;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Format {
    #[default]
    Judge,
    Grid,
    Leetcode,
    Json,
}

pub struct Printer {
    axis: Axis,
    format: Format,
    printed: u128,
    /// One solution's text. Millions are printed, so it is built by hand and kept.
    text: Vec<u8>,
}

impl Printer {
    pub fn new(axis: Axis, format: Format) -> Self {
        Self {
            axis,
            format,
            printed: 0,
            text: Vec::new(),
        }
    }

    pub fn printed(&self) -> u128 {
        self.printed
    }

    pub fn print(&mut self, out: &mut impl Write, queens: &[usize]) -> io::Result<()> {
        self.text.clear();
        match self.format {
            Format::Judge => {
                self.push_numbers(queens, 1, b' ');
                self.text.push(b'\n');
            }
            Format::Json => {
                self.text.push(b'[');
                self.push_numbers(queens, 0, b',');
                self.text.extend(b"]\n");
            }
            Format::Grid => {
                self.push_rows(queens, b"\n");
                self.text.extend(b"\n\n");
            }
            Format::Leetcode => {
                self.text.push(if self.printed == 0 { b'[' } else { b',' });
                self.text.extend(br#"[""#);
                self.push_rows(queens, br#"",""#);
                self.text.extend(br#""]"#);
            }
        }
        self.printed += 1;
        out.write_all(&self.text)
    }

    /// The first row and column has the number `base`.
    fn push_numbers(&mut self, queens: &[usize], base: u8, separator: u8) {
        for (index, &choice) in queens.iter().enumerate() {
            if index > 0 {
                self.text.push(separator);
            }
            let number = choice as u8 + base;
            if number >= 10 {
                self.text.push(b'0' + number / 10);
            }
            self.text.push(b'0' + number % 10);
        }
    }

    fn push_rows(&mut self, queens: &[usize], separator: &[u8]) {
        let n = queens.len();
        let start = self.text.len();
        for row in 0..n {
            if row > 0 {
                self.text.extend(separator);
            }
            self.text.resize(self.text.len() + n, b'.');
        }
        for (index, &choice) in queens.iter().enumerate() {
            let square = self.axis.square(index, choice);
            self.text[start + square.row * (n + separator.len()) + square.col] = b'Q';
        }
    }

    /// `has_none` says that the search has no solution, and not only that none was asked for.
    pub fn finish(&self, out: &mut impl Write, has_none: bool) -> io::Result<()> {
        match self.format {
            // The wording is the judges' own.
            Format::Judge if has_none => writeln!(out, "no solute!"),
            Format::Leetcode if self.printed == 0 => writeln!(out, "[]"),
            Format::Leetcode => writeln!(out, "]"),
            _ => Ok(()),
        }
    }
}
