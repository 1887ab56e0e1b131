//! Reading boards written as the column of each row's queen.

use queens::{MAX_N, Square};

use super::fragments::Fragment;
use super::groups::{Groups, Number, has_words};
use super::reader::Reader;
use crate::check::board::{Board, Flaw};

/// Fewer numbers in a row are a board only if the user says so.
pub const SHORTEST: usize = 3;
/// A list with this many numbers too many or too few is still a board, though a flawed one.
const LENGTH_TOLERANCE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub are_digits: bool,
    /// How many numbers a board has: N, one fewer, or one more if the first is a counter or an
    /// unused index 0.
    pub length: usize,
}

impl Layout {
    /// Whether a list of the wrong length is a damaged board. One that `stands_alone` in its
    /// fragment is, even when much of it is missing.
    fn tolerates(self, length: usize, stands_alone: bool) -> bool {
        if self.are_digits {
            return stands_alone && length + 1 == self.length && length > SHORTEST;
        }
        let is_near = length.abs_diff(self.length) <= LENGTH_TOLERANCE;
        let is_cut_short = stands_alone && length < self.length;
        length >= SHORTEST && (is_near || is_cut_short)
    }
}

pub struct NumbersReader {
    n: usize,
    base: i64,
    layout: Layout,
    boards_read: i64,
}

impl Reader for NumbersReader {
    fn take(&mut self, fragment: &Fragment<'_>, found: &mut dyn FnMut(Board)) -> bool {
        let groups = Groups::of(fragment.text);
        // On the board of one square, only the first bare number is a board. The others are totals.
        if self.n == 1 && (self.boards_read > 0 || has_words(groups.tail)) {
            return false;
        }
        let stands_alone =
            |group: &[Number<'_>]| group.len() == groups.numbers.len() && !has_words(fragment.text);

        let mut is_used = false;
        for group in groups.iter() {
            for values in self.lists(group, &groups) {
                let length_fits = values.len() == self.layout.length
                    || self.layout.tolerates(values.len(), stands_alone(group));
                if length_fits && let Some(board) = self.board(&values, fragment.line) {
                    self.boards_read += 1;
                    found(board);
                    is_used = true;
                    if self.n == 1 {
                        return true;
                    }
                }
            }
        }
        is_used
    }
}

impl NumbersReader {
    pub fn new(n: usize, base: i64, layout: Layout) -> Self {
        Self {
            n,
            base,
            layout,
            boards_read: 0,
        }
    }

    /// The lists of values in one of a fragment's groups, each of which could be a board.
    fn lists(&self, group: &[Number<'_>], groups: &Groups<'_>) -> Vec<Vec<i64>> {
        if is_stamp(group) {
            return Vec::new();
        }
        if self.layout.are_digits {
            // Two or three digits among other numbers are a range or a score.
            let is_range_or_score = self.n <= SHORTEST && groups.numbers.len() > 1;
            let has_unit = has_words(groups.tail);
            if is_range_or_score || has_unit || is_fraction(group) {
                return Vec::new();
            }
            return group.iter().map(digits_of).collect();
        }
        let is_too_long = group.len() > self.n + LENGTH_TOLERANCE;
        if is_too_long && board_length(group) == self.n {
            return group.chunks(self.n).map(values_of).collect();
        }
        vec![values_of(group)]
    }

    fn board(&self, list: &[i64], line: usize) -> Option<Board> {
        let values = self.without_label(list)?;
        if self.is_foreign(values) {
            return None;
        }
        let mut board = self.arrange(values, self.n, line);
        if list.len() != self.layout.length {
            // A solution of another size is not this size's mistake.
            let size = values.len();
            if size <= MAX_N && self.arrange(values, size, line).is_solution(size) {
                return None;
            }
            board.flaw = Some(Flaw::Length(size));
        }
        Some(board)
    }

    /// Where the layout has a label before each board, a list without one is no board.
    fn without_label<'a>(&self, list: &'a [i64]) -> Option<&'a [i64]> {
        if self.layout.length <= self.n {
            return Some(list);
        }
        // The heading of a table numbers the rows, and has no counter before them.
        let row_numbers = self.base..self.base + self.n as i64;
        if list.iter().copied().eq(row_numbers) {
            return None;
        }
        let (&first, values) = list.split_first()?;
        let is_unused_entry = first == -1 || first == 0;
        let is_counter = first == 1 || (first > 1 && self.boards_read > 0);
        (is_unused_entry || is_counter).then_some(values)
    }

    /// A date or a total is out of range by more than a slip of one.
    fn is_foreign(&self, values: &[i64]) -> bool {
        let near_board = self.base - 1..=self.base + self.n as i64;
        let is_stray = |value: &&i64| !near_board.contains(value);
        let strays = values.iter().filter(is_stray).count();
        if self.layout.are_digits {
            strays > 0
        } else {
            2 * strays >= values.len()
        }
    }

    /// Puts the queens on a board of the given size.
    fn arrange(&self, values: &[i64], size: usize, line: usize) -> Board {
        // The number just below the first column is how programs say "no queen".
        let no_queen = self.base - 1;
        let mut board = Board::empty(line);
        for (row, &value) in values.iter().take(size).enumerate() {
            let col = value - self.base;
            if (0..size as i64).contains(&col) {
                board.queens.push(Square::new(row, col as usize));
            } else if value != no_queen {
                board.note_flaw(Flaw::OffBoard(value));
            }
        }
        board
    }
}

/// The length of a group, or of each of its boards if the program left out the line ends between
/// them.
pub fn board_length(group: &[Number<'_>]) -> usize {
    let values = group.iter().map(|number| number.value);
    let least = values.clone().min().unwrap_or(0);
    let greatest = values.max().unwrap_or(0);
    // A solution uses every column, so its values span N.
    let span = (greatest - least + 1) as usize;
    if span > SHORTEST && group.len().is_multiple_of(span) {
        span
    } else {
        group.len()
    }
}

/// A time, a date or a version: `0:00:01`, `2025-03-04`, `3.11.4`.
fn is_stamp(group: &[Number<'_>]) -> bool {
    let [_, second, _] = group else {
        return false;
    };
    let is_padded = |number: &Number<'_>| number.digits.len() > 1 && number.digits.starts_with('0');
    matches!(second.before, ":" | "." | "/") || group.iter().any(is_padded)
}

/// A measurement such as `0.0123`.
fn is_fraction(group: &[Number<'_>]) -> bool {
    let [first, second] = group else {
        return false;
    };
    first.value == 0 && (first.before == "." || second.before == ".")
}

fn values_of(numbers: &[Number<'_>]) -> Vec<i64> {
    numbers.iter().map(|number| number.value).collect()
}

fn digits_of(number: &Number<'_>) -> Vec<i64> {
    let digits = number.digits.bytes();
    digits.map(|digit| i64::from(digit - b'0')).collect()
}
