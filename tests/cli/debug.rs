//! What `queens debug` reports, for files as learners save them.

use std::process::Command;

use serde_json::{Value, json};

use crate::binary::{Outcome, run};
use crate::learner::{Learner, PLAIN, assert_says, edited, program};

#[test]
fn a_right_program_is_told_so_with_its_counts_and_its_cost() {
    let Some(learner) = Learner::with("mine.py", PLAIN) else {
        return;
    };
    let report = learner.report("");
    let counts = ["n", "placed", "solutions", "fault"].map(|name| report[name].clone());
    assert_eq!(counts, [json!(6), json!(152), json!(4), json!(null)]);
    // Output that is not a terminal gets the report unasked.
    let text = learner.debug("").out;
    assert!(text.starts_with("mine.py: right\n"), "{text}");
    assert!(text.contains("the board is `queens`, by row, from 0, N = 6"));
    let costs = text
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>());
    let costs: Vec<_> = costs.collect();
    for program in ["mine.py", "scan"] {
        assert!(
            costs.contains(&vec![program, "894", "152", "153"]),
            "{text}"
        );
    }
    assert!(
        learner
            .debug("--lang zh")
            .out
            .starts_with("mine.py：正确\n")
    );
}

/// What is replaced in the plain program, by what, and the kind and line of the fault.
const MISTAKES: [(&str, &str, &str, u64); 11] = [
    ("queens[r] == col or ", "", "straight-untested", 6),
    (
        "abs(queens[r] - col)",
        "queens[r] - col",
        "diagonal-untested",
        6,
    ),
    (
        " or abs(queens[r] - col) == row - r",
        "",
        "diagonals-untested",
        6,
    ),
    (
        "    return True",
        "        return True\n    return True",
        "nearest-only",
        8,
    ),
    ("            queens.pop()\n", "", "not-undone", 17),
    ("col in range(n)", "col in range(1, n)", "loop-bounds", 14),
    (
        "queens.pop()\n",
        "queens.pop()\n            return\n",
        "left-early",
        19,
    ),
    ("solve(row + 1)", "solve(row + 2)", "wrong-row", 17),
    ("row == n:", "row == n - 1:", "base-case", 11),
    ("r in range(row)", "r in range(row + 1)", "out-of-range", 5),
    (
        "print(queens)",
        "print(queens)\n        print(queens)",
        "printed-twice",
        12,
    ),
];

const SOLUTIONS: [&str; 4] = [
    "[1, 3, 5, 0, 2, 4]",
    "[2, 5, 1, 4, 0, 3]",
    "[3, 0, 4, 1, 5, 2]",
    "[4, 2, 0, 5, 3, 1]",
];

/// The text with the edit that a report gives for its fault.
fn mended(text: &str, fault: &Value) -> String {
    let side = |name: &str| -> Vec<String> {
        serde_json::from_value(fault["edit"][name].clone()).expect("an edit")
    };
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let start = fault["line"].as_u64().unwrap() as usize - 1;
    let replaced = lines.splice(start..start + side("old").len(), side("new"));
    assert!(replaced.eq(side("old")));
    lines.join("\n")
}

#[test]
fn each_mistake_is_named_with_its_line_and_its_edit_makes_the_program_right() {
    let Some(learner) = Learner::with("mine.py", PLAIN) else {
        return;
    };
    for (old, new, kind, line) in MISTAKES {
        let spoiled = edited(PLAIN, old, new);
        learner.save(&spoiled);
        let report = learner.report("");
        let fault = &report["fault"];
        assert_eq!(
            (&fault["kind"], &fault["line"]),
            (&json!(kind), &json!(line)),
            "{report}"
        );
        learner.save(mended(&spoiled, fault));
        let output = Command::new("python3")
            .arg(learner.path())
            .output()
            .unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout)
                .lines()
                .collect::<Vec<_>>(),
            SOLUTIONS,
            "{report}"
        );
    }
}

#[test]
fn a_flag_that_is_left_set_is_traced_to_the_queen_that_left() {
    let spoiled = edited(&program("huanghou.c"), "int n, j, num;", "int n, num;");
    let spoiled = edited(&spoiled, "for (j = 1", "for (int j = 1");
    let spoiled = edited(&spoiled, "b[i + j] = c[i - j + n] = 0", "b[i + j] = 0");
    let Some(learner) = Learner::with("mine.c", spoiled) else {
        return;
    };
    let report = learner.report("-n 4");
    assert_says(
        &report,
        "wrong",
        "`c[3]` is still 1 from the queen that left (2, 3)",
    );
    assert_eq!(report["fault"]["kind"], "not-undone");
}

#[test]
fn a_file_is_taken_as_it_was_saved() {
    let commented = format!("# 八皇后问题\n{PLAIN}");
    let utf16 = commented.encode_utf16().flat_map(u16::to_le_bytes);
    let gbk = [b"# \xb0\xcb\xbb\xca\xba\xf3\n", PLAIN.as_bytes()].concat();
    let forms: [(&str, Vec<u8>, &str); 7] = [
        ("windows.py", commented.replace('\n', "\r\n").into(), ""),
        ("marked.py", format!("\u{feff}{commented}").into(), ""),
        (
            "wide.py",
            [0xff, 0xfe].into_iter().chain(utf16).collect(),
            "",
        ),
        ("gbk.py", gbk.clone(), ""),
        ("named.py", gbk, "--encoding gbk"),
        ("tabs.PY", PLAIN.replace("    ", "\t").trim_end().into(), ""),
        ("my work/第 1 题's.py", PLAIN.into(), ""),
    ];
    for (name, bytes, options) in forms {
        let Some(learner) = Learner::with(name, bytes) else {
            return;
        };
        let report = learner.report(options);
        assert_says(&report, "right", "4 solutions");
    }
}

