//! What has just happened, and why.
//!
//! Facts of the board are data. What only the program can say, in its own terms, is a message.

use queens::{Counters, Square};
use strum::EnumDiscriminants;

use super::domains::{Domains, Narrowing, Pick};
use crate::geometry::{Axis, Base};
use crate::program::{Attack, Heed};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub event: Event,
    pub n: usize,
    pub axis: Axis,
    /// What the program calls its first row and column. The squares here count from 0.
    pub base: Base,
    /// Whether the boards that it takes for solutions may be none.
    pub is_faulty: bool,
    /// The running call as the code would write it, such as `solve(3)`.
    pub call: String,
    /// How many calls of the search wait for it.
    pub depth: usize,
    /// In the order they were placed, which need not be by row. They may attack each other.
    pub queens: Vec<Square>,
    pub counters: Counters,
    pub domains: Option<Domains>,
}

#[derive(Clone, Debug, PartialEq, EnumDiscriminants)]
#[strum_discriminants(name(EventKind))]
pub enum Event {
    /// Nothing has happened yet.
    Start {
        /// How the program goes about it.
        method: Message,
    },
    Call {
        /// What the new call begins with.
        opening: Message,
    },
    Pick(Pick),
    Reject {
        square: Square,
        objections: Objections,
        /// What the program holds against the square, as a clause: "is attacked".
        refusal: Message,
        /// The choice that the loop comes to next.
        next: Option<usize>,
    },
    Place {
        square: Square,
        /// What the program has not seen.
        objections: Objections,
        /// How it found the square free.
        test: Message,
        /// The statement with its values, such as `queens[2] = 4`.
        assignment: String,
        /// The call that comes next, unless a filter does.
        callee: Option<String>,
    },
    Filter(Narrowing),
    Revise(Narrowing),
    Remove {
        square: Square,
        /// Whether a call was made for her, and has returned.
        resumes: bool,
        /// What else the program puts back.
        undoing: Option<Message>,
        next: Option<usize>,
    },
    /// The program takes the full board for a solution.
    Solution {
        /// How it holds the board.
        stored: Option<Message>,
        /// Whether it will look for more.
        goes_on: bool,
    },
    /// The program finds fault with the full board.
    Invalid,
    Return {
        exit: Exit,
        caller: String,
        /// The choice at which the caller's loop waits.
        choice: usize,
        value: Option<bool>,
    },
    /// The first call returns.
    End {
        is_puzzle: bool,
        /// For a faulty program, how many solutions there really are.
        correct: Option<u128>,
        value: Option<bool>,
    },
    /// A line of source that leaves the board as it is.
    Line {
        effect: Message,
    },
}

impl Account {
    /// The squares that are still possible in this row, or column, if the search keeps domains.
    pub fn domain(&self, index: usize) -> Vec<Square> {
        let choices = self.domains.iter().flat_map(|domains| domains.of(index));
        let square = |&choice: &usize| self.axis.square(index, choice);
        choices.map(square).collect()
    }
}

impl Event {
    pub fn kind(&self) -> EventKind {
        self.into()
    }

    /// What a call returns, in a program whose `solve` says whether it found a solution.
    pub fn returned_value(&self) -> Option<bool> {
        match *self {
            Event::Return { value, .. } | Event::End { value, .. } => value,
            _ => None,
        }
    }

    pub fn narrowing(&self) -> Option<&Narrowing> {
        match self {
            Event::Filter(narrowing) | Event::Revise(narrowing) => Some(narrowing),
            _ => None,
        }
    }

    /// The square that is rejected, given a queen or cleared, or whose queen strikes others.
    pub fn square(&self) -> Option<Square> {
        match *self {
            Event::Reject { square, .. }
            | Event::Place { square, .. }
            | Event::Remove { square, .. } => Some(square),
            _ => self.narrowing().map(|narrowing| narrowing.queen),
        }
    }
}

impl EventKind {
    /// Whether the running call's queen is on the board, and no deeper call has been made yet.
    pub fn holds_queen(self) -> bool {
        matches!(
            self,
            EventKind::Place | EventKind::Filter | EventKind::Revise
        )
    }

    /// Whether the board changes or is judged.
    pub fn concerns_board(self) -> bool {
        use EventKind::{Invalid, Place, Remove, Solution};
        matches!(self, Place | Remove | Solution | Invalid)
    }
}

/// Why a call returns. A number is the row, or column, that it was to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    FullBoard,
    DeadEnd(usize),
    /// No square passed the test, but the test cannot be trusted.
    AllRefused(usize),
    LoopEnded,
    /// Its own call has returned true.
    Solved,
}

/// Everything that stands against a square.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objections {
    pub is_blocked: bool,
    pub reasons: Vec<Reason>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub attack: Attack,
    pub heed: Heed,
    /// The attack in the program's terms, with the arithmetic that it does.
    pub text: Message,
}

impl Reason {
    /// Whether the program looks at this before it places a queen.
    pub fn is_noticed(&self) -> bool {
        matches!(self.heed, Heed::InTurn(_))
    }
}

impl Objections {
    pub fn is_empty(&self) -> bool {
        !self.is_blocked && self.reasons.is_empty()
    }

    /// Whether the program would reject the square.
    pub fn are_noticed(&self) -> bool {
        self.is_blocked || self.reasons.iter().any(Reason::is_noticed)
    }
}
