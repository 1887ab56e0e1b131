//! `permute`: every order of the columns, with the diagonals checked on full boards only.

use queens::{Algorithm, Counters, Line, Square};

use super::attack::{Attack, Heed};
use super::definition::{Definition, Facts};
use super::moment::Moment;
use super::row_test::RowTest;
use super::source::{Role, sources};
use super::variable::{self, Variable, used_flag};
use crate::geometry::is_straight;
use crate::text::{Message, msg};

pub struct Permute;

impl Definition for Permute {
    fn facts(&self) -> Facts {
        Facts {
            algorithm: Algorithm::Permute,
            sources: sources!("permute"),
            prunes: false,
            takes_puzzles: false,
            visits_every_square: true,
        }
    }

    fn summary(&self) -> Message {
        msg!(algorithm.permute)
    }

    fn method(&self, at: &Moment<'_>) -> Message {
        msg!(start.permute, line = at.axis, choice = at.axis.across())
    }

    fn heed(&self, _: &Moment<'_>, line: Line) -> Heed {
        if is_straight(line) {
            Heed::InTurn(0)
        } else {
            Heed::OnFullBoard
        }
    }

    fn rejecting_roles(&self, _: Line) -> &'static [Role] {
        &[Role::Column]
    }

    fn refusal(&self, at: &Moment<'_>) -> Message {
        msg!(reject.used, choice = at.axis.across())
    }

    fn reason(&self, at: &Moment<'_>, attack: Attack) -> Message {
        if is_straight(attack.line) {
            attack.sets(used_flag(at.axis, attack.to))
        } else {
            msg!(why.not_checked_yet, from = attack.from)
        }
    }

    fn passed_test(&self, at: &Moment<'_>, square: Square) -> Message {
        msg!(place.permute, value = at.axis.choice(square))
    }

    fn undoing(&self, at: &Moment<'_>, square: Square) -> Option<Message> {
        Some(msg!(remove.cleared, flags = used_flag(at.axis, square)))
    }

    fn variables(&self, at: &Moment<'_>) -> Vec<Variable> {
        vec![variable::queens(at), variable::used(at, false)]
    }

    /// The full boards whose first clash is with a queen of this row. Each fails at that pair.
    fn checks_in(&self, test: &RowTest<'_>) -> u64 {
        let rows_below = test.squares.len() - test.row - 1;
        let full_boards: u64 = (1..=rows_below as u64).product();
        let checks_of_one = test.sum(|attackers| {
            let is_placed = attackers.column == test.row;
            if is_placed && attackers.slanted() < test.row {
                (pairs_among(test.row) + attackers.slanted() + 1) as u64
            } else {
                0
            }
        });
        full_boards * checks_of_one
    }

    /// The flag of every test, and all pairs of every solution.
    fn other_checks(&self, n: usize, totals: Counters) -> u128 {
        totals.tests + totals.solutions * pairs_among(n) as u128
    }
}

fn pairs_among(queens: usize) -> usize {
    queens * queens.saturating_sub(1) / 2
}