#[test]
fn a_java_file_may_have_a_package_and_any_name() {
    let text = program("QueenDemo.java");
    assert!(text.starts_with("package "));
    let Some(learner) = Learner::with("home work (2).java", text) else {
        return;
    };
    assert_says(&learner.report(""), "right", "4 solutions");
}

#[test]
fn n_is_typed_for_a_program_or_passed_to_a_class() {
    let asking = edited(PLAIN, "n = 6", "n = int(input('N? '))");
    for (name, text) in [
        ("asks.py", asking),
        ("class.py", program("leetcode_sets.py")),
    ] {
        let Some(learner) = Learner::with(name, text) else {
            return;
        };
        assert_says(&learner.report("-n 5"), "right", "10 solutions");
        assert_says(&learner.report("--input 4"), "right", "2 solutions");
    }
}

#[test]
fn a_build_error_has_the_learners_own_name_and_line() {
    let broken = [
        ("char_board.py", "def solve(r):", "def solve(r)", "line 13"),
        (
            "huanghou.c",
            "pos[i] = j;",
            "pos[i] = jj;",
            "huanghou.c:19:",
        ),
        (
            "pair_list.cpp",
            "found++;",
            "founded++;",
            "pair_list.cpp:20:",
        ),
        (
            "FlagSolver.java",
            "[row] = col;",
            "[row] = c;",
            "FlagSolver.java:19:",
        ),
    ];
    for (name, old, new, place) in broken {
        let Some(learner) = Learner::with(name, edited(&program(name), old, new)) else {
            continue;
        };
        let outcome = learner.debug("-n 6");
        outcome.is_refused_with(&format!("{name} cannot be run"));
        outcome.is_refused_with(place);
        assert!(!outcome.error.contains("qn_"), "{}", outcome.error);
    }
}

#[test]
fn a_missing_tool_gets_one_sentence_on_what_to_install() {
    let advice = [
        ("mine.py", "python.org"),
        ("mine.c", "install gcc"),
        ("mine.cc", "install g++"),
        ("Mine.java", "install a JDK"),
    ];
    for (name, advice) in advice {
        let Some(learner) = Learner::with(name, "\n") else {
            continue;
        };
        let mut command = learner.command("");
        command
            .env("PATH", learner.folder.path())
            .env_remove("JAVA_HOME");
        let outcome = Outcome::of(command.output().unwrap());
        outcome.is_refused_with(advice);
        assert_eq!(outcome.error.lines().count(), 1);
    }
}

#[test]
fn a_program_that_never_comes_to_print_its_solutions_is_not_vouched_for() {
    let silent = edited(PLAIN, "print(queens)", "pass") + "for board in []:\n    print(board)\n";
    let Some(learner) = Learner::with("mine.py", silent) else {
        return;
    };
    assert_says(&learner.report(""), "unsure", "never comes to line 22");
}

#[test]
fn finding_every_solution_is_no_excuse_for_bad_boards() {
    let spoiled = edited(PLAIN, "queens[r] == col or", "queens[r] == r or");
    let Some(learner) = Learner::with("mine.py", edited(&spoiled, "n = 6", "n = 4")) else {
        return;
    };
    assert_says(&learner.report(""), "wrong", "(1, 2) is free");
}

#[test]
fn what_is_no_search_gets_no_verdict() {
    let Some(learner) = Learner::with("mine.py", "") else {
        return;
    };
    let factorial = "def f(n):\n    return n * f(n - 1) if n else 1\nprint(f(5))\n";
    for text in [
        "print('hello')\n",
        factorial,
        &edited(PLAIN, "solve(0)\n", ""),
    ] {
        learner.save(text);
        assert_says(&learner.report(""), "unsure", "no verdict");
    }
}

#[test]
fn the_reading_can_be_given_as_options() {
    let Some(learner) = Learner::with("mine.py", PLAIN) else {
        return;
    };
    let reading = &learner.report("--by column --variable queens")["reading"];
    assert_eq!(
        (&reading["by"], &reading["variable"]),
        (&json!("column"), &json!("queens"))
    );
    learner
        .debug("--variable board")
        .is_refused_with("These could: queens");
}

#[test]
fn bad_usage_names_its_remedy() {
    let file = "tests/cases/programs/tuning/char_board.py";
    let refusals = [
        ("debug README.md".to_owned(), "must end in .py"),
        ("debug absent.py".to_owned(), "absent.py"),
        (format!("debug {file} --timeout 0"), "from 0.1"),
        (format!("debug {file} --encoding klingon"), "Try gbk"),
        (format!("debug {file} --step soon"), "last or fault"),
    ];
    for (words, remedy) in refusals {
        run(&words, "").is_refused_with(remedy);
    }
    assert!(run("debug --help", "").out.contains("no sandbox"));
}
