//! `scan`: one array, and a loop over the earlier queens for columns and diagonals alike.

use queens::{Algorithm, Line, Square};

use super::attack::{Attack, Heed};
use super::definition::{Definition, Facts};
use super::moment::Moment;
use super::source::{Role, Sources, sources};
use super::square_test::SquareTest;
use super::variable::{self, Variable};
use crate::geometry::is_straight;
use crate::text::board::equal_distances;
use crate::text::{Message, msg};

pub struct Scan;

impl Definition for Scan {
    fn facts(&self) -> Facts {
        Facts {
            algorithm: Algorithm::Scan,
            sources: sources!("scan"),
            prunes: true,
            takes_puzzles: true,
            visits_every_square: true,
        }
    }

    fn title(&self) -> Message {
        msg!(title.scan)
    }

    fn summary(&self) -> Message {
        msg!(algorithm.scan)
    }

    fn heed(&self, _: &Moment<'_>, _: Line) -> Heed {
        Heed::InTurn(0)
    }

    fn rejecting_roles(&self, line: Line) -> &'static [Role] {
        if is_straight(line) {
            &[Role::Reject, Role::FoundColumn]
        } else {
            &[Role::Reject, Role::FoundDiagonal]
        }
    }

    fn reason(&self, at: &Moment<'_>, Attack { from, to, line, .. }: Attack) -> Message {
        let earlier = at.number(at.axis.index(from));
        let value = at.number(at.axis.choice(to));
        let (from, to) = (at.name(from), at.name(to));
        if is_straight(line) {
            let choice = at.axis.across();
            msg!(why.same_value, from, choice, earlier, value)
        } else {
            msg!(why.distance, from, equation = equal_distances(to, from))
        }
    }

    fn passed_test(&self, at: &Moment<'_>, _: Square) -> Message {
        match at.depth {
            0 => msg!(place.first),
            depth => msg!(place.scan, depth, choice = at.axis.across()),
        }
    }

    fn undoing(&self, _: &Moment<'_>, _: Square) -> Option<Message> {
        None
    }

    fn variables(&self, at: &Moment<'_>) -> Vec<Variable> {
        vec![variable::compared_queens(at, self.rejecting_attack(at))]
    }

    /// Two for each earlier queen, up to the first that rules the square out.
    fn checks_of(&self, test: SquareTest) -> u64 {
        let to_column = 2 * test.attackers.column + 1;
        let to_diagonal = 2 * test.attackers.slanted() + 2;
        to_column.min(to_diagonal).min(2 * test.row) as u64
    }
}
