//! Putting calls of a recorder into C, C++ or Java. No line break is added, so lines keep their
//! numbers.
//!
//! A *hook* goes before each statement. It shows the recorder every variable in scope, which
//! reveals what the statement before has done, and then names the line.

mod c_family;
mod java;
mod loops;
mod variables;
mod walk;

pub use walk::hook;
