//! The small edits that might mend a program. Each is only a guess until a rerun proves it.

mod conditions;
mod proposal;
mod room;
mod statements;
mod tokens;

pub use proposal::{EditKind, Proposal};

use super::grammar::{Parsed, descendants};
use proposal::Proposals;

/// `search` is the name of the function that calls itself.
pub fn proposals(parsed: &Parsed<'_>, search: &str) -> Vec<Proposal> {
    let mut proposals = Proposals::new(parsed);
    for node in descendants(parsed.root()) {
        proposals.change_tokens(node);
        proposals.change_statement(node, search);
        proposals.complete_test(node);
    }
    proposals.make_room();
    proposals.finish()
}
