//! `grid`: a two-dimensional board, and a test that walks the column and both diagonals.

use queens::{Algorithm, Event, Line, Square};

use super::attack::{Attack, Heed, Origin, turn};
use super::definition::{Definition, Facts};
use super::moment::Moment;
use super::source::{Role, Sources, sources};
use super::square_test::SquareTest;
use super::variable::{Content, Touch, Variable};
use crate::text::{Message, msg};

pub struct Grid;

impl Definition for Grid {
    fn facts(&self) -> Facts {
        Facts {
            algorithm: Algorithm::Scan,
            sources: sources!("grid"),
            prunes: true,
            takes_puzzles: true,
            visits_every_square: true,
        }
    }

    fn title(&self) -> Message {
        msg!(title.grid)
    }

    fn summary(&self) -> Message {
        msg!(algorithm.grid)
    }

    fn heed(&self, _: &Moment<'_>, line: Line) -> Heed {
        Heed::InTurn(turn(line))
    }

    fn rejecting_roles(&self, line: Line) -> &'static [Role] {
        match line {
            Line::Row | Line::Column => &[Role::Reject, Role::FoundColumn],
            Line::Diagonal => &[Role::Reject, Role::FoundOnDiagonal],
            Line::Antidiagonal => &[Role::Reject, Role::FoundOnAntidiagonal],
        }
    }

    fn reason(&self, at: &Moment<'_>, attack: Attack) -> Message {
        let shared = attack.invariant(at.base);
        msg!(why.cell, cell = cell(at, attack.from), shared)
    }

    fn passed_test(&self, at: &Moment<'_>, _: Square) -> Message {
        match at.depth {
            0 => msg!(place.first),
            _ => msg!(place.grid, choice = at.axis.across()),
        }
    }

    fn assignment(&self, at: &Moment<'_>, square: Square) -> String {
        format!("{} = 1", cell(at, square))
    }

    fn undoing(&self, at: &Moment<'_>, square: Square) -> Option<Message> {
        Some(msg!(remove.cell, cell = cell(at, square)))
    }

    fn stored(&self, _: &Moment<'_>) -> Option<Message> {
        None
    }

    /// A row of the board each.
    fn variables(&self, at: &Moment<'_>) -> Vec<Variable> {
        let mut board = Vec::new();
        for row in 0..at.n() {
            let name = format!("board[{}]", at.number(row));
            let cells = (0..at.n()).map(|col| at.queens.contains(&Square::new(row, col)));
            board.push(
                Variable::of_switches(&name, Content::Flags, cells).indexed_from(at.number(0)),
            );
        }
        for (square, touch) in self.touched(at) {
            board[square.row].touch(square.col, touch);
        }
        board
    }

    fn checks_of(&self, test: SquareTest) -> u64 {
        let SquareTest { row, attackers, .. } = test;
        if attackers.column < row {
            return attackers.column as u64 + 1;
        }
        let cells = if attackers.diagonal < row {
            row - attackers.diagonal
        } else if attackers.antidiagonal < row {
            row.min(test.col) + row - attackers.antidiagonal
        } else {
            row.min(test.col) + row.min(test.n - 1 - test.col)
        };
        (row + cells) as u64
    }
}

impl Grid {
    fn touched(&self, at: &Moment<'_>) -> Vec<(Square, Touch)> {
        let mut touched = Vec::new();
        let choice = match at.event {
            Some(Event::Remove(choice)) => return vec![(at.square(choice), Touch::Cleared)],
            Some(Event::Place(choice)) => {
                touched.push((at.square(choice), Touch::Written));
                choice
            }
            Some(Event::Reject(choice)) if self.rejecting_attack(at).is_some() => choice,
            _ => return touched,
        };
        for attack in at.attacks(at.square(choice)) {
            if attack.origin == Origin::Placed {
                touched.push((attack.from, Touch::Conflict));
            }
        }
        let empty = walk(at, choice).take_while(|square| !at.queens.contains(square));
        touched.extend(empty.map(|square| (square, Touch::Read)));
        touched
    }
}

/// The squares that `safe` looks at, in order, if it finds no queen.
fn walk(at: &Moment<'_>, choice: usize) -> impl Iterator<Item = Square> {
    let Moment { axis, depth, .. } = *at;
    let earlier = (0..depth).rev();
    let straight = (0..depth).map(move |index| (index, choice));
    let diagonal = earlier.clone().zip((0..choice).rev());
    let antidiagonal = earlier.zip(choice + 1..at.n());
    let all = straight.chain(diagonal).chain(antidiagonal);
    all.map(move |(index, choice)| axis.square(index, choice))
}

/// `board[2][4]`.
fn cell(at: &Moment<'_>, square: Square) -> String {
    let (row, col) = (at.number(square.row), at.number(square.col));
    format!("board[{row}][{col}]")
}
