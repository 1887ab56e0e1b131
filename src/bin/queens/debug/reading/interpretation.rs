//! The ways to read a run, the likeliest first.

use super::moves::{Hearing, Level};
use super::ranking::{Candidate, candidates};
use super::recursion::{Recursion, Root, recursive_functions};
use super::replaying::Replayer;
use super::search::{Search, Wishes};
use crate::debug::outline::Outline;
use crate::debug::recording::Trace;

const MOST_FUNCTIONS: usize = 2;
const MOST_CANDIDATES: usize = 3;
const MOST_SEARCHES: usize = 40;

pub struct Interpretation {
    /// A run may make several, such as one for each size.
    pub searches: Vec<Search>,
    /// Whether it is good enough to accuse a program on.
    pub is_trusted: bool,
    /// What else the learner could name as the board.
    pub variables: Vec<String>,
}

/// Offers one after another, until `is_enough`. `asked` is the size that was typed.
pub fn interpretations(
    trace: &Trace,
    outline: &Outline,
    asked: Option<usize>,
    wishes: &Wishes,
    mut is_enough: impl FnMut(Interpretation) -> bool,
) {
    let mut functions = recursive_functions(trace, outline);
    functions.truncate(MOST_FUNCTIONS);
    for function in functions {
        for root in [Root::FirstCall, Root::Caller] {
            let recursion = Recursion::of(trace, outline, function, root);
            let level = Level::find(trace, &recursion);
            let hearing = Hearing {
                trace,
                recursion: &recursion,
                level: level.as_ref(),
            };
            let mut all = candidates(hearing, asked);
            let variables = boards(&all, &recursion);
            if let Some(wanted) = &wishes.variable {
                all.retain(|candidate| candidate.names.contains(wanted));
            }
            for candidate in all.iter().take(MOST_CANDIDATES) {
                let replayer = Replayer::new(hearing, outline, candidate, asked, wishes);
                let trees = recursion.trees().into_iter().take(MOST_SEARCHES);
                let interpretation = Interpretation {
                    searches: trees.filter_map(|tree| replayer.search(&tree)).collect(),
                    is_trusted: candidate.is_trusted && root == Root::FirstCall,
                    variables: variables.clone(),
                };
                if !interpretation.searches.is_empty() && is_enough(interpretation) {
                    return;
                }
            }
        }
    }
}

/// The name of each candidate's board, once.
fn boards(candidates: &[Candidate], recursion: &Recursion<'_>) -> Vec<String> {
    let mut names = Vec::new();
    for candidate in candidates {
        let name = candidate.board.name(recursion).to_owned();
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
