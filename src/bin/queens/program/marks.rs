//! `marks`: three arrays of flags, and one look-up in each. Bugs are planted in this one.

use queens::{Algorithm, Line, Square};

use super::attack::{Attack, Heed, Origin, turn};
use super::bug::Bug;
use super::definition::{Definition, Facts};
use super::moment::Moment;
use super::source::{Role, Sources, sources};
use super::square_test::SquareTest;
use super::variable::{self, Content, Variable, first_flag, guard_name};
use crate::geometry::line_index;
use crate::text::{Message, msg};

pub struct Marks;

impl Definition for Marks {
    fn facts(&self) -> Facts {
        Facts {
            algorithm: Algorithm::Marks,
            sources: sources!("marks"),
            prunes: true,
            takes_puzzles: true,
            visits_every_square: true,
        }
    }

    fn title(&self) -> Message {
        msg!(title.marks)
    }

    fn summary(&self) -> Message {
        msg!(algorithm.marks)
    }

    fn heed(&self, at: &Moment<'_>, line: Line) -> Heed {
        match (line, at.bug) {
            (Line::Diagonal, Some(Bug::NoDiagonal)) => Heed::Never,
            (Line::Antidiagonal, Some(Bug::NoAntidiagonal)) => Heed::Never,
            _ => Heed::InTurn(turn(line)),
        }
    }

    fn rejecting_roles(&self, _: Line) -> &'static [Role] {
        &[Role::Reject]
    }

    fn reason(&self, at: &Moment<'_>, attack: Attack) -> Message {
        let from = at.name(attack.from);
        let flag = flag(at, attack.line, attack.to);
        if self.heed(at, attack.line) == Heed::Never {
            msg!(
                why.not_looked_up,
                from,
                shared = attack.invariant(at.base),
                flag
            )
        } else if attack.origin == Origin::Stale {
            msg!(why.stale, flag, from)
        } else if attack.line == Line::Diagonal {
            // This index is not the difference itself, which may be negative.
            let value = line_index(at.n(), attack.line, attack.to);
            let shared = msg!(line.shifted_diagonal, shift = at.n() - 1, value);
            msg!(why.flag, flag, from, shared)
        } else {
            attack.sets(flag, at.base)
        }
    }

    fn passed_test(&self, at: &Moment<'_>, square: Square) -> Message {
        msg!(place.marks, flags = flags(at, square))
    }

    fn undoing(&self, at: &Moment<'_>, square: Square) -> Option<Message> {
        let flags = flags(at, square);
        if at.bug == Some(Bug::NoUndo) {
            Some(msg!(remove.not_cleared, flags))
        } else {
            Some(msg!(remove.cleared, flags))
        }
    }

    fn variables(&self, at: &Moment<'_>) -> Vec<Variable> {
        let stop = self.rejecting_attack(at);
        let mut variables = vec![variable::queens(at)];
        for line in at.axis.guarded_lines() {
            // The test stops at the first flag that is set.
            let is_read = stop.is_some_and(|stop| turn(line) < turn(stop.line));
            let mut flags = match self.heed(at, line) {
                Heed::Never => Variable::new(guard_name(line), Content::Unread, Vec::new()),
                _ => variable::flags(at, guard_name(line), line, is_read),
            };
            flags.guards = Some(line);
            variables.push(flags);
        }
        variables
    }

    fn checks_of(&self, test: SquareTest) -> u64 {
        if test.attackers.column < test.row {
            1
        } else if test.attackers.diagonal < test.row {
            2
        } else {
            3
        }
    }
}

/// `dia[6]`.
fn flag(at: &Moment<'_>, line: Line, square: Square) -> String {
    let index = first_flag(at, line) + line_index(at.n(), line, square);
    format!("{}[{index}]", guard_name(line))
}

/// `cols[6], dia[6], anti[11]`.
fn flags(at: &Moment<'_>, square: Square) -> String {
    let lines = at.axis.guarded_lines();
    lines.map(|line| flag(at, line, square)).join(", ")
}
