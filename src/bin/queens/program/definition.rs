//! What sets one program apart: its listings, its variables, its reasons and its costs.

use queens::{Algorithm, Counters, Event, Line, Square};

use super::attack::{Attack, Heed, Origin};
use super::bug::Bug;
use super::moment::Moment;
use super::source::{Role, Sources};
use super::square_test::SquareTest;
use super::variable::{Local, Variable};
use crate::geometry::Base;
use crate::text::{Message, msg};

pub struct Facts {
    /// The library's search that takes this program's steps.
    pub algorithm: Algorithm,
    pub sources: Sources,
    pub prunes: bool,
    pub takes_puzzles: bool,
    /// Whether its loop comes to squares that are not free, and rejects them.
    pub visits_every_square: bool,
}

/// A method with a body says what the usual program does.
pub trait Definition: Sync {
    fn facts(&self) -> Facts;

    /// Its name, and in Chinese a second one.
    fn title(&self) -> Message;

    /// The program in one sentence.
    fn summary(&self) -> Message;

    /// How it goes about the plain board, said before the first step.
    fn method(&self, at: &Moment<'_>) -> Message {
        msg!(start.backtrack, line = at.axis)
    }

    /// What a new call that has a row to fill begins with.
    fn opening(&self, at: &Moment<'_>) -> Message {
        let (line, choice) = (at.axis, at.axis.across());
        let variable = choice.variable();
        let first = at.number(0);
        let index = at.number(at.depth);
        match at.depth {
            0 => msg!(call.first_loop, line, choice, first),
            _ => msg!(call.own_loop, variable, choice, first, line, index),
        }
    }

    /// When its test of a square comes to a line of this kind.
    fn heed(&self, at: &Moment<'_>, line: Line) -> Heed;

    /// The lines of the listing that reject a square for an attack along this line, the one in
    /// `solve` first.
    fn rejecting_roles(&self, line: Line) -> &'static [Role];

    /// What it holds against a rejected square, as a clause: "is attacked".
    fn refusal(&self, _at: &Moment<'_>) -> Message {
        msg!(reject.attacked)
    }

    /// What it makes of an attack by a queen of its own, with the arithmetic that it does.
    fn reason(&self, at: &Moment<'_>, attack: Attack) -> Message;

    /// How it found this square free.
    fn passed_test(&self, at: &Moment<'_>, square: Square) -> Message;

    /// The statement that puts a queen on this square, with its values.
    fn assignment(&self, at: &Moment<'_>, square: Square) -> String {
        let choice = at.number(at.axis.choice(square));
        format!("queens[{}] = {choice}", at.number(at.depth))
    }

    /// How it holds a full board, where that is not what a judge asks for anyway.
    fn stored(&self, at: &Moment<'_>) -> Option<Message> {
        let array = format!("{:?}", at.axis.choices(&at.queens));
        (at.base == Base::Zero).then(|| msg!(solution.array, array))
    }

    /// What it puts back, beside the `queens` array, when it lifts the queen from this square.
    fn undoing(&self, at: &Moment<'_>, square: Square) -> Option<Message>;

    /// What a frame shows of its loop, at this choice.
    fn loop_variable(&self, at: &Moment<'_>, choice: usize) -> Local {
        let name = at.axis.across().variable();
        Local::Variable(name.to_owned(), at.number(choice).to_string())
    }

    /// Its variables, with the cells that the latest step touched.
    fn variables(&self, at: &Moment<'_>) -> Vec<Variable>;

    /// The checks that it makes to test one square.
    fn checks_of(&self, test: SquareTest) -> u64;

    /// The checks that the latest step made. `queens` are the earlier ones, by their choices.
    fn checks_of_step(&self, n: usize, queens: &[usize], event: Event) -> u64 {
        match event {
            Event::Reject(choice) | Event::Place(choice) => {
                self.checks_of(SquareTest::new(n, queens, choice))
            }
            _ => 0,
        }
    }

    /// The checks that it makes in one call of the pruned search, which has these squares.
    fn checks_in(&self, row: &[SquareTest]) -> u64 {
        row.iter().map(|&test| self.checks_of(test)).sum()
    }

    /// The checks of its whole search that are made outside those calls' loops.
    fn other_checks(&self, _n: usize, _totals: Counters) -> u128 {
        0
    }

    /// The attack at which its test stopped, if the latest step is a rejection that the puzzle did
    /// not make first.
    fn rejecting_attack(&self, at: &Moment<'_>) -> Option<Attack> {
        let Some(Event::Reject(choice)) = at.event else {
            return None;
        };
        let square = at.square(choice);
        if !at.puzzle().allows(square) {
            return None;
        }
        let turn_of = |attack: &Attack| match self.heed(at, attack.line) {
            Heed::InTurn(turn) => Some(turn),
            Heed::OnFullBoard | Heed::Never => None,
        };
        let mut attacks = at.attacks(square);
        attacks.retain(|attack| turn_of(attack).is_some());
        attacks.into_iter().min_by_key(turn_of)
    }
}

/// What follows from a definition, in the same way for every program.
impl dyn Definition {
    /// The lines that the latest step ran, the one in `solve` first.
    pub fn running_roles(&self, at: &Moment<'_>) -> Vec<Role> {
        let Some(event) = at.event else {
            return Vec::new();
        };
        match event {
            Event::Call => vec![Role::Call],
            Event::Solution => vec![Role::Solution, Role::Valid],
            Event::Invalid => vec![Role::Invalid, Role::FoundDiagonal],
            Event::Reject(_) => match self.rejecting_attack(at) {
                Some(attack) => self.rejecting_roles(attack.line).to_vec(),
                None => vec![Role::Puzzle],
            },
            Event::Place(_) => vec![Role::Place, Role::SetFlags, Role::Passed],
            Event::Remove(_) if at.bug == Some(Bug::NoUndo) => vec![Role::Remove],
            Event::Remove(_) => vec![Role::Remove, Role::ClearFlags],
            Event::Return => vec![Role::of_return(at.returned_value(), at.is_full())],
        }
    }

    /// When it looks at this attack, and what it makes of it. Given queens are the puzzle's affair.
    pub fn weigh(&self, at: &Moment<'_>, attack: Attack) -> (Heed, Message) {
        if attack.origin == Origin::Given {
            let shared = attack.invariant(at.base);
            let reason = msg!(why.given, from = at.name(attack.from), shared);
            return (Heed::InTurn(0), reason);
        }
        (self.heed(at, attack.line), self.reason(at, attack))
    }
}
