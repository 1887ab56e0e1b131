//! The stopwatch, and the baseline that speeds are multiples of.

use std::time::Instant;

use queens::Puzzle;

/// The seconds of the quickest of a few runs: other work on the machine only ever adds time.
pub fn best_of(runs: usize, mut work: impl FnMut()) -> f64 {
    let mut best = f64::INFINITY;
    for _ in 0..runs {
        let start = Instant::now();
        work();
        best = best.min(start.elapsed().as_secs_f64());
    }
    best
}

/// The seconds that plain recursion with bit masks takes, over half of the first row.
pub fn baseline(n: usize, runs: usize) -> f64 {
    let full = std::hint::black_box((1 << n) - 1);
    let with_mirror_images = |col: usize| {
        let bit = 1 << col;
        let found = solve(full, bit, bit << 1, bit >> 1);
        let is_middle = 2 * col + 1 == n;
        if is_middle { found } else { 2 * found }
    };
    let mut found = 0;
    let seconds = best_of(runs, || {
        found = (0..n.div_ceil(2)).map(with_mirror_images).sum();
    });
    let puzzle = Puzzle::new(n).expect("a valid size");
    assert_eq!(u128::from(found), queens::count(&puzzle));
    println!("  baseline, N = {n}: {seconds:.2} s");
    seconds
}

fn solve(full: u32, cols: u32, left: u32, right: u32) -> u64 {
    if cols == full {
        return 1;
    }
    let mut free = full & !(cols | left | right);
    let mut found = 0;
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        found += solve(full, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    found
}
