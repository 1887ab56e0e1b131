//! How much of a job is done between two looks at its progress, and at whether it is still wanted.

use crate::job::Budget;

/// Some tens of milliseconds.
pub fn slice() -> Budget {
    Budget::of(10_000_000)
}
