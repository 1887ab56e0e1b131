//! Boards written as the row and column of each queen.

use queens::{MAX_N, Square};

use super::batch::Batcher;
use super::fragments::Fragment;
use super::groups::{Groups, Number, has_words};
use super::reading::{Form, Options, Reading, most_common};
use crate::check::{Board, Flaw};

/// The pairs of a fragment, each with its wording: the text between its two numbers.
///
/// That tells `row 1, column 2` from `solution 1 of 2` and `0.1`. A square such as `b4` or `Qb4` has the wording `a`.
fn pairs(text: &str) -> Vec<(String, [i64; 2])> {
    let groups = Groups::of(text);
    let file = |number: &Number<'_>| match number
        .before
        .rsplit(|c: char| !c.is_ascii_alphabetic())
        .next()?
        .as_bytes()
    {
        [letter] | [b'Q', letter] => Some(i64::from(letter.to_ascii_lowercase() - b'a') + 1),
        _ => None,
    };
    let squares: Vec<_> = groups
        .numbers
        .iter()
        .filter_map(|number| Some(("a".to_owned(), [number.value, file(number)?])))
        .collect();
    let bare: Vec<&[Number<'_>]> = groups.iter().filter(|group| group.len() == 2).collect();
    let worded = groups
        .numbers
        .rchunks_exact(2)
        .rev()
        .filter(|pair| has_words(pair[1].before));
    let pair = |pair: &[Number<'_>]| {
        (
            pair[1].before.to_lowercase(),
            [pair[0].value, pair[1].value],
        )
    };
    match (squares.len(), bare.len()) {
        (3.., _) if squares.iter().any(|(_, [_, file])| *file == 1) => squares,
        (_, 0) => worded.map(pair).collect(),
        _ => bare.into_iter().map(pair).collect(),
    }
}

pub fn suggest(sample: &[Fragment<'_>], options: Options) -> Vec<Reading> {
    let all: Vec<_> = sample
        .iter()
        .flat_map(|fragment| pairs(fragment.text))
        .filter(|(_, pair)| is_plausible(*pair, MAX_N))
        .collect();
    let mut readings = Vec::new();
    for wording in most_common(all.iter().map(|(wording, _)| wording.as_str()), 2) {
        // Every row has a queen, so the last row is named as often as any.
        let values = |side: usize| {
            all.iter()
                .filter(|pair| pair.0 == wording)
                .map(move |pair| pair.1[side])
        };
        let lasts = [0, 1].map(|side| values(side).max().unwrap_or(0));
        for (last, base) in lasts.into_iter().flat_map(|last| [(last, 0), (last, 1)]) {
            let n = options.n.unwrap_or((last + 1 - base).max(0) as usize);
            if n <= MAX_N && (n >= 4 || options.n.is_some()) {
                readings.push(Reading {
                    n,
                    base,
                    form: Form::Pairs {
                        wording: wording.to_owned(),
                    },
                });
            }
        }
    }
    readings
}

fn is_plausible(pair: [i64; 2], n: usize) -> bool {
    pair.iter().all(|value| (-1..=n as i64 + 1).contains(value))
}

pub struct Reader {
    n: usize,
    base: i64,
    wording: String,
    /// Each pair with its line.
    batcher: Batcher<(usize, [i64; 2])>,
}

impl Reader {
    pub fn new(n: usize, base: i64, wording: &str) -> Self {
        Self {
            n,
            base,
            wording: wording.to_owned(),
            batcher: Batcher::new(n),
        }
    }
}

fn board(pairs: &[(usize, [i64; 2])], n: usize, base: i64) -> Board {
    let mut board = Board {
        line: pairs[0].0,
        queens: Vec::new(),
        flaw: None,
    };
    for (_, pair) in pairs {
        match pair
            .iter()
            .find(|&&value| !(base..base + n as i64).contains(&value))
        {
            Some(&value) => board.flaw = board.flaw.or(Some(Flaw::OffBoard(value))),
            None => {
                let square = Square::new((pair[0] - base) as usize, (pair[1] - base) as usize);
                board
                    .queens
                    .extend((!board.queens.contains(&square)).then_some(square));
            }
        }
    }
    board
}

impl super::Reader for Reader {
    fn take(&mut self, fragment: &Fragment<'_>, found: &mut dyn FnMut(Board)) -> bool {
        let (n, base, mut is_used) = (self.n, self.base, false);
        for (_, pair) in pairs(fragment.text)
            .into_iter()
            .filter(|(wording, pair)| *wording == self.wording && is_plausible(*pair, n))
        {
            self.batcher
                .push((fragment.line, pair), fragment.position, &mut |pairs| {
                    found(board(pairs, n, base))
                });
            is_used = true;
        }
        is_used
    }

    fn finish(&mut self, found: &mut dyn FnMut(Board)) {
        self.batcher
            .finish(&mut |pairs| found(board(pairs, self.n, self.base)));
    }
}
