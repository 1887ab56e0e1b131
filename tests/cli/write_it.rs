//! The lesson `write-it`, followed as a learner would: `debug` must say what the lesson promises.

use crate::learner::{Learner, assert_says, edited};

const LESSON: &str = include_str!("../../assets/lessons/9-write-it.toml");

/// The code that a stop shows. They count from 1.
fn code(stop: usize) -> String {
    let lesson: toml::Table = LESSON.parse().unwrap();
    lesson["stop"][stop - 1]["pre"].as_str().unwrap().to_owned()
}

#[test]
fn each_stage_gets_the_verdict_that_the_lesson_announces() {
    let first = code(1);
    let first_solve = first
        .split("\n\n")
        .find(|part| part.starts_with("def solve"));
    let with = |functions: &[usize]| {
        let functions: Vec<_> = functions.iter().map(|&stop| code(stop)).collect();
        edited(&first, first_solve.unwrap(), &functions.join("\n\n"))
    };
    let whole = with(&[8, 6]);
    let stages = [
        (first.clone(), "unsure", "calls itself"),
        (
            with(&[3]),
            "wrong",
            "on (1, 0), although the queen on (0, 0)",
        ),
        (
            with(&[5, 6]),
            "wrong",
            "on (1, 1), although the queen on (0, 0)",
        ),
        (whole.clone(), "right", "finds 2 solutions"),
        (
            edited(&whole, "queens.pop()", ""),
            "wrong",
            "(2, 1) is free",
        ),
        (
            edited(&whole, "queens.pop()", ""),
            "wrong",
            "the queen that left (1, 2)",
        ),
        (
            edited(&whole, "N = 4", "N = 8"),
            "right",
            "finds 92 solutions",
        ),
    ];
    let Some(learner) = Learner::with("mine.py", "") else {
        return;
    };
    assert_eq!(code(2), "queens debug mine.py");
    for (text, verdict, words) in stages {
        learner.save(text);
        assert_says(&learner.report(""), verdict, words);
    }
}
