//! Our own programs, a file each, and the parts that they are put together from.
//!
//! `definition.rs` says what a program that tests squares must supply, `constraint.rs` has those
//! that keep domains, and `roster.rs` has the `match` over them all.

mod attack;
mod bits;
mod bug;
pub mod constraint;
pub mod cost;
mod definition;
mod grid;
mod highlight;
mod language;
mod listing;
#[cfg(test)]
mod listing_tests;
mod marks;
mod moment;
mod permute;
mod prune;
mod roster;
mod scan;
mod source;
mod square_test;
mod variable;

pub use attack::{Attack, Heed, Origin};
pub use bug::Bug;
pub use definition::Definition;
pub use highlight::TokenKind;
pub use language::Language;
pub use listing::{CodeLine, Listing, Statement};
pub use moment::Moment;
pub use roster::{Family, Program};
pub use source::{Role, Variant};
pub use variable::{Content, Local, Touch, Variable};
