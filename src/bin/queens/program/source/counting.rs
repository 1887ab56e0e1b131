//! `--base 1`: the same program, with rows and columns counted from 1.

use super::text::SourceLine;
use crate::program::language::Language;

/// The files size their arrays, make their first call and print by the constant `FIRST`.
const EVERY_LANGUAGE: &[(&str, &str)] = &[
    ("FIRST = 0", "FIRST = 1"),
    ("row == n", "row > n"),
    ("depth == n", "depth > n"),
    (">= 0", ">= 1"),
    ("c < n", "c <= n"),
];

const PYTHON: &[(&str, &str)] = &[
    ("range(n)", "range(1, n + 1)"),
    ("range(row)", "range(1, row)"),
    ("range(j)", "range(1, j)"),
    ("bit_length() - 1", "bit_length()"),
];

const CPP_AND_JAVA: &[(&str, &str)] = &[
    (" = 0; ", " = 1; "),
    (" < n; ", " <= n; "),
    ("countr_zero(bit)", "countr_zero(bit) + 1"),
    ("bitCount(bit - 1)", "bitCount(bit - 1) + 1"),
];

const RUST: &[(&str, &str)] = &[
    ("FIRST: usize = 0", "FIRST: usize = 1"),
    (" == self.n", " > self.n"),
    ("..self.n", "..=self.n"),
    ("0..", "1.."),
    ("trailing_zeros()", "trailing_zeros() + 1"),
];

pub fn from_one(line: &mut SourceLine, language: Language) {
    line.rewrite(EVERY_LANGUAGE);
    line.rewrite(match language {
        Language::Python | Language::Pseudo => PYTHON,
        Language::Cpp | Language::Java => CPP_AND_JAVA,
        Language::Rust => RUST,
    });
}
