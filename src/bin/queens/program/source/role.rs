//! What a line does in the search, in whatever language it is written.

use strum::EnumString;

use crate::geometry::Axis;
use crate::program::listing::Statement;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "title_case", ascii_case_insensitive)]
pub enum Role {
    Call,
    BaseCase,
    Solution,
    Invalid,
    #[strum(serialize = "return (full)")]
    ReturnFull,
    /// With `--first`: the `return true` of a solution.
    ReturnSolved,
    Free,
    Loop,
    LowestBit,
    Puzzle,
    Diagonal,
    Antidiagonal,
    Column,
    Reject,
    Place,
    SetFlags,
    Recurse,
    /// With `--first`: the `return true` after a call that returned true.
    PassUp,
    Remove,
    ClearFlags,
    Return,
    Helper,
    FoundColumn,
    /// Either diagonal.
    FoundDiagonal,
    FoundOnDiagonal,
    FoundOnAntidiagonal,
    /// The test of a square succeeds, or that of a full board.
    Passed,
    Valid,
    // Of a program that keeps domains.
    Pick,
    PickSmallest,
    Order,
    Copy,
    Filter,
    Revise,
    Survives,
    Strike,
    Emptied,
    Unsupported,
    RevisedAway,
}

impl From<Role> for Statement {
    fn from(role: Role) -> Self {
        Statement(role as usize)
    }
}

impl Role {
    /// The line at which a call returns this value.
    pub fn of_return(value: Option<bool>, is_full: bool) -> Role {
        match (value, is_full) {
            (Some(true), true) => Role::ReturnSolved,
            (Some(true), false) => Role::PassUp,
            (_, true) => Role::ReturnFull,
            (_, false) => Role::Return,
        }
    }

    /// A few words for beside the line.
    pub fn comment(self, line: Axis) -> Option<Message> {
        let choice = line.across();
        Some(match self {
            Role::Call => msg!(comment.call, line),
            Role::BaseCase => msg!(comment.base_case),
            Role::Solution => msg!(comment.solution),
            Role::ReturnSolved => msg!(comment.solved),
            Role::Free => msg!(comment.free),
            Role::Loop => msg!(comment.each_choice, choice),
            Role::LowestBit => msg!(comment.lowest_bit),
            Role::Puzzle => msg!(comment.puzzle),
            Role::Diagonal | Role::FoundOnDiagonal => msg!(comment.diagonal),
            Role::Antidiagonal | Role::FoundOnAntidiagonal => msg!(comment.antidiagonal),
            Role::Column | Role::FoundColumn => msg!(comment.same_choice, choice),
            Role::Reject => msg!(comment.reject),
            Role::Place => msg!(comment.place),
            Role::SetFlags => msg!(comment.set_flags),
            Role::Recurse => msg!(comment.recurse, line),
            Role::PassUp => msg!(comment.pass_up),
            Role::Remove => msg!(comment.remove),
            Role::ClearFlags => msg!(comment.clear_flags),
            Role::FoundDiagonal => msg!(comment.same_diagonal),
            Role::Pick => msg!(comment.pick, line),
            Role::PickSmallest => msg!(comment.pick_smallest),
            Role::Order => msg!(comment.order),
            Role::Copy => msg!(comment.copy),
            Role::Filter => msg!(comment.filter),
            Role::Revise => msg!(comment.revise),
            Role::Survives => msg!(comment.survives),
            Role::Emptied | Role::RevisedAway => msg!(comment.emptied),
            Role::Strike
            | Role::Unsupported
            | Role::Invalid
            | Role::ReturnFull
            | Role::Return
            | Role::Helper
            | Role::Passed
            | Role::Valid => {
                return None;
            }
        })
    }
}
