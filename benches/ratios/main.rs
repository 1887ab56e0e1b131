//! The figures of `docs/performance.md`. Speeds are multiples of a baseline that is timed in the
//! same run.
//!
//! `cargo bench -- seek count` runs only the parts that are named.

mod commands;
mod constraint;
mod counting;
#[cfg(target_os = "linux")]
mod debug;
#[cfg(target_os = "linux")]
#[path = "../../tests/cli/pty.rs"]
#[allow(dead_code, reason = "the tests use all of it")]
mod pty;
#[cfg(target_os = "linux")]
mod screen;
mod timing;

const PARTS: &[(&str, fn())] = &[
    ("tables", counting::tables),
    ("seek", counting::seek),
    ("count", counting::count),
    ("constraint", constraint::constraint),
    ("solve", commands::solve),
    ("check", commands::check),
    ("gif", commands::gif),
    #[cfg(target_os = "linux")]
    ("screen", screen::screen),
    #[cfg(target_os = "linux")]
    ("debug", debug::debug),
    ("eighteen", counting::eighteen),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, unoptimized.
    if !words.iter().any(|word| word == "--bench") {
        return;
    }
    let names: Vec<&String> = words.iter().filter(|word| !word.starts_with('-')).collect();
    for (name, part) in PARTS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            part();
        }
    }
}
