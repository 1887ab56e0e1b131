//! The search as a person follows it: what is searched, its steps, and moving among them.

mod frame;
mod puzzle;
mod rules;
mod seek;
mod solutions;
mod square;
mod stepper;

pub use frame::{Counters, Event, Frame};
pub use puzzle::{MAX_N, Puzzle, PuzzleError};
pub use rules::{Algorithm, Bug, Orientation, Search, SearchError};
pub use seek::{Progress, SeekError, Seeker, Target};
pub use solutions::Solutions;
pub use square::{Line, Square};
pub use stepper::Stepper;
