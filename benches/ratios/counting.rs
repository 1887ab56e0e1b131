//! The library: each kernel on one thread and on two.

use std::sync::LazyLock;

use queens::{Algorithm, Kernel, Orientation, Puzzle, Search, Seeker, Target, count_classes};

use crate::timing::{baseline, best_of};

const ROUNDS: usize = 15;

static SIXTEEN: LazyLock<f64> = LazyLock::new(|| baseline(16, 3));

fn search(n: usize, algorithm: Algorithm) -> Search {
    let puzzle = Puzzle::new(n).expect("a valid size");
    Search::new(puzzle, algorithm, Orientation::ByRow).expect("the plain board")
}

fn on_threads(threads: usize, runs: usize, work: impl Fn() + Sync) -> f64 {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .expect("threads");
    best_of(runs, || pool.install(&work))
}

/// Two jobs that share nothing show what the second core can give at best.
fn side_by_side(work: impl Fn() + Sync) -> f64 {
    let job = || on_threads(1, 1, &work);
    best_of(1, || {
        std::thread::scope(|scope| {
            scope.spawn(job);
            scope.spawn(job);
        });
    })
}

fn each_kernel(baseline: f64, work: impl Fn(Kernel) + Sync) {
    for kernel in Kernel::available().into_iter().rev() {
        let work = || work(kernel);
        let mut one_thread = f64::INFINITY;
        let mut two_threads = f64::INFINITY;
        let mut two_jobs = f64::INFINITY;
        // They take turns, so that a busy spell of the machine does not fall on one alone.
        for _ in 0..ROUNDS {
            one_thread = one_thread.min(on_threads(1, 1, work));
            two_threads = two_threads.min(on_threads(2, 1, work));
            two_jobs = two_jobs.min(side_by_side(work));
        }
        println!(
            "  {:<9} {:5.1}× the baseline ({one_thread:.3} s); \
             two threads {:.2}× one (two separate jobs: {:.2}×)",
            kernel.name(),
            baseline / one_thread,
            one_thread / two_threads,
            2.0 * one_thread / two_jobs
        );
    }
}

fn count_checked(n: usize, kernel: Kernel, solutions: u128) {
    assert_eq!(kernel.count(search(n, Algorithm::Scan).puzzle()), solutions);
}

pub fn seek() {
    let sixteen = search(16, Algorithm::Scan);
    let step = 19_999_999_999;
    each_kernel(*SIXTEEN, |kernel| {
        let moment = Seeker::with_kernel(&sixteen, kernel).seek(&Target::Step(step));
        assert_eq!(moment.map(|moment| moment.counters().steps), Ok(step));
    });
    for (n, algorithm) in [(30, Algorithm::Scan), (20, Algorithm::Permute)] {
        let seconds = on_threads(1, 5, || {
            let seeker = Seeker::new(&search(n, algorithm));
            assert!(seeker.seek(&Target::Solution(1)).is_ok());
        });
        let milliseconds = 1e3 * seconds;
        println!("  first solution of N = {n}, {algorithm:?}: {milliseconds:.1} ms");
    }
}

pub fn count() {
    each_kernel(*SIXTEEN, |kernel| count_checked(16, kernel, 14_772_512));
}

/// The baseline alone takes minutes.
pub fn eighteen() {
    let baseline = baseline(18, 1);
    let kernel = Kernel::fastest();
    let seconds = on_threads(1, 2, || count_checked(18, kernel, 666_090_624));
    println!(
        "  {:<9} {:5.1}× the baseline ({seconds:.2} s)",
        kernel.name(),
        baseline / seconds
    );
}

/// The rows of the published tables that are too slow for the tests: OEIS A000170, A002562, A319283
/// and A140450.
pub fn tables() {
    let at = |n: usize, target: Target| {
        let seeker = Seeker::new(&search(n, Algorithm::Scan));
        seeker.seek(&target).expect("a moment").counters()
    };
    for (n, published) in [
        (14, [365_596, 45_752, 27_358_553]),
        (16, [14_772_512, 1_846_955, 1_141_190_303]),
    ] {
        let totals = at(n, Target::End);
        let classes = count_classes(n, totals.solutions).expect("a valid size");
        assert_eq!([totals.solutions, classes, totals.calls], published);
        println!("  N = {n}: solutions, classes and calls are {published:?}, as published");
    }
    for (n, published) in [
        (14, 26_495),
        (16, 160_712),
        (20, 3_992_510),
        (30, 1_692_888_135),
    ] {
        assert_eq!(at(n, Target::Solution(1)).tests, published);
        println!("  N = {n}: {published} tests to the first solution, as published");
    }
}
