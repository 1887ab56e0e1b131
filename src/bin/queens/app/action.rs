//! Everything that a key, a click or the menu can ask for.

use queens::Square;

use crate::text::{Message, Named, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Watch,
    Predict,
    Try,
    Gallery,
    Compare,
    Learn,
}

impl Named for Mode {
    const NAMES: &[(Self, &str)] = &[
        (Self::Watch, "watch"),
        (Self::Predict, "predict"),
        (Self::Try, "try"),
        (Self::Gallery, "gallery"),
        (Self::Compare, "compare"),
        (Self::Learn, "learn"),
    ];
}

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
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // A live search.
    Move(Move),
    PlayPause,
    Faster,
    Slower,
    Detail,
    AskSolution,
    AskStep,
    // Which search it is.
    Smaller,
    Larger,
    Algorithm,
    Orientation,
    Bug,
    FirstDifference,
    Clear,
    // How it is shown.
    Code,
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
    Alternate,
    Undo,
    Redo,
    Hint,
    HandOver,
    Versus,
    // The mouse.
    Square(Square),
    BlockSquare(Square),
    Pick(usize),
    // The program.
    Mode(Mode),
    Export,
    Menu,
    Help,
    Escape,
    Suspend,
    Quit,
}

impl Action {
    /// The size of board that this action makes of `n`, or why there is none.
    pub fn resized(self, n: usize) -> Result<usize, Message> {
        let resized = if self == Action::Larger { n + 1 } else { n - 1 };
        (1..=queens::MAX_N)
            .contains(&resized)
            .then_some(resized)
            .ok_or_else(|| msg!("notice.sizes", most = queens::MAX_N))
    }
}
