//! N-Queens as a constraint problem: forward checking and arc consistency, with the two usual
//! orderings.
//!
//! Each open row keeps its *domain*, the squares that are still possible. As in the plain search,
//! the [`Stepper`] runs both ways and records nothing, and a [`Seeker`] reaches any moment without
//! playing the steps between. With [`Orientation::ByColumn`](crate::Orientation::ByColumn), read
//! "column" for "row".
//!
//! ```
//! use queens::constraint::{Event, Inference, Method, Search, Seeker, Stepper, Target};
//! use queens::{Orientation, Puzzle};
//!
//! let method = Method::new(Inference::Forward).with_mrv(true);
//! let search = Search::new(Puzzle::new(8)?, method, Orientation::ByRow);
//!
//! // The first queen goes on (0, 0), and strikes two squares of the next row.
//! let mut stepper = Stepper::new(&search);
//! while stepper.step().is_some_and(|frame| frame.event != Event::Filter(0)) {}
//! assert_eq!(Vec::from_iter(stepper.domains().of(1)), [2, 3, 4, 5, 6, 7]);
//!
//! let first = Seeker::new(&search).seek(&Target::Solution(1))?;
//! assert_eq!((first.counters().placed, first.counters().checks), (75, 777));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Start with `stepper.rs`.
mod arcs;
mod domains;
mod estimate;
mod frame;
mod moment;
mod rules;
mod seek;
mod stepper;

pub use arcs::Arc;
pub use domains::Domains;
pub use estimate::Estimate;
pub use frame::{Counters, Event, Frame};
pub use rules::{Inference, Method, Narrowing, Search};
pub use seek::{Seeker, Seeking, Target};
pub use stepper::Stepper;
