//! Right programs that only look as if they had a mistake.

use crate::learner::{Learner, PLAIN, assert_says, edited, program};

/// The plain program, with the total that this expression gives for its list `found`.
fn counting(n: usize, total: &str) -> String {
    let text = edited(PLAIN, "print(queens)", "found.append(queens[:])");
    edited(&text, "n = 6", &format!("n = {n}\nfound = []")) + &format!("print({total})\n")
}

#[test]
fn a_clever_total_is_no_fault() {
    let half = "col in range(n if row else n // 2)";
    let halved = edited(&counting(6, "2 * len(found)"), "col in range(n)", half);
    let Some(learner) = Learner::with("mine.py", halved) else {
        return;
    };
    assert_says(&learner.report(""), "right", "mirror images");
    // The ten solutions of N = 5 are two, but for turning and mirroring.
    learner.save(counting(5, "len(found) // 5"));
    assert_says(&learner.report(""), "unsure", "could not be matched");
}

#[test]
fn a_call_in_the_else_of_a_loop_belongs_to_the_loop_around_it() {
    let inline = "for r in range(row):
            if queens[r] == col or abs(queens[r] - col) == row - r:
                break
        else:";
    let text = edited(PLAIN, "if is_safe(row, col):", inline);
    let Some(learner) = Learner::with("mine.py", text) else {
        return;
    };
    let report = learner.debug("").out;
    let own = report.lines().find(|line| line.starts_with("mine.py "));
    assert!(own.is_some_and(|it| it.contains(" 894 ")), "{report}");
}

#[test]
fn what_a_right_program_prints_on_its_way_is_not_held_against_it() {
    let growing = edited(&counting(6, "len(found)"), "[:])", "[:]); print(found)");
    let class = edited(
        &program("leetcode_sets.py"),
        "if r == n:",
        "if r == n and not print(board, board):",
    );
    for (name, text) in [("growing.py", growing), ("class.py", class)] {
        let Some(learner) = Learner::with(name, text) else {
            return;
        };
        assert_says(&learner.report("-n 6"), "right", "4 solutions");
    }
}

/// What a right program prints at each solution, and after its search.
const ODD_ANSWERS: [(&str, &str); 7] = [
    ("print('Found one more solution')", ""),
    ("print('-' * 20)", ""),
    ("print([1 << c for c in queens])", ""),
    (
        "[print(('.' * c + 'Q' + '.' * (n - 1 - c) + '\\n') * 2, end='') for c in queens]",
        "",
    ),
    (
        "[print('o' * c + '\\033[31mo\\033[0m' + 'o' * (n - 1 - c)) for c in queens]",
        "",
    ),
    ("pass", "print('The solutions are in out1.txt')"),
    ("pass", "print(10)\nprint([0] * n)"),
];

#[test]
fn an_answer_in_an_odd_form_is_no_fault() {
    for (at_each, at_the_end) in ODD_ANSWERS {
        let text = edited(&edited(PLAIN, "n = 6", "n = 5"), "print(queens)", at_each) + at_the_end;
        let Some(learner) = Learner::with("mine.py", &text) else {
            return;
        };
        assert_ne!(learner.report("")["verdict"], "wrong", "{text}");
    }
}

#[test]
fn a_right_program_is_not_accused_on_a_tiny_board() {
    for (name, n) in [("textbook_conio.c", 1), ("console_lab.c", 2)] {
        let Some(learner) = Learner::with(name, program(name)) else {
            return;
        };
        assert_says(
            &learner.report(&format!("-n {n}")),
            "unsure",
            "Try a larger N",
        );
    }
}
