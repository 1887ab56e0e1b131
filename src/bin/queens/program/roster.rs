//! Which programs there are. A new one is a variant here, an arm below, and a file beside this one.

use std::str::FromStr;

use queens::constraint::Method;
use strum::VariantArray;

use super::bits::Bits;
use super::constraint::{self, ARC, FORWARD};
use super::definition::Definition;
use super::grid::Grid;
use super::listing::Listing;
use super::marks::Marks;
use super::permute::Permute;
use super::prune::Prune;
use super::scan::Scan;
use super::source::{self, Sources, Variant};
use crate::settings;
use crate::text::{Message, name_of};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Program {
    Permute,
    Prune,
    #[default]
    Scan,
    Grid,
    Marks,
    Bits,
    Constraint(Method),
}

/// Whose steps a program takes.
pub enum Family {
    /// It tests a square when its loop comes to it.
    Testing(&'static dyn Definition),
    /// It keeps the squares that are still possible.
    Constraint(Method),
}

impl VariantArray for Program {
    /// In the order that keys, tables and the help go through them.
    const VARIANTS: &[Program] = &[
        Program::Permute,
        Program::Prune,
        Program::Scan,
        Program::Grid,
        Program::Marks,
        Program::Bits,
        Program::Constraint(FORWARD),
        Program::Constraint(FORWARD.with_mrv(true)),
        Program::Constraint(FORWARD.with_lcv(true)),
        Program::Constraint(FORWARD.with_mrv(true).with_lcv(true)),
        Program::Constraint(ARC),
        Program::Constraint(ARC.with_mrv(true)),
        Program::Constraint(ARC.with_lcv(true)),
        Program::Constraint(ARC.with_mrv(true).with_lcv(true)),
    ];
}

impl From<Program> for &'static str {
    fn from(program: Program) -> Self {
        match program {
            Program::Permute => "permute",
            Program::Prune => "prune",
            Program::Scan => "scan",
            Program::Grid => "grid",
            Program::Marks => "marks",
            Program::Bits => "bits",
            Program::Constraint(method) => constraint::name(method),
        }
    }
}

impl FromStr for Program {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.to_ascii_lowercase();
        let mut all = Program::VARIANTS.iter().copied();
        let known = all.find(|&program| name_of(program) == name);
        let combined = constraint::parse(&name).map(Program::Constraint);
        known.or(combined).ok_or(strum::ParseError::VariantNotFound)
    }
}

impl Program {
    pub const FORWARD: Program = Program::Constraint(FORWARD);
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
    /// From plain backtracking to arc consistency, in the order of a course.
    pub const LADDER: [Program; 5] = [
        Program::Scan,
        Program::FORWARD,
        Program::Constraint(FORWARD.with_mrv(true)),
        Program::Constraint(FORWARD.with_mrv(true).with_lcv(true)),
        Program::Constraint(ARC),
    ];

    pub fn family(self) -> Family {
        Family::Testing(match self {
            Program::Permute => &Permute,
            Program::Prune => &Prune,
            Program::Scan => &Scan,
            Program::Grid => &Grid,
            Program::Marks => &Marks,
            Program::Bits => &Bits,
            Program::Constraint(method) => return Family::Constraint(method),
        })
    }

    /// The programs that test squares, with their definitions.
    pub fn testing() -> impl Iterator<Item = (Program, &'static dyn Definition)> {
        let defined = |&program: &Program| Some((program, program.definition()?));
        Program::VARIANTS.iter().filter_map(defined)
    }

    pub fn definition(self) -> Option<&'static dyn Definition> {
        match self.family() {
            Family::Testing(definition) => Some(definition),
            Family::Constraint(_) => None,
        }
    }

    pub fn method(self) -> Option<Method> {
        match self {
            Program::Constraint(method) => Some(method),
            _ => None,
        }
    }

    /// Its name, and in Chinese a second one.
    pub fn title(self) -> Message {
        match self.family() {
            Family::Testing(definition) => definition.title(),
            Family::Constraint(method) => constraint::title(method),
        }
    }

    /// The program in one sentence.
    pub fn summary(self) -> Message {
        match self.family() {
            Family::Testing(definition) => definition.summary(),
            Family::Constraint(method) => constraint::summary(method),
        }
    }

    pub(super) fn sources(self) -> Sources {
        match self.family() {
            Family::Testing(definition) => definition.facts().sources,
            Family::Constraint(_) => constraint::SOURCES,
        }
    }

    pub fn listing(self, variant: Variant) -> Listing {
        source::listing(&source::program(&self.sources(), variant), variant)
    }

    /// Whether it leaves a branch as soon as two queens attack each other.
    pub fn prunes(self) -> bool {
        self.definition().is_none_or(|it| it.facts().prunes)
    }

    pub fn takes_puzzles(self) -> bool {
        self.definition().is_none_or(|it| it.facts().takes_puzzles)
    }

    /// The next one in the order of the keys. `forward` hands its orderings on to `arc`.
    pub fn next(self) -> Program {
        match self.method() {
            None => settings::next(self),
            Some(method) if constraint::revises(method) => Program::VARIANTS[0],
            Some(method) => Program::Constraint(ARC.with_mrv(method.mrv).with_lcv(method.lcv)),
        }
    }

    /// This one, or the next that can take such a board.
    pub fn taking(self, is_plain: bool) -> Program {
        if is_plain || self.takes_puzzles() {
            self
        } else {
            self.next().taking(is_plain)
        }
    }

    pub fn keeps_domains(self) -> bool {
        self.method().is_some()
    }

    /// Whether it takes rows, or squares, in another order than the ascending one.
    pub fn reorders(self) -> bool {
        self.method().is_some_and(|method| method.mrv || method.lcv)
    }

    /// Whether the two go the same way through one tree, so that each can keep up with the other.
    pub fn shares_tree_with(self, other: Program) -> bool {
        self == other || !(self.reorders() || other.reorders())
    }

    /// Whether it prunes less than the other, or spends more steps on the same tree. Among those
    /// that keep domains, that makes its search the longer one on most boards only.
    pub fn is_slower_than(self, other: Program) -> bool {
        let slowness = |program: Program| match program.family() {
            Family::Testing(it) => (true, !it.facts().prunes, it.facts().visits_every_square),
            Family::Constraint(method) => (false, !constraint::revises(method), !method.mrv),
        };
        slowness(self) > slowness(other)
    }
}
