//! Boards written as the column of each row's queen.

use queens::{MAX_N, Square};

use super::fragments::Fragment;
use super::groups::{Groups, Number, has_words};
use super::reading::{Form, Options, Reading, most_common};
use crate::check::{Board, Flaw};

/// Fewer numbers in a row are a board only if the user says so.
const SHORTEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub are_digits: bool,
    /// How many numbers a board has: N, one fewer, or one more if the first is a counter or an unused index 0.
    pub length: usize,
}

pub fn suggest(sample: &[Fragment<'_>], options: Options) -> Vec<Reading> {
    let groups: Vec<Groups<'_>> = sample
        .iter()
        .map(|fragment| Groups::of(fragment.text))
        .collect();
    let mut readings = Vec::new();
    for are_digits in [false, true] {
        let length = |group: &[Number<'_>]| {
            if are_digits {
                group[group.len() - 1].digits.len()
            } else {
                board_length(group)
            }
        };
        let shortest = options
            .n
            .map_or(SHORTEST + usize::from(are_digits), |n| n.min(SHORTEST));
        let lengths = groups
            .iter()
            .flat_map(Groups::iter)
            .map(length)
            .filter(|&length| length >= shortest);
        for length in most_common(
            lengths.filter(|&length| options.n.is_none_or(|n| n.abs_diff(length) <= 1)),
            4,
        ) {
            let sizes = [length, length + 1, length - 1]
                .into_iter()
                .filter(|&n| (shortest..=MAX_N).contains(&n));
            for (n, base) in sizes
                .filter(|&n| n == length || length >= SHORTEST)
                .flat_map(|n| [(n, 0), (n, 1)])
            {
                readings.push(Reading {
                    n,
                    base,
                    form: Form::Numbers(Layout { are_digits, length }),
                });
            }
        }
    }
    readings
}

/// The length of a group, or of each of its boards if the program left out the line ends between them.
fn board_length(group: &[Number<'_>]) -> usize {
    let values = || group.iter().map(|number| number.value);
    let span = values()
        .max()
        .zip(values().min())
        .map_or(0, |(most, least)| most - least + 1) as usize;
    if span > SHORTEST && group.len().is_multiple_of(span) {
        span
    } else {
        group.len()
    }
}

/// A time, a date or a version: `0:00:01`, `2025-03-04`, `3.11.4`.
fn is_stamp(group: &[Number<'_>]) -> bool {
    let is_padded = |number: &Number<'_>| number.digits.len() > 1 && number.digits.starts_with('0');
    matches!(group, [_, second, _] if matches!(second.before, ":" | "." | "/") || group.iter().any(is_padded))
}

pub struct Reader {
    n: usize,
    base: i64,
    layout: Layout,
    read: i64,
}

impl Reader {
    pub fn new(n: usize, base: i64, layout: Layout) -> Self {
        Self {
            n,
            base,
            layout,
            read: 0,
        }
    }

    /// A list that `stands_alone` in its fragment is taken for a board even when much of it is missing.
    fn board(&self, mut values: &[i64], line: usize, stands_alone: bool) -> Option<Board> {
        let (length, expected) = (values.len(), self.layout.length);
        let is_near = match self.layout.are_digits {
            true => stands_alone && length + 1 == expected && length > SHORTEST,
            false => {
                length >= SHORTEST
                    && (length.abs_diff(expected) <= 2 || stands_alone && length < expected)
            }
        };
        if length != expected && !is_near {
            return None;
        }
        if expected > self.n {
            let is_label = |first: i64| {
                [-1, 0, self.read, self.read + 1].contains(&first) || self.read > 0 && first > 0
            };
            // The heading of a table numbers the rows, and has no counter before them.
            let is_heading = values
                .iter()
                .copied()
                .eq(self.base..self.base + self.n as i64);
            values = values
                .split_first()
                .filter(|(first, _)| is_label(**first) && !is_heading)?
                .1;
        }
        let flaw = (length != expected).then_some(Flaw::Length(values.len()));
        let board = arrange(
            values,
            self.n,
            self.base,
            Board {
                line,
                queens: Vec::new(),
                flaw,
            },
        );
        let strays = values
            .iter()
            .filter(|&&value| !(self.base - 1..=self.base + self.n as i64).contains(&value))
            .count();
        // A date or a total is out of range, and a solution of another size is not this size's mistake.
        let is_foreign = if self.layout.are_digits {
            strays > 0
        } else {
            2 * strays >= values.len()
        };
        let is_another_size = flaw.is_some() && values.len() <= MAX_N && {
            arrange(
                values,
                values.len(),
                self.base,
                Board {
                    line,
                    queens: Vec::new(),
                    flaw: None,
                },
            )
            .is_solution(values.len())
        };
        (!is_foreign && !is_another_size).then_some(board)
    }
}

/// The number just below the first column is how programs say "no queen".
fn arrange(values: &[i64], n: usize, base: i64, mut board: Board) -> Board {
    for (row, &value) in values
        .iter()
        .enumerate()
        .take(n)
        .filter(|&(_, &value)| value != base - 1)
    {
        match usize::try_from(value - base) {
            Ok(col) if col < n => board.queens.push(Square::new(row, col)),
            _ => board.flaw = board.flaw.or(Some(Flaw::OffBoard(value))),
        }
    }
    board
}

impl super::Reader for Reader {
    fn take(&mut self, fragment: &Fragment<'_>, found: &mut dyn FnMut(Board)) -> bool {
        let (groups, before) = (Groups::of(fragment.text), self.read);
        // On the board of one square, only the first bare number is a board. The others are totals.
        if self.n == 1 && (self.read > 0 || has_words(groups.tail)) {
            return false;
        }
        let stands_alone =
            |group: &[Number<'_>]| group.len() == groups.numbers.len() && !has_words(fragment.text);
        for group in groups.iter().filter(|group| !is_stamp(group)) {
            let lists: Vec<Vec<i64>> = match self.layout.are_digits {
                false => {
                    let is_run_together = group.len() > self.n + 2 && board_length(group) == self.n;
                    let boards = group.chunks(if is_run_together { self.n } else { group.len() });
                    boards
                        .map(|board| board.iter().map(|number| number.value).collect())
                        .collect()
                }
                // Two or three digits among other numbers are a range or a score.
                true if self.n <= SHORTEST && groups.numbers.len() > 1 => continue,
                // Digits with a unit after them, or a point before, are a measurement.
                true if has_words(groups.tail)
                    || group.iter().any(|number| {
                        number.before == "." && group.len() == 2 && group[0].value == 0
                    }) =>
                {
                    continue;
                }
                true => group
                    .iter()
                    .map(|number| {
                        number
                            .digits
                            .bytes()
                            .map(|digit| i64::from(digit - b'0'))
                            .collect()
                    })
                    .collect(),
            };
            for values in lists {
                if let Some(board) = self
                    .board(
                        &values,
                        fragment.line,
                        values.len() != self.layout.length && stands_alone(group),
                    )
                    .filter(|_| self.n > 1 || self.read == 0)
                {
                    self.read += 1;
                    found(board);
                }
            }
        }
        self.read > before
    }
}
