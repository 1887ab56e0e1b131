//! A learner's source as a syntax tree: its outline, a copy that records itself, and small edits
//! that might mend it.

mod copy;
mod declarations;
mod edits;
mod entry;
mod grammar;
mod hooks;
mod lookups;
mod macros;
mod outlining;
mod patches;
mod subscripts;
mod wide_signs;

pub use copy::{Runnable, Watch};
pub use edits::{EditKind, Focus, Proposal, proposals};
pub use grammar::Parsed;
pub use macros::with_macros_written_out;
pub use wide_signs::WideSign;
