//! A wheel, installed into a fresh virtual environment, runs `queens`.

use std::path::Path;
use std::process::Command;

use crate::platform::{outcome, staged, wine};

/// `start` gives the command for a program, and `programs` is where an environment keeps them.
fn installs(start: impl Fn(&Path) -> Command, python: &Path, programs: &str) {
    let folder = tempfile::tempdir().unwrap();
    let run = |program: &Path, words: &[&str]| {
        let mut command = start(program);
        command.args(words);
        let outcome = outcome(command, folder.path(), "");
        assert_eq!(outcome.status, Some(0), "{words:?}: {outcome:?}");
        outcome.out
    };
    let programs = folder.path().join("fresh").join(programs);
    let wheels = staged("downloads").display().to_string();
    run(python, &["-m", "venv", "fresh"]);
    let install = [
        "install",
        "--no-index",
        "--find-links",
        &wheels,
        "queens-tui",
    ];
    run(&programs.join("pip"), &install);
    assert_eq!(run(&programs.join("queens"), &["count", "8"]), "92\n");
}

#[test]
fn linux() {
    installs(|program| Command::new(program), Path::new("python3"), "bin");
}

#[test]
fn windows() {
    let start = |program: &Path| {
        let mut command = wine();
        command.arg(program.with_extension("exe"));
        command
    };
    installs(start, &staged("python/python.exe"), "Scripts");
}
