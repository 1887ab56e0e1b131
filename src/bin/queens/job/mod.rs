//! Long work that needs no thread or clock of its own: whoever drives it says how much to do.

mod budget;
mod in_turn;
mod task;
mod work;

pub use budget::Budget;
pub use in_turn::InTurn;
pub use task::{Errand, Runner, Task};
pub use work::Job;
