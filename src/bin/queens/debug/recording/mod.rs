//! All that a learner's program did, in the same form for every language.

mod log;
mod scope;
mod trace;
mod value;

pub use log::read;
pub use scope::Scope;
pub use trace::{CallId, Change, Ending, Owner, StepId, StepKind, Stray, Trace};
pub use value::{Key, Shape, Value};
