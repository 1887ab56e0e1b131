//! The small edits that might mend a program. Each is only a guess until a rerun proves it.

mod balance;
mod conditions;
mod forgotten;
mod inverses;
mod oddities;
mod operands;
mod proposal;
mod room;
mod signs;
mod statements;

pub use proposal::{EditKind, Proposal};

use super::grammar::{Parsed, descendants, is_statement};
use proposal::Proposals;

/// What the run has shown of the program.
pub struct Focus<'a> {
    /// The function that calls itself, or is meant to.
    pub search: &'a str,
    /// The variables that hold a wrong total.
    pub counters: Vec<&'a str>,
}

pub fn proposals(parsed: &Parsed<'_>, focus: &Focus<'_>) -> Vec<Proposal> {
    let mut proposals = Proposals::new(parsed);
    for node in descendants(parsed.root()) {
        proposals.change_signs(node);
        proposals.change_operands(node);
        if is_statement(node) {
            proposals.change_statement(node, focus.search);
            proposals.complete_test(node);
        }
    }
    proposals.add_forgotten(focus);
    proposals.make_room();
    proposals.finish()
}
