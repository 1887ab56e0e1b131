//! From a file in `assets/listings/` to the program for one search, and from that to its listing.
//!
//! The files hold one variant: row by row, from 0, all solutions. Every other is derived from it.

mod counting;
mod excerpt;
mod first;
mod pseudo;
mod role;
mod text;
mod turning;
mod variant;

pub use excerpt::listing;
pub use role::Role;
pub use text::Sources;
pub(super) use text::sources;
pub use variant::{Variant, program};
