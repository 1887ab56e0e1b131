//! A run's listings, each made when it is first asked for.

use std::sync::{Arc, OnceLock};

use strum::EnumCount;

use super::interface::Profile;
use crate::geometry::Base;
use crate::program::{Bug, Language, Listing, Program, Variant};

pub struct Listings {
    program: Program,
    bug: Option<Bug>,
    made: [[OnceLock<Arc<Listing>>; Base::COUNT]; Language::COUNT],
}

impl Listings {
    pub fn new(program: Program, bug: Option<Bug>) -> Self {
        let made = Default::default();
        Self { program, bug, made }
    }

    pub fn get(&self, profile: &Profile, language: Language, base: Base) -> Arc<Listing> {
        let variant = Variant {
            language,
            axis: profile.axis,
            base,
            is_puzzle: !profile.puzzle.is_plain(),
            stops_at_first: profile.stops_at_first,
            bug: self.bug,
            method: self.program.method(),
        };
        let make = || Arc::new(self.program.listing(variant));
        Arc::clone(self.made[language as usize][base as usize].get_or_init(make))
    }
}
