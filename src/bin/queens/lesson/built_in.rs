//! The lessons of `assets/lessons/`.

use super::content::{Lesson, Source};
use super::parse::parse;

macro_rules! lessons {
    ($($number:literal $name:literal,)*) => {
        [$((
            $name,
            include_str!(concat!("../../../../assets/lessons/", $number, "-", $name, ".toml")),
        )),*]
    };
}

/// Each lesson's name and text.
pub(super) const FILES: [(&str, &str); 12] = lessons![
    0 "recursion",
    1 "puzzle",
    2 "diagonals",
    3 "dead-end",
    4 "stack",
    5 "pruning",
    6 "flags",
    7 "bits",
    8 "symmetry",
    9 "write-it",
    10 "forward",
    11 "ordering",
];

pub fn names() -> [&'static str; FILES.len()] {
    FILES.map(|(name, _)| name)
}

pub fn built_in() -> Vec<Lesson> {
    let read = |(name, text)| parse(text, Source::BuiltIn(name)).ok();
    FILES.into_iter().filter_map(read).collect()
}
