//! Reading a recording as a search of the board.
//!
//! The calls of a function that calls itself form a tree (`recursion`). Every variable is a
//! candidate for the move from a call to its child (`moves`), and the likeliest are replayed on a
//! board (`ranking`, `replaying`) whose size the run suggests (`size`). Names settle only ties.

mod interpretation;
mod leaves;
mod moves;
mod ranking;
mod recursion;
mod replaying;
mod rows;
mod search;
mod size;
mod timing;

pub use interpretation::{Interpretation, interpretations};
pub use leaves::has_effect;
pub use search::{Attempt, Fate, Node, NodeId, Position, Search, Wishes};
