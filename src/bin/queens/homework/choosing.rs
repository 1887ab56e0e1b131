//! Making puzzles equally hard: of a seed's drafts, the one is taken that costs what drafts
//! typically cost.

use queens::{Puzzle, count};

use super::dice::{Dice, Stream};
use super::drafting::{Draft, draft};
use crate::geometry::Base;
use crate::run::{self, plain_board};
use crate::text::{Message, msg, narrowed};

/// Smaller boards have no solution, or no choice.
pub const SMALLEST_N: u128 = 4;
pub const MOST_SOLUTIONS: u128 = 100;
/// Larger boards have more than [`MOST_SOLUTIONS`].
const LARGEST_WITH_FEW_SOLUTIONS: usize = 8;
const TRIAL_DRAFTS: usize = 41;
const DRAFTS: usize = 400;
/// No further draft is begun when their searches have placed this many queens together.
const PATIENCE: usize = 400_000;

/// In queens placed.
#[derive(Clone, Copy)]
struct Cost {
    whole: usize,
    until_first: usize,
}

pub fn puzzle(n: usize, seed: &str, solutions: usize) -> Result<Puzzle, Message> {
    if n <= LARGEST_WITH_FEW_SOLUTIONS {
        let most = count(&plain_board(n)?);
        if solutions as u128 > most {
            return Err(msg!(homework.too_many, n, most));
        }
    }
    let not_found = || msg!(homework.not_found, n, solutions);
    let trials = drafts(n, solutions, Dice::new("", Stream::Trial));
    let typical = Cost::median(trials.take(TRIAL_DRAFTS).collect()).ok_or_else(not_found)?;
    let own = drafts(n, solutions, Dice::new(&plain_seed(seed), Stream::Student));
    let best = own.min_by_key(|draft| typical.distance(draft));
    let blocks = best.ok_or_else(not_found)?.sheet.blocks();
    run::puzzle(n, &[], &blocks, Base::Zero)
}

/// A student number gives the same board however it is typed.
fn plain_seed(seed: &str) -> String {
    let seed = narrowed(seed);
    seed.trim().to_ascii_lowercase()
}

fn drafts(n: usize, solutions: usize, mut dice: Dice) -> impl Iterator<Item = Draft> {
    let mut placed = 0;
    let drafts = (0..DRAFTS).filter_map(move |_| draft(n, solutions, &mut dice));
    drafts.take_while(move |draft| {
        let is_in_time = placed < PATIENCE;
        placed += draft.survey.placed;
        is_in_time
    })
}

impl Cost {
    fn median(drafts: Vec<Draft>) -> Option<Self> {
        let median_of = |measure: fn(&Draft) -> usize| {
            let mut values: Vec<usize> = drafts.iter().map(measure).collect();
            values.sort_unstable();
            values.get(values.len() / 2).copied()
        };
        Some(Self {
            whole: median_of(|draft| draft.survey.placed)?,
            until_first: median_of(|draft| draft.survey.placed_until_first)?,
        })
    }

    fn distance(self, draft: &Draft) -> usize {
        let survey = &draft.survey;
        self.whole.abs_diff(survey.placed) + self.until_first.abs_diff(survey.placed_until_first)
    }
}
