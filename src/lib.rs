//! The N-Queens backtracking search as an explicit stack of frames, which runs forwards and
//! backwards.
//!
//! A [`Search`] says what is searched and how. A [`Stepper`] is one moment of it, and a [`Seeker`]
//! reaches any other moment without playing the steps between. [`Solutions`] and [`count`] give the
//! results alone. [`constraint`] has the searches that keep domains. Nothing here reads, writes or
//! records anything.
//!
//! The default feature `cli` builds the `queens` command. With `default-features = false` the
//! library costs none of the command's dependencies.
//!
//! # Embedding the stepper
//!
//! ```
//! use queens::{Algorithm, Event, Orientation, Puzzle, Search, Seeker, Stepper, Target};
//!
//! let puzzle = Puzzle::new(4)?;
//! let search = Search::new(puzzle, Algorithm::Scan, Orientation::ByRow)?;
//!
//! // Your program owns the loop: take a step, draw it, wait for a key.
//! let mut stepper = Stepper::new(&search);
//! while let Some(frame) = stepper.step() {
//!     if let Event::Remove(column) = frame.event {
//!         println!("first backtrack: row {} gives up column {column}", frame.depth);
//!         break;
//!     }
//! }
//! assert_eq!(stepper.queens(), [0]);
//!
//! // One step earlier, that queen was still on the board.
//! stepper.step_back();
//! assert_eq!(stepper.queens(), [0, 2]);
//!
//! // A seek lands with the stack and counters that stepping would have left.
//! let first = Seeker::new(&search).seek(&Target::Solution(1))?;
//! assert_eq!((first.queens(), first.counters().steps), (vec![1, 3, 0, 2], 44));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
pub mod constraint;
mod count;
mod search;

pub use board::{Line, MAX_N, Puzzle, PuzzleError, Square};
pub use count::{Cancelled, Counting, Kernel, Symmetry, count, count_classes, count_with};
pub use search::{
    Algorithm, Bug, Counters, Estimate, Event, Frame, Measuring, Orientation, Progress, Search,
    SearchError, SeekError, Seeker, Seeking, Solutions, Stepper, Target,
};
