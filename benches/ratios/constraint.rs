//! The constraint search, on one thread.

use queens::constraint::{Inference, Method, Search, Seeker, Target};
use queens::{Orientation, Puzzle};

use crate::timing::{baseline, best_of};

const FORWARD: Method = Method::new(Inference::Forward);

/// With nothing counted beforehand.
fn seconds_to(target: &Target, n: usize, method: Method) -> f64 {
    let puzzle = Puzzle::new(n).expect("a valid size");
    let search = Search::new(puzzle, method, Orientation::ByRow);
    best_of(5, || assert!(Seeker::new(&search).seek(target).is_ok()))
}

pub fn constraint() {
    for inference in [Inference::Forward, Inference::Arc] {
        for (mrv, lcv) in [(false, false), (true, false), (false, true), (true, true)] {
            let method = Method::new(inference).with_mrv(mrv).with_lcv(lcv);
            let seconds = seconds_to(&Target::End, 12, method);
            println!("  last step of N = 12, {method:?}: {seconds:.3} s");
        }
    }
    let fourteen = baseline(14, 5);
    let seconds = seconds_to(&Target::End, 14, FORWARD);
    let ratio = seconds / fourteen;
    println!("  last step of forward: {seconds:.3} s, {ratio:.2}× the baseline's time");
    let milliseconds = 1e3 * seconds_to(&Target::Solution(1), 32, FORWARD.with_mrv(true));
    println!("  first solution of N = 32, forward+mrv: {milliseconds:.1} ms");
}
