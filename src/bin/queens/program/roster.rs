//! Which programs there are. A new one is a variant here, an arm below, and a file beside this one.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::bits::Bits;
use super::definition::Definition;
use super::grid::Grid;
use super::marks::Marks;
use super::permute::Permute;
use super::prune::Prune;
use super::scan::Scan;
use crate::text::Message;

/// In the order that keys, tables and the help go through them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Program {
    Permute,
    Prune,
    #[default]
    Scan,
    Grid,
    Marks,
    Bits,
}

impl Program {
    /// The program that bugs are planted in.
    pub const BREAKABLE: Program = Program::Marks;
    /// The lines that `queens compare` prints. Scripts read them, so a new program is not added.
    pub const COMPARED: [Program; 5] = [
        Program::Permute,
        Program::Prune,
        Program::Scan,
        Program::Marks,
        Program::Bits,
    ];
    /// The pair that Compare opens with: they differ in pruning alone.
    pub const CONTRASTED: [Program; 2] = [Program::Permute, Program::Prune];

    pub fn definition(self) -> &'static dyn Definition {
        match self {
            Program::Permute => &Permute,
            Program::Prune => &Prune,
            Program::Scan => &Scan,
            Program::Grid => &Grid,
            Program::Marks => &Marks,
            Program::Bits => &Bits,
        }
    }

    /// Its name, and in Chinese a second one.
    pub fn title(self) -> Message {
        self.definition().title()
    }

    /// The program in one sentence.
    pub fn summary(self) -> Message {
        self.definition().summary()
    }

    /// Whether it leaves a branch as soon as two queens attack each other.
    pub fn prunes(self) -> bool {
        self.definition().facts().prunes
    }

    pub fn takes_puzzles(self) -> bool {
        self.definition().facts().takes_puzzles
    }

    /// Whether its search of a board is longer than the other's.
    pub fn takes_more_steps_than(self, other: Program) -> bool {
        let length = |program: Program| {
            let facts = program.definition().facts();
            (!facts.prunes, facts.visits_every_square)
        };
        length(self) > length(other)
    }
}
