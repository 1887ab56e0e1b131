//! The search as a person follows it: what is searched, its steps, and moving among them.
//!
//! Start with `stepper.rs`.

mod estimate;
mod flags;
mod formulas;
mod frame;
mod moment;
mod no_undo;
mod rules;
mod seek;
mod shortcuts;
mod solutions;
mod stepper;

pub(crate) use estimate::Dice;
pub use estimate::Estimate;
pub use frame::{Counters, Event, Frame};
pub use rules::{Algorithm, Bug, Orientation, Search, SearchError};
pub use seek::{Measuring, Progress, SeekError, Seeker, Seeking, Target};
pub use solutions::Solutions;
pub use stepper::Stepper;
