//! Drawn boards, in whatever signs. The queen is the sign that stands alone in its row.

use std::collections::BTreeMap;

use queens::{MAX_N, Square};

use super::batch::Batcher;
use super::cells::{Spacing, runs};
use super::fragments::Fragment;
use super::reading::{Form, Options, Reading};
use crate::check::{Board, Flaw};

/// Signs that make an empty board when there is no queen to tell by. Others in a row of their own are a rule.
const USUAL_BLANKS: &str = ".0·□␣";
const USUAL_QUEENS: &str = "Qq♛♕";
/// Any short word looks like a row of two or three squares, so the queen of such a board must be one of these too.
const OTHER_QUEENS: &str = "1X*#@●■";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signs {
    pub spacing: Spacing,
    /// One sign, or two for a chequered board.
    pub blanks: Vec<char>,
    pub queens: Vec<char>,
}

/// A spacing, a size and the blanks. Each row that fits one votes for it, and names its queen.
type Candidate = (Spacing, usize, Vec<char>);

pub fn suggest(sample: &[Fragment<'_>], options: Options) -> Vec<Reading> {
    let mut votes: BTreeMap<Candidate, (usize, Vec<char>)> = BTreeMap::new();
    let mut vote = |spacing: Spacing, row: &[char]| {
        let mut kinds = row.to_vec();
        kinds.sort_unstable();
        kinds.dedup();
        let is_alone =
            |sign: &&char| kinds.len() > 1 && row.iter().filter(|other| other == sign).count() == 1;
        let is_empty_row = kinds.len() == 1 && USUAL_BLANKS.contains(kinds[0]);
        let queens = kinds
            .iter()
            .filter(is_alone)
            .map(Some)
            .chain(is_empty_row.then_some(None));
        for queen in queens.filter(|_| kinds.len() <= 3) {
            let blanks: Vec<char> = kinds
                .iter()
                .copied()
                .filter(|sign| Some(sign) != queen)
                .collect();
            // Words and rows of numbers have few kinds by chance.
            let is_plausible = match blanks[..] {
                [blank] => !matches!(blank, '1'..='9'),
                _ => row.len() > 3 && !blanks.iter().any(|blank| blank.is_ascii_alphanumeric()),
            };
            let is_known =
                |queen: &char| USUAL_QUEENS.contains(*queen) || OTHER_QUEENS.contains(*queen);
            if is_plausible && (row.len() > 3 || queen.is_none_or(is_known)) {
                let (count, queens) = votes.entry((spacing, row.len(), blanks)).or_default();
                *count += 1;
                queens.extend(queen.filter(|queen| !queens.contains(queen)));
            }
        }
    };
    let mut room = Vec::new();
    for (fragment, spacing) in sample
        .iter()
        .flat_map(|fragment| Spacing::ALL.map(|spacing| (fragment, spacing)))
    {
        runs(fragment.text, spacing, &mut room, |run| {
            let is_label =
                |sign: Option<&char>| usize::from(sign.is_some_and(char::is_ascii_digit));
            let (first, end, side) = (
                is_label(run.first()),
                run.len() - is_label(run.last()),
                run.len().isqrt(),
            );
            let mut parts = vec![
                0..run.len(),
                first..run.len(),
                first..end,
                0..if side * side == run.len() { side } else { 0 },
            ];
            parts.dedup();
            let fits = |row: &&[char]| {
                options
                    .n
                    .map_or((3..=MAX_N).contains(&row.len()), |n| n == row.len())
            };
            parts
                .into_iter()
                .filter_map(|part| run.get(part))
                .filter(fits)
                .for_each(|row| vote(spacing, row));
        });
    }
    let mut ranked: Vec<_> = votes.into_iter().collect();
    ranked.sort_by_key(|((_, n, _), (count, _))| std::cmp::Reverse(count * n));
    let reading = |spacing, n, blanks, queens| Reading {
        n,
        base: 0,
        form: Form::Grid(Signs {
            spacing,
            blanks,
            queens,
        }),
    };
    let voted = ranked
        .into_iter()
        .take(8)
        .map(|((spacing, n, blanks), (_, queens))| reading(spacing, n, blanks, queens));
    // The board of one square has nothing for its queen to stand out from.
    let is_lone_queen = |fragment: &&Fragment<'_>| {
        fragment.text.trim_matches([' ', '"', '\'', '|', '[', ']']) == "Q"
    };
    let is_single = options.n == Some(1)
        || sample.len() <= 3 && sample.iter().filter(is_lone_queen).count() == 1;
    voted
        .chain(is_single.then(|| {
            reading(
                Spacing::Spaced,
                1,
                Vec::new(),
                USUAL_QUEENS.chars().collect(),
            )
        }))
        .collect()
}

