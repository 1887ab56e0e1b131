//! How long plain backtracking would stay at a board that can have no solution.

use super::moment::Moment;
use crate::run::domains::PlainSteps;

/// About a millisecond's work, as this is done for every picture of the step.
const MOST_CALLS: u32 = 50_000;

/// It fills the open rows in ascending order, as `scan` does.
pub fn steps(at: &Moment<'_>) -> PlainSteps {
    let mut rows = Vec::new();
    for index in at.domains.open_rows() {
        let mut free = 0;
        for choice in at.search.start().of(index) {
            let square = at.axis.square(index, choice);
            if at
                .queens
                .iter()
                .all(|queen| queen.line_to(square).is_none())
            {
                free |= 1 << choice;
            }
        }
        rows.push(OpenRow { index, free });
    }
    let mut calls = 0;
    count_calls(&mut rows, 0, &mut calls);
    // Each call tests every square of its row and returns. Each but the first has a backtrack too.
    let steps = |calls: u32| u128::from(calls) * (at.n() as u128 + 3) - 1;
    if calls > MOST_CALLS {
        let round = 10u128.pow(steps(MOST_CALLS).ilog10());
        PlainSteps::MoreThan(steps(MOST_CALLS) / round * round)
    } else {
        PlainSteps::Exactly(steps(calls))
    }
}

#[derive(Clone, Copy)]
struct OpenRow {
    index: usize,
    /// One bit for each square that no queen attacks.
    free: u32,
}

/// The call's own rows are those from `first` on. Each deeper call's are put after them.
fn count_calls(rows: &mut Vec<OpenRow>, first: usize, calls: &mut u32) {
    *calls += 1;
    let end = rows.len();
    let Some(&OpenRow { index, mut free }) = rows.get(first) else {
        return;
    };
    while free != 0 && *calls <= MOST_CALLS {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        for position in first + 1..end {
            let mut row = rows[position];
            let distance = row.index - index;
            row.free &= !(bit | bit << distance | bit >> distance);
            rows.push(row);
        }
        count_calls(rows, end, calls);
        rows.truncate(end);
    }
}
