//! The library: each kernel on one thread and on two.

use std::sync::LazyLock;

use queens::{Algorithm, Kernel, Orientation, Puzzle, Search, Seeker, Target, count_classes};

use crate::{baseline, best_of};

const ROUNDS: usize = 15;

static SIXTEEN: LazyLock<f64> = LazyLock::new(|| baseline(16, 3));

fn search(n: usize, algorithm: Algorithm) -> Search {
    Search::new(
        Puzzle::new(n).expect("a valid size"),
        algorithm,
        Orientation::ByRow,
    )
    .expect("the plain board")
}

fn on_threads(threads: usize, runs: usize, work: impl Fn() + Sync) -> f64 {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .expect("threads");
    best_of(runs, || pool.install(&work))
}

/// The three ways of running take turns, so that a busy spell of the machine does not fall on one alone.
fn each_kernel(baseline: f64, work: impl Fn(Kernel) + Sync) {
    for kernel in Kernel::available().into_iter().rev() {
        let alone = || on_threads(1, 1, || work(kernel));
        // Two jobs that share nothing show what the second core can give at best.
        let side_by_side = || {
            best_of(1, || {
                std::thread::scope(|scope| (0..2).for_each(|_| _ = scope.spawn(alone)))
            })
        };
        let rounds =
            (0..ROUNDS).map(|_| [alone(), on_threads(2, 1, || work(kernel)), side_by_side()]);
        let [one, two, pair] = rounds.fold([f64::INFINITY; 3], |best, round| {
            std::array::from_fn(|way| best[way].min(round[way]))
        });
        println!(
            "  {:<9} {:5.1}× the baseline ({one:.3} s); two threads {:.2}× one (two separate jobs: {:.2}×)",
            kernel.name(),
            baseline / one,
            one / two,
            2.0 * one / pair
        );
    }
}

fn count_checked(n: usize, kernel: Kernel, solutions: u128) {
    assert_eq!(kernel.count(search(n, Algorithm::Scan).puzzle()), solutions);
}

pub fn seek() {
    let (sixteen, step) = (search(16, Algorithm::Scan), 19_999_999_999);
    each_kernel(*SIXTEEN, |kernel| {
        let moment = Seeker::with_kernel(&sixteen, kernel).seek(&Target::Step(step));
        assert_eq!(moment.map(|moment| moment.counters().steps), Ok(step));
    });
    for (n, algorithm) in [(30, Algorithm::Scan), (20, Algorithm::Permute)] {
        let seconds = on_threads(1, 5, || {
            assert!(
                Seeker::new(&search(n, algorithm))
                    .seek(&Target::Solution(1))
                    .is_ok()
            )
        });
        println!(
            "  first solution of N = {n}, {algorithm:?}: {:.1} ms",
            1e3 * seconds
        );
    }
}

pub fn count() {
    each_kernel(*SIXTEEN, |kernel| count_checked(16, kernel, 14_772_512));
}

/// The baseline alone takes minutes.
pub fn eighteen() {
    let (baseline, kernel) = (baseline(18, 1), Kernel::fastest());
    let seconds = on_threads(1, 2, || count_checked(18, kernel, 666_090_624));
    println!(
        "  {:<9} {:5.1}× the baseline ({seconds:.2} s)",
        kernel.name(),
        baseline / seconds
    );
}

/// The rows of the published tables that are too slow for the tests: OEIS A000170, A002562, A319283 and A140450.
pub fn tables() {
    let at = |n: usize, target: Target| {
        Seeker::new(&search(n, Algorithm::Scan))
            .seek(&target)
            .expect("a moment")
            .counters()
    };
    for (n, published) in [
        (14, [365_596, 45_752, 27_358_553]),
        (16, [14_772_512, 1_846_955, 1_141_190_303]),
    ] {
        let totals = at(n, Target::End);
        assert_eq!(
            [
                totals.solutions,
                count_classes(n, totals.solutions).expect("a valid size"),
                totals.calls
            ],
            published
        );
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
