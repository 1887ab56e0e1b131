//! Finding any one solution of a puzzle quickly, for hints. Unlike the search, it fills the tightest row first.

use queens::{Puzzle, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Completion {
    /// The queens that are still to be placed, the most forced first.
    Found(Vec<Square>),
    Impossible,
    /// Neither was shown within the effort allowed.
    Unknown,
}

/// Tries a few times, each time starting its rows at another column, as one unlucky start can take very long.
pub fn complete(puzzle: &Puzzle) -> Completion {
    let n = puzzle.n();
    let allowed = |row: usize| {
        (0..n)
            .filter(|&col| puzzle.allows(Square::new(row, col)))
            .fold(0, |mask, col| mask | 1 << col)
    };
    let empty_rows = (0..n).filter(|&row| puzzle.queens().iter().all(|queen| queen.row != row));
    let rows: Vec<(usize, u32)> = empty_rows.map(|row| (row, allowed(row))).collect();
    let mut attempts = (0..8).map(|attempt| {
        extend(
            &rows,
            (n / 2 + 5 * attempt) as u32 % n as u32,
            &mut (2000 << attempt),
        )
    });
    attempts
        .find(|result| *result != Completion::Unknown)
        .unwrap_or(Completion::Unknown)
}

/// `rows` are the empty rows with their free columns.
fn extend(rows: &[(usize, u32)], first_col: u32, effort: &mut u32) -> Completion {
    let Some(&(row, free)) = rows.iter().min_by_key(|(_, free)| free.count_ones()) else {
        return Completion::Found(Vec::new());
    };
    for col in (first_col..32)
        .chain(0..first_col)
        .filter(|col| free >> col & 1 == 1)
    {
        let Some(left) = effort.checked_sub(1) else {
            return Completion::Unknown;
        };
        *effort = left;
        let bit = 1u32 << col;
        let narrowed = |&(other, free): &(usize, u32)| {
            (
                other,
                free & !(bit | bit << row.abs_diff(other) | bit >> row.abs_diff(other)),
            )
        };
        let others: Vec<(usize, u32)> = rows
            .iter()
            .filter(|(other, _)| *other != row)
            .map(narrowed)
            .collect();
        match extend(&others, first_col, effort) {
            Completion::Found(rest) => {
                return Completion::Found(
                    [&[Square::new(row, col as usize)], rest.as_slice()].concat(),
                );
            }
            Completion::Unknown => return Completion::Unknown,
            Completion::Impossible => {}
        }
    }
    Completion::Impossible
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::all_squares;

    #[test]
    fn a_completion_exists_exactly_when_the_count_is_not_zero() {
        for (one, other) in
            all_squares(6).flat_map(|one| all_squares(6).map(move |other| (one, other)))
        {
            let Ok(puzzle) = Puzzle::with(6, &[one], &[other]) else {
                continue;
            };
            assert_eq!(
                complete(&puzzle) == Completion::Impossible,
                queens::count(&puzzle) == 0
            );
        }
    }

    #[test]
    fn every_empty_board_from_four_up_is_completed() {
        for n in 4..=32 {
            let Completion::Found(queens) = complete(&Puzzle::new(n).unwrap()) else {
                panic!("N = {n}")
            };
            assert_eq!(Puzzle::with(n, &queens, &[]).unwrap().queens().len(), n);
        }
    }
}
