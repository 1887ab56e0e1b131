use std::io::Write;
use std::process::{Command, Stdio};

use queens::{Puzzle, Solutions, Square};

use super::*;
use crate::formats::solutions::{Format, Printer};

fn search(n: usize, algorithm: Algorithm, by: Orientation, blocks: &[Square]) -> Search {
    Search::new(Puzzle::with(n, &[], blocks).unwrap(), algorithm, by).unwrap()
}

fn what_solve_prints(search: &Search) -> String {
    let (mut printer, mut out) = (Printer::new(search, Format::Judge), Vec::new());
    Solutions::new(search).for_each(|queens| printer.print(&mut out, &queens).unwrap());
    printer.finish(&mut out, printer.printed() == 0).unwrap();
    String::from_utf8(out).unwrap()
}

/// Adds the function that the puzzle's line calls. It blocks (0, 1), for a search by column.
fn with_allowed(program: &str, language: Language, is_mask: bool) -> String {
    let function = match (language, is_mask) {
        (Language::Python, false) => "def allowed(row, col): return (row, col) != (0, 1)",
        (Language::Python, true) => "def allowed(col): return ~int(col == 1)",
        (Language::Cpp, false) => "bool allowed(int row, int col) { return row != 0 || col != 1; }",
        (Language::Cpp, true) => "unsigned allowed(int col) { return col == 1 ? ~1u : ~0u; }",
        (Language::Java, false) => {
            "static boolean allowed(int row, int col) { return row != 0 || col != 1; }"
        }
        (Language::Java, true) => "static int allowed(int col) { return col == 1 ? ~1 : ~0; }",
        (Language::Rust, false) => {
            "fn allowed(row: usize, col: usize) -> bool { (row, col) != (0, 1) }"
        }
        (Language::Rust, true) => "fn allowed(col: usize) -> u32 { !u32::from(col == 1) }",
    };
    match language {
        Language::Java => program.replace("class Main {", &format!("class Main {{ {function}")),
        Language::Rust => format!("{program}{function}"),
        _ => format!("{function}\n{program}"),
    }
}

fn listings_print_what_solve_prints(language: Language, file: &str, build: &[&str], run: &[&str]) {
    let tool = build.first().unwrap_or(&run[0]);
    if Command::new(tool).arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "{tool} is missing");
        // Past the test harness, which would swallow it.
        writeln!(
            std::io::stderr(),
            "skipped the {} listings: {tool} is not installed",
            language.title()
        )
        .unwrap();
        return;
    }
    for (algorithm, by) in
        Algorithm::all().flat_map(|algorithm| Orientation::all().map(move |by| (algorithm, by)))
    {
        let is_puzzle = by == Orientation::ByColumn && algorithm != Algorithm::Permute;
        let blocks = if is_puzzle {
            &[Square::new(0, 1)][..]
        } else {
            &[]
        };
        let source = program(&search(6, algorithm, by, blocks), language);
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join(file),
            if is_puzzle {
                with_allowed(&source, language, algorithm == Algorithm::Bits)
            } else {
                source
            },
        )
        .unwrap();
        let command = |words: &[&str]| {
            let mut command = Command::new(if words[0] == "main" {
                folder.path().join("main")
            } else {
                words[0].into()
            });
            command.args(&words[1..]).current_dir(folder.path());
            command
        };
        assert!(
            build.is_empty() || command(build).status().unwrap().success(),
            "{algorithm:?} {by:?}"
        );
        for n in [1, 3, 7].into_iter().skip(is_puzzle.into()) {
            let mut child = command(run)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            writeln!(child.stdin.take().unwrap(), "{n}").unwrap();
            let printed = String::from_utf8(child.wait_with_output().unwrap().stdout)
                .unwrap()
                .replace('\r', "");
            assert_eq!(
                printed,
                what_solve_prints(&search(n, algorithm, by, blocks)),
                "{algorithm:?} {by:?} N = {n}"
            );
        }
    }
}

#[test]
fn python() {
    listings_print_what_solve_prints(Language::Python, "main.py", &[], &["python3", "main.py"]);
}

#[test]
fn cpp() {
    listings_print_what_solve_prints(
        Language::Cpp,
        "main.cpp",
        &[
            "g++",
            "-std=c++20",
            "-Wall",
            "-Werror",
            "main.cpp",
            "-o",
            "main",
        ],
        &["main"],
    );
}

#[test]
fn java() {
    listings_print_what_solve_prints(
        Language::Java,
        "Main.java",
        &["javac", "Main.java"],
        &["java", "-cp", ".", "Main"],
    );
}

#[test]
fn rust() {
    listings_print_what_solve_prints(
        Language::Rust,
        "main.rs",
        &["rustc", "--edition=2021", "-Dwarnings", "main.rs"],
        &["main"],
    );
}

#[test]
fn every_step_has_a_line_in_every_listing() {
    for (algorithm, language) in Algorithm::all()
        .flat_map(|algorithm| Language::all().map(move |language| (algorithm, language)))
    {
        let blocks = if algorithm == Algorithm::Permute {
            &[][..]
        } else {
            &[Square::new(0, 0)]
        };
        let mut moment = Stepper::new(&search(4, algorithm, Orientation::ByRow, blocks));
        let listing = Listing::of(moment.search(), language);
        while moment.step().is_some() {
            assert_ne!(
                listing.number(running_roles(&moment)[0]),
                0,
                "{algorithm:?} {language:?} {:?}",
                moment.running()
            );
        }
    }
}

#[test]
fn a_bug_strikes_out_just_its_own_part() {
    for (bug, ending) in [
        (Bug::NoUndo, "alse"),
        (Bug::NoDiagonal, "dia[d]"),
        (Bug::NoAntidiagonal, "anti[a]"),
    ] {
        for language in Language::all() {
            let listing = Listing::of(
                &Search::with_bug(Puzzle::new(4).unwrap(), bug, Orientation::ByRow).unwrap(),
                language,
            );
            let struck: Vec<&str> = listing
                .lines
                .iter()
                .map(|line| &line.code[line.struck.clone()])
                .filter(|code| !code.is_empty())
                .collect();
            assert!(
                !struck.is_empty()
                    && struck
                        .iter()
                        .all(|code| code.trim_end_matches([';', ')']).ends_with(ending)),
                "{struck:?}"
            );
        }
    }
}
