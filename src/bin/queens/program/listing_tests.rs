//! The listings are real programs: each is built, run and compared with `queens solve`.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use queens::{Puzzle, Solutions, Square, Stepper};
use strum::VariantArray;

use super::{Bug, Language, Moment, Program, source};
use crate::formats::solutions::{Format, Printer};
use crate::geometry::Axis;
use crate::run::Setup;

const BLOCKED: Square = Square { row: 0, col: 1 };

/// By column, a program that takes puzzles is given one.
fn setup(n: usize, program: Program, axis: Axis) -> Setup {
    let is_puzzle = axis == Axis::Column && program.takes_puzzles() && n > 1;
    let blocks: &[Square] = if is_puzzle { &[BLOCKED] } else { &[] };
    let puzzle = Puzzle::with(n, &[], blocks).unwrap();
    Setup::new(puzzle, Some(program), axis, None).unwrap()
}

fn what_solve_prints(setup: &Setup) -> String {
    let mut printer = Printer::new(setup.axis(), Format::Judge);
    let mut out = Vec::new();
    for queens in Solutions::new(setup.search()) {
        printer.print(&mut out, &queens).unwrap();
    }
    printer.finish(&mut out, printer.printed() == 0).unwrap();
    String::from_utf8(out).unwrap()
}

fn whole_source(setup: &Setup, language: Language) -> String {
    let start = Stepper::new(setup.search());
    let sources = setup.program().definition().facts().sources;
    let source = source::program(&sources, &Moment::of(&start), language);
    if setup.puzzle().is_plain() {
        return source;
    }
    let is_mask = source.contains("allowed(col)");
    with_allowed(&source, language, is_mask)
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

/// `main` is the program that was built in the folder.
fn command(words: &[&str], folder: &Path) -> Command {
    let mut command = match words[0] {
        "main" => Command::new(folder.join("main")),
        tool => Command::new(tool),
    };
    command.args(&words[1..]).current_dir(folder);
    command
}

fn output_for(n: usize, mut command: Command) -> String {
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    writeln!(child.stdin.take().unwrap(), "{n}").unwrap();
    let printed = child.wait_with_output().unwrap().stdout;
    String::from_utf8(printed).unwrap().replace('\r', "")
}

fn listings_print_what_solve_prints(language: Language, file: &str, build: &[&str], run: &[&str]) {
    let tool = build.first().unwrap_or(&run[0]);
    if Command::new(tool).arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "{tool} is missing");
        // Past the test harness, which would swallow it.
        let title = language.title();
        _ = writeln!(
            std::io::stderr(),
            "skipped the {title} listings: {tool} is not installed"
        );
        return;
    }
    for &program in Program::VARIANTS {
        for &axis in Axis::VARIANTS {
            let written_for = setup(6, program, axis);
            let folder = tempfile::tempdir().unwrap();
            let folder = folder.path();
            std::fs::write(folder.join(file), whole_source(&written_for, language)).unwrap();
            if !build.is_empty() {
                let status = command(build, folder).status().unwrap();
                assert!(status.success(), "{program:?} by {axis:?}");
            }
            for n in [1, 3, 7] {
                let printed = output_for(n, command(run, folder));
                let expected = what_solve_prints(&setup(n, program, axis));
                assert_eq!(printed, expected, "{program:?} by {axis:?}, N = {n}");
            }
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
    for &program in Program::VARIANTS {
        for &language in Language::VARIANTS {
            let mut run = setup(4, program, Axis::Column).start();
            let listing = run.listing(language);
            while run.step() {
                let number = listing.number(run.snapshot().ran[0]);
                assert!(number.is_some(), "{language:?} {:?}", run.account());
            }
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
        let setup = Setup::new(Puzzle::new(4).unwrap(), None, Axis::Row, Some(bug)).unwrap();
        for &language in Language::VARIANTS {
            let listing = setup.start().listing(language);
            let lines = listing.lines.iter();
            let mut struck: Vec<&str> = lines.map(|line| &line.code[line.struck.clone()]).collect();
            struck.retain(|code| !code.is_empty());
            assert!(!struck.is_empty(), "{bug:?} {language:?}");
            for code in struck {
                assert!(
                    code.trim_end_matches([';', ')']).ends_with(ending),
                    "{code}"
                );
            }
        }
    }
}

#[test]
fn every_comment_after_code_names_a_role() {
    for &program in Program::VARIANTS {
        for &language in Language::VARIANTS {
            let source = whole_source(&setup(4, program, Axis::Column), language);
            let sign = format!(" {} ", language.comment());
            for (code, comment) in source.lines().filter_map(|line| line.split_once(&sign)) {
                let is_role = comment.parse::<source::Role>().is_ok();
                assert!(is_role || code.trim().is_empty(), "{program:?}: {comment}");
            }
        }
    }
}
