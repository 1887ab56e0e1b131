//! `permute`: every order of the columns, with the diagonals checked on full boards only.

use queens::{Algorithm, Counters, Event, Line, Square};

use super::attack::{Attack, Heed};
use super::definition::{Definition, Facts};
use super::moment::Moment;
use super::source::{Role, Sources, sources};
use super::square_test::SquareTest;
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

    fn title(&self) -> Message {
        msg!(title.permute)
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
            attack.sets(used_flag(at, attack.to), at.base)
        } else {
            msg!(why.not_checked_yet, from = at.name(attack.from))
        }
    }

    fn passed_test(&self, at: &Moment<'_>, square: Square) -> Message {
        msg!(place.permute, value = at.number(at.axis.choice(square)))
    }

    fn undoing(&self, at: &Moment<'_>, square: Square) -> Option<Message> {
        Some(msg!(remove.cleared, flags = used_flag(at, square)))
    }

    fn variables(&self, at: &Moment<'_>) -> Vec<Variable> {
        vec![variable::queens(at), variable::used(at, false)]
    }

    /// The flag.
    fn checks_of(&self, _: SquareTest) -> u64 {
        1
    }

    fn checks_of_step(&self, n: usize, queens: &[usize], event: Event) -> u64 {
        match event {
            Event::Reject(_) | Event::Place(_) => 1,
            Event::Solution | Event::Invalid => {
                let mut tests = (0..n).map(|row| SquareTest::new(n, &queens[..row], queens[row]));
                let first_clash = tests.find(|test| !test.is_free());
                first_clash.map_or(pairs_among(n), pairs_up_to_clash) as u64
            }
            Event::Call | Event::Remove(_) | Event::Return => 0,
        }
    }

    /// The full boards whose first clash is with a queen of this row. Each fails at that pair.
    fn checks_in(&self, row: &[SquareTest]) -> u64 {
        let mut checks = 0;
        for &test in row {
            let is_placed = test.attackers.column == test.row;
            if is_placed && !test.is_free() {
                let full_boards: u64 = (1..(test.n - test.row) as u64).product();
                checks += full_boards * pairs_up_to_clash(test) as u64;
            }
        }
        checks
    }

    /// The flag of every test, and all pairs of every solution.
    fn other_checks(&self, n: usize, totals: Counters) -> u128 {
        totals.tests + totals.solutions * pairs_among(n) as u128
    }
}

/// The pairs that `valid` compares, if this square's queen is the first to be attacked.
fn pairs_up_to_clash(test: SquareTest) -> usize {
    pairs_among(test.row) + test.attackers.slanted() + 1
}

fn pairs_among(queens: usize) -> usize {
    queens * queens.saturating_sub(1) / 2
}
