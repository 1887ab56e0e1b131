//! Reading boards written as the row and column of each queen.

use queens::Square;

use super::batch::Batcher;
use super::fragments::Fragment;
use super::groups::{Groups, Number, has_words};
use super::reader::Reader;
use crate::check::board::{Board, Flaw};

/// Squares such as `b4` have no text between two numbers, and all share this wording.
const CHESS_WORDING: &str = "a";
/// With fewer, a letter before a number is more likely a name such as `x1`.
const FEWEST_CHESS_SQUARES: usize = 3;
/// The column of the letter `a`.
const FIRST_FILE: i64 = 1;

/// Two numbers as they were printed, which may be off the board.
pub struct Pair {
    pub row: i64,
    pub col: i64,
    /// The text between them. That tells `row 1, column 2` from `solution 1 of 2` and `0.1`.
    pub wording: String,
}

impl Pair {
    fn new(first: &Number<'_>, second: &Number<'_>) -> Self {
        Self {
            row: first.value,
            col: second.value,
            wording: second.before.to_lowercase(),
        }
    }

    /// The square that a number ends, as in `b4` or `Qb4`.
    fn from_chess(number: &Number<'_>) -> Option<Self> {
        let mut words = number.before.rsplit(|c: char| !c.is_ascii_alphabetic());
        let last_word = words.next()?;
        let ([letter] | [b'Q', letter]) = last_word.as_bytes() else {
            return None;
        };
        Some(Self {
            row: number.value,
            col: FIRST_FILE + i64::from(letter.to_ascii_lowercase() - b'a'),
            wording: CHESS_WORDING.to_owned(),
        })
    }

    /// Whether it is on the board or off by one, whichever the base.
    pub fn is_plausible(&self, n: usize) -> bool {
        let near_board = -1..=n as i64 + 1;
        near_board.contains(&self.row) && near_board.contains(&self.col)
    }
}

/// The pairs of a fragment, all in one of three notations.
pub fn pairs(text: &str) -> Vec<Pair> {
    let groups = Groups::of(text);
    let squares: Vec<Pair> = groups.numbers.iter().filter_map(Pair::from_chess).collect();
    let has_first_file = squares.iter().any(|square| square.col == FIRST_FILE);
    if squares.len() >= FEWEST_CHESS_SQUARES && has_first_file {
        return squares;
    }
    let bare = bare_pairs(&groups);
    if !bare.is_empty() {
        return bare;
    }
    worded_pairs(&groups.numbers)
}

/// Such as `0,1 1,3`.
fn bare_pairs(groups: &Groups<'_>) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for group in groups.iter() {
        if let [first, second] = group {
            pairs.push(Pair::new(first, second));
        }
    }
    pairs
}

/// Such as `row 1, column 2`. An odd number out is a label at the start.
fn worded_pairs(numbers: &[Number<'_>]) -> Vec<Pair> {
    let (_label, twos) = numbers.as_rchunks::<2>();
    let mut pairs = Vec::new();
    for [first, second] in twos {
        if has_words(second.before) {
            pairs.push(Pair::new(first, second));
        }
    }
    pairs
}

struct Queen {
    line: usize,
    row: i64,
    col: i64,
}

pub struct PairsReader {
    n: usize,
    base: i64,
    wording: String,
    batcher: Batcher<Queen>,
}

impl PairsReader {
    pub fn new(n: usize, base: i64, wording: &str) -> Self {
        Self {
            n,
            base,
            wording: wording.to_owned(),
            batcher: Batcher::new(n),
        }
    }
}

impl Reader for PairsReader {
    fn take(&mut self, fragment: &Fragment<'_>, found: &mut dyn FnMut(Board)) -> bool {
        let mut found = |queens: &[Queen]| found(board(queens, self.n, self.base));
        let mut is_used = false;
        for pair in pairs(fragment.text) {
            if pair.wording == self.wording && pair.is_plausible(self.n) {
                let queen = Queen {
                    line: fragment.line,
                    row: pair.row,
                    col: pair.col,
                };
                self.batcher.push(queen, fragment.breaks_before, &mut found);
                is_used = true;
            }
        }
        is_used
    }

    fn finish(&mut self, found: &mut dyn FnMut(Board)) {
        let mut found = |queens: &[Queen]| found(board(queens, self.n, self.base));
        self.batcher.finish(&mut found);
    }
}

fn board(queens: &[Queen], n: usize, base: i64) -> Board {
    let on_board = base..base + n as i64;
    let mut board = Board::empty(queens[0].line);
    for &Queen { row, col, .. } in queens {
        if !on_board.contains(&row) {
            board.note_flaw(Flaw::OffBoard(row));
        } else if !on_board.contains(&col) {
            board.note_flaw(Flaw::OffBoard(col));
        } else {
            let square = Square::new((row - base) as usize, (col - base) as usize);
            if !board.queens.contains(&square) {
                board.queens.push(square);
            }
        }
    }
    board
}
