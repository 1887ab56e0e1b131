//! The seam between what runs and what is shown. Above it there is only a [`Run`], and the plain
//! data that it gives; `search/` and `constraint/` are the runs of our own programs.

mod account;
mod constraint;
mod domains;
mod interface;
mod listings;
mod race;
pub mod scene;
mod search;
mod setup;
mod snapshot;
mod span;
mod spot;
mod target;
pub mod tree;

pub use account::{Account, Event, EventKind, Exit, Objections, Reason};
pub use domains::{Domains, Narrowing, Outcome, Pick, PlainSteps};
pub use interface::{Branch, CallSize, Extent, Measure, Profile, Run, Seek};
pub use race::{MOST_PLAYED, Race, WORK_OF_A_STEP};
pub use search::{Completing, Completion, SeekJob, is_quick};
pub use setup::{DEFAULT_N, Givens, Setup, parse_n, plain_board, puzzle, squares};
pub use snapshot::{Frame, FrameState, Snapshot};
pub use spot::Spot;
pub use target::{Miss, Target};

pub use crate::program::{
    Attack, CodeLine, Content, Heed, Language, Listing, Origin, TokenKind, Touch, Variable,
};
