//! The library against plain recursion and published tables.

mod constraint;
mod counting;
mod fixtures;
mod reference;
mod seeking;
mod sets;
mod stepping;
