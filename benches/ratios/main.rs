//! The figures of `docs/performance.md`. Speeds are multiples of a baseline that is timed in the same run.
//!
//! `cargo bench -- seek count` runs only the parts that are named.

mod commands;
mod counting;
#[cfg(target_os = "linux")]
#[path = "../../tests/cli/pty.rs"]
#[allow(dead_code, reason = "the tests use all of it")]
mod pty;
#[cfg(target_os = "linux")]
mod screen;

use std::time::Instant;

const PARTS: &[(&str, fn())] = &[
    ("tables", counting::tables),
    ("seek", counting::seek),
    ("count", counting::count),
    ("solve", commands::solve),
    ("check", commands::check),
    #[cfg(target_os = "linux")]
    ("screen", screen::screen),
    ("eighteen", counting::eighteen),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, unoptimized.
    if !words.iter().any(|word| word == "--bench") {
        return;
    }
    let names: Vec<&String> = words.iter().filter(|word| !word.starts_with('-')).collect();
    for (name, part) in PARTS
        .iter()
        .filter(|(name, _)| names.is_empty() || names.iter().any(|wanted| wanted == name))
    {
        println!("\n{name}");
        part();
    }
}

/// The seconds of the quickest of a few runs: other work on the machine only ever adds time.
fn best_of(runs: usize, mut work: impl FnMut()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

/// The seconds that plain recursion with bit masks takes, over half of the first row.
fn baseline(n: usize, runs: usize) -> f64 {
    fn solve(full: u32, cols: u32, left: u32, right: u32) -> u64 {
        if cols == full {
            return 1;
        }
        let (mut free, mut found) = (full & !(cols | left | right), 0);
        while free != 0 {
            let bit = free & free.wrapping_neg();
            free ^= bit;
            found += solve(full, cols | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        found
    }
    let full = std::hint::black_box((1 << n) - 1);
    let below = |col: usize| {
        solve(full, 1 << col, 2 << col, 1 << col >> 1) * if 2 * col + 1 == n { 1 } else { 2 }
    };
    let mut found = 0;
    let seconds = best_of(runs, || found = (0..n.div_ceil(2)).map(below).sum());
    assert_eq!(
        u128::from(found),
        queens::count(&queens::Puzzle::new(n).expect("a valid size"))
    );
    println!("  baseline, N = {n}: {seconds:.2} s");
    seconds
}