struct Row {
    line: usize,
    queens: u64,
    is_ragged: bool,
}

pub struct Reader {
    n: usize,
    signs: Signs,
    batcher: Batcher<Row>,
    room: Vec<char>,
}

impl Reader {
    pub fn new(n: usize, signs: &Signs) -> Self {
        Self {
            n,
            signs: signs.clone(),
            batcher: Batcher::new(n),
            room: Vec::new(),
        }
    }
}

impl Signs {
    /// The squares of a run: all of it but a label at either end, if it is a row or a whole board.
    fn squares<'a>(&self, run: &'a [char], n: usize) -> Option<&'a [char]> {
        let is_square = |sign: &char| self.blanks.contains(sign) || self.queens.contains(sign);
        let mut squares = run
            .split(|sign| !is_square(sign))
            .max_by_key(|part| part.len())?;
        if run.len() > squares.len() + 2 {
            return None;
        }
        // A row's number can look like a square: the 0 and the 1 beside a matrix.
        if self.spacing != Spacing::Packed
            && (n + 1..=n + 2).contains(&squares.len())
            && squares[0].is_ascii_digit()
        {
            squares = &squares[1..=n];
        }
        let has_queen = || squares.iter().any(|sign| self.queens.contains(sign));
        let is_ragged_row = squares.len().abs_diff(n) == 1
            && squares.len() >= 3
            && run.len() <= n + 1
            && has_queen();
        let is_whole_board =
            squares.len() == n * n && (self.spacing != Spacing::Packed || has_queen());
        (squares.len() == n || is_ragged_row || is_whole_board).then_some(squares)
    }
}

fn board(rows: &[Row], n: usize) -> Board {
    let mut queens = Vec::with_capacity(n);
    for (index, row) in rows.iter().enumerate() {
        let remaining = std::iter::successors(Some(row.queens & ((1 << n) - 1)), |left| {
            Some(left & left.wrapping_sub(1))
        });
        queens.extend(
            remaining
                .take_while(|&left| left != 0)
                .map(|left| Square::new(index, left.trailing_zeros() as usize)),
        );
    }
    let ragged = rows
        .iter()
        .find(|row| row.is_ragged)
        .map(|row| Flaw::Ragged(row.line));
    Board {
        line: rows[0].line,
        queens,
        flaw: ragged.or((rows.len() < n).then_some(Flaw::Rows(rows.len()))),
    }
}

impl super::Reader for Reader {
    fn take(&mut self, fragment: &Fragment<'_>, found: &mut dyn FnMut(Board)) -> bool {
        let (
            Self {
                n,
                signs,
                batcher,
                room,
            },
            mut is_used,
        ) = (self, false);
        runs(fragment.text, signs.spacing, room, |run| {
            let Some(squares) = signs.squares(run, *n) else {
                return;
            };
            // Where `-` is an empty square, `----` between two boards is still a rule.
            let is_rule =
                |sign: &char| signs.blanks[..] == [*sign] && !USUAL_BLANKS.contains(*sign);
            if batcher.is_between_boards() && squares.iter().all(is_rule) {
                return;
            }
            for row in squares.chunks(if squares.len() == *n * *n {
                *n
            } else {
                squares.len()
            }) {
                let queens = row.iter().rev().fold(0, |queens, sign| {
                    queens << 1 | u64::from(!signs.blanks.contains(sign))
                });
                let row = Row {
                    line: fragment.line,
                    queens,
                    is_ragged: row.len() != *n,
                };
                batcher.push(row, fragment.position, &mut |rows| found(board(rows, *n)));
            }
            is_used = true;
        });
        is_used
    }

    fn finish(&mut self, found: &mut dyn FnMut(Board)) {
        self.batcher.finish(&mut |rows| found(board(rows, self.n)));
    }
}
