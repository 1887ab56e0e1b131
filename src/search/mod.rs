//! The search as a person follows it: what is searched, its steps, and moving among them.

mod estimate;
mod frame;
mod rules;
mod seek;
mod solutions;
mod stepper;

pub use estimate::Estimate;
pub use frame::{Counters, Event, Frame};
pub use rules::{Algorithm, Bug, Orientation, Search, SearchError};
pub use seek::{Progress, SeekError, Seeker, Target};
pub use solutions::Solutions;
pub use stepper::Stepper;
