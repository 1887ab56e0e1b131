//! Each kernel's seek and count, for a browser to time and to compare.

// Only the attribute that exports a function counts as unsafe: no other symbol has these names.
#![allow(unsafe_code)]

use queens::{Algorithm, Kernel, Orientation, Puzzle, Search, Seeker, Target};

/// The kernels are numbered from 0, slowest first.
#[unsafe(no_mangle)]
pub extern "C" fn kernels() -> usize {
    Kernel::available().len()
}

/// The calls up to this step, from a cold start.
#[unsafe(no_mangle)]
pub extern "C" fn seek(kernel: usize, n: usize, step: f64) -> f64 {
    let puzzle = Puzzle::new(n).expect("a valid size");
    let search = Search::new(puzzle, Algorithm::Scan, Orientation::ByRow).expect("the plain board");
    let seeker = Seeker::with_kernel(&search, Kernel::available()[kernel]);
    let moment = seeker.seek(&Target::Step(step as u128)).expect("a step");
    moment.counters().calls as f64
}

/// The solutions.
#[unsafe(no_mangle)]
pub extern "C" fn count(kernel: usize, n: usize) -> f64 {
    let puzzle = Puzzle::new(n).expect("a valid size");
    Kernel::available()[kernel].count(&puzzle) as f64
}
