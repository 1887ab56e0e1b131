//! The listings are real programs: each is built, run and compared with `queens solve`.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use queens::{Puzzle, Square};
use strum::VariantArray;

use super::{Bug, Language, Program, Variant, source};
use crate::formats::solutions::{Format, Printer};
use crate::geometry::{Axis, Base};
use crate::run::{EventKind, Setup};
use crate::solutions::finds::queens_of;
use crate::tests::is_installed;

const BLOCKED: Square = Square { row: 0, col: 1 };

/// Any two of the three choices meet in all four ways.
const FORMS: [(Axis, Base, bool); 4] = [
    (Axis::Row, Base::Zero, false),
    (Axis::Row, Base::One, true),
    (Axis::Column, Base::Zero, true),
    (Axis::Column, Base::One, false),
];

/// By column, a program that takes puzzles is given one.
fn setup(n: usize, program: Program, axis: Axis) -> Setup {
    let is_puzzle = axis == Axis::Column && program.takes_puzzles() && n > 1;
    let blocks: &[Square] = if is_puzzle { &[BLOCKED] } else { &[] };
    let puzzle = Puzzle::with(n, &[], blocks).unwrap();
    Setup::new(puzzle, Some(program), axis, None).unwrap()
}

fn what_solve_prints(setup: &Setup, stops_at_first: bool) -> String {
    let mut printer = Printer::new(setup.axis(), Format::Judge);
    let mut out = Vec::new();
    let mut run = setup.clone().with_first(stops_at_first).start();
    while run.step() {
        if run.spot().kind == EventKind::Solution {
            printer.print(&mut out, &queens_of(&*run)).unwrap();
        }
    }
    printer.finish(&mut out, printer.printed() == 0).unwrap();
    String::from_utf8(out).unwrap()
}

fn whole_source(program: Program, language: Language, form: (Axis, Base, bool)) -> String {
    let (axis, base, stops_at_first) = form;
    let is_puzzle = !setup(6, program, axis).puzzle().is_plain();
    let variant = Variant {
        language,
        axis,
        base,
        is_puzzle,
        stops_at_first,
        bug: None,
        method: program.method(),
    };
    let lines = source::program(&program.sources(), variant);
    let source: String = lines.iter().map(|line| format!("{line}\n")).collect();
    if !is_puzzle {
        return source;
    }
    let is_mask = source.contains("allowed(col)");
    with_allowed(&source, language, is_mask)
}

/// Adds the function that the puzzle's line calls. It blocks (0, 1), for a search by column.
fn with_allowed(program: &str, language: Language, is_mask: bool) -> String {
    let function = match (language, is_mask) {
        (Language::Python, false) => "def allowed(r, c): return (r, c) != (FIRST, FIRST + 1)",
        (Language::Python, true) => "def allowed(c): return ~int(c == FIRST + 1)",
        (Language::Rust, false) => {
            "fn allowed(r: usize, c: usize) -> bool { r > FIRST || c != FIRST + 1 }"
        }
        (Language::Rust, true) => "fn allowed(c: usize) -> u32 { !u32::from(c == FIRST + 1) }",
        (_, false) => "static bool allowed(int r, int c) { return r > FIRST || c != FIRST + 1; }",
        (_, true) => "static int allowed(int c) { return c == FIRST + 1 ? ~1 : ~0; }",
    };
    match language {
        Language::Java => {
            let function = function.replace("bool", "boolean");
            program.replace("class Main {", &format!("class Main {{ {function}"))
        }
        Language::Cpp => program.replace("\nint n;", &format!("\n{function}\nint n;")),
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
    if !is_installed(tool) {
        return;
    }
    for (index, &program) in Program::VARIANTS.iter().enumerate() {
        // The orderings add a line or two, so they take turns at the forms.
        let halves = [FORMS.split_at(2).0, FORMS.split_at(2).1];
        let forms = if program.reorders() {
            halves[index % 2]
        } else {
            &FORMS
        };
        for &form @ (axis, _, stops_at_first) in forms {
            let folder = tempfile::tempdir().unwrap();
            let folder = folder.path();
            std::fs::write(folder.join(file), whole_source(program, language, form)).unwrap();
            if !build.is_empty() {
                let status = command(build, folder).status().unwrap();
                assert!(status.success(), "{program:?} {form:?}");
            }
            for n in [1, 3, 7] {
                let printed = output_for(n, command(run, folder));
                let expected = what_solve_prints(&setup(n, program, axis), stops_at_first);
                assert_eq!(printed, expected, "{program:?} {form:?}, N = {n}");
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
            for (axis, base, stops_at_first) in FORMS {
                let mut run = setup(4, program, axis).with_first(stops_at_first).start();
                let listing = run.listing(language, base);
                while run.step() {
                    let number = listing.number(run.snapshot(base).ran[0]);
                    assert!(number.is_some(), "{language:?} {:?}", run.account(base));
                }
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
            let listing = setup.start().listing(language, Base::Zero);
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
        let source::Sources {
            python,
            cpp,
            java,
            rust,
        } = program.sources();
        for (file, sign) in [
            (python, " # "),
            (cpp, " // "),
            (java, " // "),
            (rust, " // "),
        ] {
            for (code, comment) in file.lines().filter_map(|line| line.split_once(sign)) {
                let is_role = comment.parse::<source::Role>().is_ok();
                assert!(is_role || code.trim().is_empty(), "{program:?}: {comment}");
            }
        }
    }
}

/// No tool runs it, so it is pinned whole.
#[test]
fn pseudocode() {
    let mut text = String::new();
    let richest = Program::VARIANTS.last().copied();
    let programs = Program::testing()
        .map(|(program, _)| program)
        .chain(richest);
    for (program, (axis, base, first)) in programs.zip(FORMS.into_iter().cycle()) {
        let run = setup(4, program, axis).with_first(first).start();
        for line in &run.listing(Language::Pseudo, base).lines {
            text += format!("{}{}", "  ".repeat(line.level), line.code).trim_end();
            text += "\n";
        }
        text += "\n";
    }
    insta::assert_snapshot!(text);
}
