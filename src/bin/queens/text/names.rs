//! The names by which options, lesson files and the screen refer to a choice.

use queens::{Algorithm, Bug, Orientation};

use super::Lang;

/// One of a few choices, each with a fixed name.
pub trait Named: Copy + PartialEq + Send + Sync + 'static {
    const NAMES: &[(Self, &str)];

    fn name(self) -> &'static str {
        Self::NAMES
            .iter()
            .find(|(value, _)| *value == self)
            .map_or("", |(_, name)| name)
    }

    fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .find(|(_, known)| known.eq_ignore_ascii_case(name))
            .map(|(value, _)| *value)
    }

    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::NAMES.iter().map(|(value, _)| *value)
    }

    /// The choice after this one, and the first after the last.
    fn next(self) -> Self {
        Self::all()
            .chain(Self::all())
            .skip_while(|&value| value != self)
            .nth(1)
            .unwrap_or(self)
    }
}

impl Named for Algorithm {
    const NAMES: &[(Self, &str)] = &[
        (Self::Permute, "permute"),
        (Self::Prune, "prune"),
        (Self::Scan, "scan"),
        (Self::Marks, "marks"),
        (Self::Bits, "bits"),
    ];
}

impl Named for Orientation {
    const NAMES: &[(Self, &str)] = &[(Self::ByRow, "row"), (Self::ByColumn, "column")];
}

impl Named for Bug {
    const NAMES: &[(Self, &str)] = &[
        (Self::NoUndo, "no-undo"),
        (Self::NoDiagonal, "no-diagonal"),
        (Self::NoAntidiagonal, "no-antidiagonal"),
    ];
}

impl Named for Lang {
    const NAMES: &[(Self, &str)] = &[(Self::En, "en"), (Self::Zh, "zh")];
}

/// The number that is written on every square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    #[default]
    None,
    Difference,
    Sum,
}

impl Named for Labels {
    const NAMES: &[(Self, &str)] = &[
        (Self::None, "none"),
        (Self::Difference, "row-col"),
        (Self::Sum, "row+col"),
    ];
}

/// A part of the screen that can be given the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    #[default]
    Board,
    Tree,
    Data,
    Code,
    Stack,
}

impl Named for Pane {
    const NAMES: &[(Self, &str)] = &[
        (Self::Board, "board"),
        (Self::Tree, "tree"),
        (Self::Data, "data"),
        (Self::Code, "code"),
        (Self::Stack, "stack"),
    ];
}
