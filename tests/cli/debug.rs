//! What `queens debug` reports, for files as learners save them.

use serde_json::json;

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
fn a_short_name_is_not_one_of_the_recorders() {
    let text = program("attack_counts.cpp").replace("go(", "qn(");
    let Some(learner) = Learner::with("mine.cpp", text) else {
        return;
    };
    assert_says(&learner.report("-n 4"), "right", "2 solutions");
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

#[test]
fn the_safe_functions_of_visual_c_are_known() {
    let text = program("console_lab.c").replace("scanf(", "scanf_s(");
    assert!(text.contains("scanf_s("));
    if let Some(learner) = Learner::with("mine.c", text.replace("printf(", "printf_s(")) {
        assert_eq!(learner.report("-n 6")["verdict"], "right");
    }
}
