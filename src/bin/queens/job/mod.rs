//! Long work that needs no thread or clock of its own: whoever drives it says how much to do.

mod budget;
mod done;
mod in_turn;
mod task;
mod work;

pub use budget::Budget;
pub use done::Done;
pub use in_turn::InTurn;
pub use task::{Errand, Runner, Task};
pub use work::Job;
