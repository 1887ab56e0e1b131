//! Slips of the first weeks, for which a likelier explanation would be the wrong one.

use crate::learner::{Learner, PLAIN, edited, program};

const FROM_ONE: &str = "\
n = 6
q = [0] * (n + 1)

def solve(k):
    if k > n:
        print(q[1:])
        return
    for j in range(1, n + 1):
        if all(q[i] != j and abs(q[i] - j) != k - i for i in range(1, k)):
            q[k] = j
            solve(k + 1)

solve(1)
";

fn fault_of(name: &str, text: String) -> Option<serde_json::Value> {
    Some(Learner::with(name, text)?.report("")["fault"].clone())
}

#[test]
fn a_comparison_in_place_of_an_assignment_is_found() {
    let text = edited(FROM_ONE, "q[k] = j", "q[k] == j");
    let Some(fault) = fault_of("mine.py", text) else {
        return;
    };
    assert_eq!(fault["edit"]["new"][0], "            q[k] = j");
}

#[test]
fn a_program_that_counts_from_one_is_mended_so() {
    let cases = [
        (
            "range(1, n + 1)",
            "range(1, n)",
            "    for j in range(1, n + 1):",
        ),
        ("* (n + 1)", "* n", "q = [0] * (n + 1)"),
    ];
    for (right, wrong, mended) in cases {
        let Some(fault) = fault_of("mine.py", edited(FROM_ONE, right, wrong)) else {
            return;
        };
        assert_eq!(fault["edit"]["new"][0], mended);
    }
}

#[test]
fn full_width_punctuation_is_named_but_not_in_a_comment_or_a_string() {
    let python = edited(PLAIN, "print(queens)", "print（queens)");
    let c = edited(&program("console_lab.c"), "&n);", "&n)；");
    let cases = [
        (
            "mine.py",
            format!("s = '解：'  # 注释，\n{python}"),
            "Line 13 has the full-width \"（\"",
        ),
        (
            "mine.c",
            format!("/* 注释，*/\n{c}"),
            "Line 48 has the full-width \"；\"",
        ),
    ];
    for (name, text, cause) in cases {
        let Some(learner) = Learner::with(name, text) else {
            return;
        };
        learner.debug("").is_refused_with(cause);
    }
}
