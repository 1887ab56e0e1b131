//! Questions about a puzzle's solutions, whose answers are the same whatever program finds them.

mod arrangement;
pub mod classes;
mod count;
pub mod finds;
mod outlook;
pub mod pages;

pub use arrangement::Arrangement;
pub use count::Census;
#[cfg(test)]
pub use count::Count;
pub use outlook::{Advice, Appraisal, Outlook};
