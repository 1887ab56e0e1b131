//! One moment as plain data: all that the board, stack, code, data and narration show of it.

use queens::Square;

use super::account::Account;
use super::scene::Scene;
use crate::program::{Listing, Local, Statement, Variable};

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub account: Account,
    pub scene: Scene,
    /// The square that a scrolled board keeps in sight.
    pub focus: Square,
    /// From the first call to the running one. They may be of several functions.
    pub frames: Vec<Frame>,
    /// The statements that the latest step ran, the running frame's own first.
    pub ran: Vec<Statement>,
    pub data: Vec<Variable>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// As the code would write it, such as `solve(3)`.
    pub call: String,
    pub locals: Vec<Local>,
    /// The row, or column, that is this frame's job. It need not be its depth.
    pub fills: Option<usize>,
    pub state: FrameState,
    /// The statement that it has just run, or that holds the call it waits for.
    pub at: Statement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameState {
    Waiting,
    New,
    Running,
    /// The call that it waited for has just returned.
    Resumed,
    /// It returns, and is gone with the next step.
    Returning(Option<bool>),
}

impl Snapshot {
    /// How many frames wait at the line with this number.
    pub fn waiting_at(&self, listing: &Listing, number: usize) -> usize {
        let waiting = self.frames.iter().filter(|frame| frame.is_waiting());
        let here = waiting.filter(|frame| listing.number(frame.at) == Some(number));
        here.count()
    }
}

impl Frame {
    /// The same marks its line in the code.
    pub fn sign(&self) -> char {
        if self.is_waiting() { '‖' } else { '▶' }
    }

    pub fn is_waiting(&self) -> bool {
        self.state == FrameState::Waiting
    }
}
