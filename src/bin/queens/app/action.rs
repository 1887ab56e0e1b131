//! Everything that a key, a click or the menu can ask for.

use queens::{MAX_N, Square};

use crate::settings::Mode;
use crate::text::{Message, msg};

/// A way to another moment of a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Forward,
    Back,
    First,
    Last,
    NextSolution,
    PreviousSolution,
    NextBacktrack,
    PreviousBacktrack,
    Over,
    Out,
    /// A notch along the timeline.
    Later,
    Earlier,
    Step(u128),
    Solution(u128),
    /// A share of the whole search, from 0 to 1.
    Share(f64),
}

impl Move {
    /// Whether where it leads depends on where it starts.
    pub fn is_relative(self) -> bool {
        use Move::{First, Last, Share, Solution, Step};
        !matches!(self, First | Last | Step(_) | Solution(_) | Share(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// The change in rows and in columns.
    pub fn offset(self) -> (isize, isize) {
        match self {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // A live search.
    Move(Move),
    PlayPause,
    Faster,
    Slower,
    NextDetail,
    AskSolution,
    AskStep,
    // Which search it is.
    Smaller,
    Larger,
    NextProgram,
    OrderRows,
    OrderSquares,
    FirstOnly,
    TurnAxis,
    NextBug,
    FirstDifference,
    Clear,
    // How it is shown.
    Code,
    Numbering,
    Counters,
    Labels,
    NextPane,
    Zoom,
    Theme,
    Language,
    // What a mode gives its own meaning.
    Cursor(Direction),
    Confirm,
    Next,
    Previous,
    Rewind,
    Digit(u32),
    // What only one mode has.
    Block,
    Undo,
    Redo,
    Outlook,
    Hint,
    HandOver,
    Symmetries,
    NextRival,
    KeepPlace,
    Nowhere,
    Revisit,
    // A learner's program.
    Verdict,
    Rerun,
    Output,
    NextVariable,
    // A lesson.
    GoOn,
    NextStop,
    PreviousStop,
    BackToStop,
    // The mouse.
    Square(Square),
    BlockSquare(Square),
    /// A board or a lesson.
    Pick(usize),
    /// An answer.
    Choose(usize),
    // The program.
    Mode(Mode),
    Export,
    Menu,
    Help,
    Escape,
    // In a terminal.
    Suspend,
    Quit,
    // On the page.
    CopyLink,
    OpenFile,
    Download,
}

impl Action {
    /// The size of board that this action makes of `n`, or why there is none.
    pub fn resized(self, n: usize) -> Result<usize, Message> {
        match self {
            Action::Larger if n < MAX_N => Ok(n + 1),
            Action::Smaller if n > 1 => Ok(n - 1),
            _ => Err(msg!(notice.sizes, most = MAX_N)),
        }
    }
}
