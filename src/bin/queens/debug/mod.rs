//! A learner's own program: its recording, read as a search, judged, and played on the board.
//!
//! Nothing here parses source or starts a process. `syntax` and `workshop` do that.

mod cost;
mod edit;
mod examination;
mod expression;
mod judge;
pub mod outline;
mod reading;
pub mod recording;
mod replay;
mod report;
mod source;
pub mod wording;

pub use edit::{Edit, blame};
pub use examination::{
    Examination, Examining, Mending, Recording, Request, USUAL_TIMEOUT, Unrun, Workshop,
};
pub use expression::{Expression, Lookup};
pub use judge::{Extent, Fault, Flaw, Mistake, SMALLEST_TELLING_N, Verdict};
pub use reading::Wishes;
pub use replay::{Film, OutputLine, Replay};
pub use report::Report;
pub use source::{Dialect, Source};
