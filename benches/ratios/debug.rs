//! `queens debug` in a pty: from the command to its verdict on screen, and from there to any step.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::pty::Terminal;
use crate::screen::{peak_memory, press};
use crate::timing::best_of;

const RUNS: usize = 3;
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

struct Case {
    name: &'static str,
    /// Under the project's root.
    path: &'static str,
    /// What makes it search N = 8, where it does not ask for its N.
    resizing: Option<(&'static str, &'static str)>,
    compiler: Option<&'static str>,
}

const CASES: [Case; 6] = [
    Case {
        name: "Python, sets",
        path: "tests/cases/programs/tuning/leetcode_sets.py",
        resizing: None,
        compiler: None,
    },
    Case {
        name: "Python, grid",
        path: "assets/listings/grid.py",
        resizing: None,
        compiler: None,
    },
    Case {
        name: "C, flags",
        path: "tests/cases/programs/tuning/struct_state.c",
        resizing: Some(("SIZE = 6", "SIZE = 8")),
        compiler: Some("gcc"),
    },
    Case {
        name: "C++, grid",
        path: "assets/listings/grid.cpp",
        resizing: None,
        compiler: Some("g++"),
    },
    Case {
        name: "C++, strings",
        path: "tests/cases/programs/tuning/vector_by_value.cpp",
        resizing: Some(("N = 5", "N = 8")),
        compiler: Some("g++"),
    },
    Case {
        name: "Java, one array",
        path: "tests/cases/programs/tuning/QueenDemo.java",
        resizing: Some(("max = 6", "max = 8")),
        compiler: Some("javac"),
    },
];

pub fn debug() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let folder = folder.path();
    for case in &CASES {
        let file = case.save_in(folder);
        let compiling = case.compiler.map_or(0.0, |it| compile(it, file, folder));
        let opening = best_of(RUNS, || {
            open(&format!("{file} -n 8"), folder, "finds 92 solutions").quits_with("queens debug");
        });
        let name = case.name;
        println!("  {name:<16} on screen in {opening:.2} s, the compiler alone {compiling:.2} s");
    }
    longest_run(folder);
}

impl Case {
    /// Gives the name of the copy.
    fn save_in(&self, folder: &Path) -> &'static str {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(self.path);
        let mut text = fs::read_to_string(path).expect("a program");
        if let Some((old, new)) = self.resizing {
            text = text.replace(old, new);
        }
        let name = self.path.rsplit('/').next().unwrap_or(self.path);
        fs::write(folder.join(name), text).expect("room for a program");
        name
    }
}

fn compile(compiler: &str, file: &str, folder: &Path) -> f64 {
    best_of(RUNS, || {
        let status = Command::new(compiler)
            .arg(file)
            .current_dir(folder)
            .status();
        assert!(status.expect("a compiler").success());
    })
}

fn open(options: &str, folder: &Path, verdict: &str) -> Terminal {
    let mut terminal = Terminal::run(&format!("exec queens debug {options}"), folder, (200, 50));
    terminal.shows(verdict);
    terminal
}

/// N = 12 is cut at the most events that are recorded.
fn longest_run(folder: &Path) {
    let mut terminal = open("grid.cpp -n 12", folder, "The run was cut");
    let keys = [END, "h", "B", HOME, "n"].repeat(20);
    let times = keys.iter().map(|key| press(&mut terminal, key));
    let slowest = times.fold(0.0, f64::max);
    let peak = peak_memory(&terminal);
    println!("  two million events: slowest jump {slowest:.1} ms, peak memory {peak}");
}
