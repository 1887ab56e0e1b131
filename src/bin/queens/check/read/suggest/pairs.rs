//! Guessing the wording and the size of boards written as pairs.

use queens::MAX_N;

use crate::check::read::fragments::Fragment;
use crate::check::read::options::Options;
use crate::check::read::pairs::{Pair, pairs};
use crate::check::read::reading::{BASES, Form, Reading, SMALLEST_CLEAR_N};
use crate::check::read::tally::most_common;

const MOST_WORDINGS: usize = 2;

pub fn readings(sample: &[Fragment<'_>], options: Options) -> Vec<Reading> {
    let all_pairs: Vec<Pair> = sample
        .iter()
        .flat_map(|fragment| pairs(fragment.text))
        .filter(|pair| pair.is_plausible(MAX_N))
        .collect();
    let wordings = all_pairs.iter().map(|pair| pair.wording.as_str());

    let mut readings = Vec::new();
    for wording in most_common(wordings, MOST_WORDINGS) {
        // Every row has a queen, so the last row is named as often as any.
        let alike = all_pairs.iter().filter(|pair| pair.wording == wording);
        let last_row = alike.clone().map(|pair| pair.row).max().unwrap_or(0);
        let last_col = alike.map(|pair| pair.col).max().unwrap_or(0);
        for last in [last_row, last_col] {
            for base in BASES {
                if let Some(n) = size(last, base, options) {
                    let wording = wording.to_owned();
                    let form = Form::Pairs { base, wording };
                    readings.push(Reading { n, form });
                }
            }
        }
    }
    readings
}

/// The size of a board whose lines are numbered from `base` to `last`, unless the user gave one.
fn size(last: i64, base: i64, options: Options) -> Option<usize> {
    if let Some(n) = options.n {
        return (n <= MAX_N).then_some(n);
    }
    let n = usize::try_from(last + 1 - base).ok()?;
    (SMALLEST_CLEAR_N..=MAX_N).contains(&n).then_some(n)
}
