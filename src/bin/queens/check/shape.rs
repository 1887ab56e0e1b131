//! The ways of writing a board down.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// How a board is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Shape {
    /// The column of each row's queen: `2 4 1 3`.
    Numbers,
    /// The same with nothing between them: `2413`.
    Digits,
    /// Each queen's row and column: `(0, 1) (1, 3) …`.
    Pairs,
    /// A sign for each square.
    Grid,
}
