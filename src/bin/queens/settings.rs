//! The choices of how a run is shown, which keys, options and lesson files all make.

use strum::{EnumString, IntoStaticStr, VariantArray};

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
