//! Whole commands, from the start of the process to its end, on one thread.

use std::process::{Command, Stdio};

use crate::{baseline, best_of};

fn run(words: &[&str], output: impl Into<Stdio>) {
    let status = Command::new(env!("CARGO_BIN_EXE_queens"))
        .args(words)
        .env("RAYON_NUM_THREADS", "1")
        .stdout(output)
        .status();
    assert!(status.is_ok_and(|status| status.success()));
}

pub fn solve() {
    let (baseline, seconds) = (
        baseline(15, 5),
        best_of(5, || run(&["solve", "15"], Stdio::null())),
    );
    println!(
        "  solve 15: {:.2}× the baseline's time ({seconds:.2} s)",
        seconds / baseline
    );
}

pub fn check() {
    let [small, large] = ["13", "14"].map(|n| {
        let file = tempfile::NamedTempFile::new().expect("a temporary file");
        run(
            &["solve", n, "--format", "grid"],
            file.reopen().expect("the same file"),
        );
        let megabytes = file.as_file().metadata().expect("its size").len() as f64 / 1e6;
        let seconds = best_of(3, || {
            run(&["check", &file.path().to_string_lossy()], Stdio::null())
        });
        println!("  N = {n} as grids: {megabytes:.1} MB in {seconds:.2} s");
        seconds / megabytes
    });
    println!(
        "  a byte of N = 14 takes {:.2}× as long as one of N = 13",
        large / small
    );
}
