//! The library against plain recursion and published tables.

mod counting;
mod fixtures;
mod reference;
mod seeking;
mod stepping;
