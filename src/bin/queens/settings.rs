//! The choices of how a run is shown, which keys, options and lesson files all make.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::text::{Message, msg};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Mode {
    #[default]
    Watch,
    Predict,
    Try,
    Gallery,
    Compare,
    Learn,
}

impl Mode {
    pub fn title(self) -> Message {
        match self {
            Mode::Watch => msg!(mode.watch),
            Mode::Predict => msg!(mode.predict),
            Mode::Try => msg!(mode.try_it),
            Mode::Gallery => msg!(mode.gallery),
            Mode::Compare => msg!(mode.compare),
            Mode::Learn => msg!(mode.learn),
        }
    }

    pub fn about(self) -> Message {
        match self {
            Mode::Watch => msg!(about.watch),
            Mode::Predict => msg!(about.predict),
            Mode::Try => msg!(about.try_it),
            Mode::Gallery => msg!(about.gallery),
            Mode::Compare => msg!(about.compare),
            Mode::Learn => msg!(about.learn),
        }
    }
}

/// The number that is written on every square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Labels {
    #[default]
    None,
    #[strum(serialize = "row-col")]
    Difference,
    #[strum(serialize = "row+col")]
    Sum,
}

/// A part of the screen that can be given the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Pane {
    #[default]
    Board,
    Tree,
    Data,
    Code,
    Stack,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum ComparePage {
    #[default]
    Boards,
    Table,
    Chart,
}

/// What a lesson's stop can hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Part {
    Board,
    Stack,
    Code,
    Data,
    Tree,
    Narration,
    /// All that tells what comes next, as while a question is open.
    Answers,
}

impl From<Pane> for Part {
    fn from(pane: Pane) -> Self {
        match pane {
            Pane::Board => Part::Board,
            Pane::Tree => Part::Tree,
            Pane::Data => Part::Data,
            Pane::Code => Part::Code,
            Pane::Stack => Part::Stack,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    Mono,
}

/// The choice after this one, and the first after the last.
pub fn next<T: VariantArray + Copy + PartialEq>(current: T) -> T {
    let index = T::VARIANTS.iter().position(|&choice| choice == current);
    let next = index.unwrap_or_default() + 1;
    T::VARIANTS[next % T::VARIANTS.len()]
}
