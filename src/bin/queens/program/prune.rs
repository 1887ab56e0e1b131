//! `prune`: a flag for each used column, and a loop over the earlier queens for the diagonals.

use queens::{Algorithm, Line, Square};

use super::attack::{Attack, Heed};
use super::definition::{Definition, Facts};
use super::moment::Moment;
use super::source::{Role, Sources, sources};
use super::square_test::SquareTest;
use super::variable::{self, Variable, used_flag};
use crate::geometry::is_straight;
use crate::text::board::equal_distances;
use crate::text::{Message, msg};

pub struct Prune;

impl Definition for Prune {
    fn facts(&self) -> Facts {
        Facts {
            algorithm: Algorithm::Prune,
            sources: sources!("prune"),
            prunes: true,
            takes_puzzles: true,
            visits_every_square: true,
        }
    }

    fn title(&self) -> Message {
        msg!(title.prune)
    }

    fn summary(&self) -> Message {
        msg!(algorithm.prune)
    }

    fn heed(&self, _: &Moment<'_>, line: Line) -> Heed {
        Heed::InTurn(if is_straight(line) { 0 } else { 1 })
    }

    fn rejecting_roles(&self, line: Line) -> &'static [Role] {
        if is_straight(line) {
            &[Role::Column]
        } else {
            &[Role::Reject, Role::FoundDiagonal]
        }
    }

    fn reason(&self, at: &Moment<'_>, attack: Attack) -> Message {
        let Attack { from, to, line, .. } = attack;
        if is_straight(line) {
            attack.sets(used_flag(at, to), at.base)
        } else {
            let (from, to) = (at.name(from), at.name(to));
            msg!(why.distance, from, equation = equal_distances(to, from))
        }
    }

    fn passed_test(&self, at: &Moment<'_>, square: Square) -> Message {
        match at.depth {
            0 => msg!(place.first),
            _ => msg!(place.prune, value = at.number(at.axis.choice(square))),
        }
    }

    fn undoing(&self, at: &Moment<'_>, square: Square) -> Option<Message> {
        Some(msg!(remove.cleared, flags = used_flag(at, square)))
    }

    fn variables(&self, at: &Moment<'_>) -> Vec<Variable> {
        let attack = self.rejecting_attack(at);
        let found_by_loop = attack.filter(|attack| !is_straight(attack.line));
        vec![
            variable::compared_queens(at, found_by_loop),
            variable::used(at, found_by_loop.is_some()),
        ]
    }

    /// The flag, and if it is clear, each earlier queen up to the first on a diagonal.
    fn checks_of(&self, test: SquareTest) -> u64 {
        if test.attackers.column < test.row {
            return 1;
        }
        let comparisons = (test.attackers.slanted() + 1).min(test.row);
        1 + comparisons as u64
    }
}
