//! From a recording to a verdict.
//!
//! `steps` finds the first wrong step of a search, and `attack`, `refusal` and `skip` look for its
//! cause. `endings` and `endless` look at how the run ended, and `output` at what it printed.
//! `trial` takes the earliest fault, unless there is reason to doubt it: a right program must never
//! be accused. `weighing` does that for each way to read the run.

mod attack;
mod endings;
mod endless;
mod inquiry;
mod output;
mod printed;
mod recognition;
mod refusal;
mod skip;
mod stalled;
mod steps;
mod stored;
mod trial;
mod verdict;
mod weighing;

pub use inquiry::{Case, SMALLEST_TELLING_N};
pub use verdict::{Cause, Doubt, Extent, Fault, Flaw, Mistake, Skip, Verdict};
pub use weighing::{Judgement, judge};
