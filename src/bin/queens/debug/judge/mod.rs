//! From a recording to a verdict.
//!
//! `steps` looks at the search, `endings` at how the run ended, and `output` at what it printed.
//! `weighing` takes the earliest fault, unless there is reason to doubt it: a right program must
//! never be accused.

mod cause;
mod endings;
mod output;
mod printed;
mod steps;
mod verdict;
mod weighing;

pub use verdict::{Cause, Doubt, Extent, Fault, Flaw, Mistake, Skip, Verdict};
pub use weighing::{Case, Judgement, judge};
