//! The parts that can be left out of `marks` on purpose.

use queens::Search;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[expect(clippy::enum_variant_names, reason = "the option's values are these")]
pub enum Bug {
    NoUndo,
    NoDiagonal,
    NoAntidiagonal,
}

impl Bug {
    pub const MAX_N: usize = queens::Bug::MAX_N;

    pub fn of(search: &Search) -> Option<Bug> {
        let planted = search.bug()?;
        let mut all = Bug::VARIANTS.iter().copied();
        all.find(|bug| bug.in_library() == planted)
    }

    pub fn in_library(self) -> queens::Bug {
        match self {
            Bug::NoUndo => queens::Bug::NoUndo,
            Bug::NoDiagonal => queens::Bug::NoDiagonal,
            Bug::NoAntidiagonal => queens::Bug::NoAntidiagonal,
        }
    }

    /// The first bug after none, and none after the last.
    pub fn after(current: Option<Bug>) -> Option<Bug> {
        let index = current.map_or(0, |bug| bug as usize + 1);
        Bug::VARIANTS.get(index).copied()
    }

    pub fn description(self) -> Message {
        match self {
            Bug::NoUndo => msg!(bug.no_undo),
            Bug::NoDiagonal => msg!(bug.no_diagonal),
            Bug::NoAntidiagonal => msg!(bug.no_antidiagonal),
        }
    }
}
