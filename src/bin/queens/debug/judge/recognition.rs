//! Finding known solutions in an output whose form `check` cannot read.

use std::collections::{BTreeSet, HashSet};

/// The columns may have this many numbers from one to the next, as in `(1, 2) (2, 4)`.
const LONGEST_STRIDE: usize = 3;

/// The choice in each row, from 0.
pub type Solution = Vec<i64>;

/// The whole numbers in a text. A fraction is none.
pub fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|sign: char| !sign.is_ascii_digit() && sign != '.');
    let without_stops = words.map(|word| word.trim_matches('.'));
    without_stops.filter_map(|word| word.parse().ok()).collect()
}

/// Those of the solutions that are somewhere in the text, whichever way round.
pub fn recognise(text: &str, n: usize, found: &[Solution]) -> Vec<Solution> {
    let digits = text.chars().filter_map(|sign| sign.to_digit(10));
    let digits: Vec<i64> = digits.map(i64::from).collect();
    let numbers = numbers(text);
    let mut written = listed(&numbers, n);
    written.extend(listed(&digits, n));
    let masks = numbers.iter().filter(|it| it.count_ones() == 1);
    let bits: Vec<i64> = masks.map(|it| it.trailing_zeros().into()).collect();
    written.extend(listed(&bits, n));
    let signs: BTreeSet<char> = text.chars().filter(|it| !it.is_whitespace()).collect();
    for sign in signs {
        let places = text.lines().filter_map(|line| only_place(line, sign));
        let mut places: Vec<usize> = places.collect();
        written.extend(places.windows(n).map(ranks));
        // A square may be several lines high.
        places.dedup();
        written.extend(places.windows(n).map(ranks));
    }
    let is_written = |solution: &&Solution| turns(solution).iter().any(|it| written.contains(it));
    found.iter().filter(is_written).cloned().collect()
}

/// Every `n` evenly spaced numbers that could be columns from 0 or from 1.
fn listed(sequence: &[i64], n: usize) -> HashSet<Solution> {
    let mut all = HashSet::new();
    for stride in 1..=LONGEST_STRIDE {
        for window in sequence.windows((n - 1) * stride + 1) {
            let columns = window.iter().step_by(stride);
            if let Some(&first @ (0 | 1)) = columns.clone().min() {
                all.insert(columns.map(|column| column - first).collect());
            }
        }
    }
    all
}

/// Where the sign is, if the line has it once.
fn only_place(line: &str, sign: char) -> Option<usize> {
    let place = line.chars().position(|it| it == sign)?;
    (line.matches(sign).count() == 1).then_some(place)
}

/// How many of the others each one is greater than. That is a column, however wide the squares.
fn ranks(places: &[usize]) -> Solution {
    let rank = |own: &usize| places.iter().filter(|other| *other < own).count() as i64;
    places.iter().map(rank).collect()
}

/// As it is, by the other axis, and mirrored.
fn turns(solution: &Solution) -> [Solution; 3] {
    let mut across = vec![0; solution.len()];
    for (index, &choice) in solution.iter().enumerate() {
        across[choice as usize] = index as i64;
    }
    let last = solution.len() as i64 - 1;
    let mirrored = solution.iter().map(|choice| last - choice).collect();
    [solution.clone(), across, mirrored]
}
