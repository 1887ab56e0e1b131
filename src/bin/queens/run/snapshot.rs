//! One moment as plain data: all that the board, stack, code, data and narration show of it.

use queens::Square;

use super::account::Account;
use super::scene::Scene;
use crate::program::{Local, Statement, Variable};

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
    /// Whether the running frame is in the search's loop, or has just come out of it.
    pub is_in_loop: bool,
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
    Waiting {
        resumes_at: Statement,
    },
    New,
    Running,
    /// The call that it waited for has just returned.
    Resumed,
    /// It returns, and is gone with the next step.
    Destroyed,
}

impl Frame {
    pub fn is_waiting(&self) -> bool {
        matches!(self.state, FrameState::Waiting { .. })
    }
}
