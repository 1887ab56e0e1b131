//! A run on screen: moving it, playing it, and what is counted about it meanwhile.

mod jump;
pub mod pace;
mod player;
mod sizes;
mod stage;
mod survey;
mod tally;

pub use jump::{Jump, Purpose};
pub use player::Player;
pub use stage::{Stage, Staging};
pub use tally::{Checks, Tally};
