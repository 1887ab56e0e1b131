//! Programs that do not end well, and what is left of them.

use crate::learner::{Learner, PLAIN, assert_says, edited, program};

#[test]
fn a_run_that_is_cut_says_why() {
    let cuts = [
        (
            "import threading\nthreading.Event().wait()\n",
            "--timeout 0.5",
            "cut after 0.5 s",
        ),
        (
            "for _ in range(40):\n    print('x' * 1_000_000)\ninput()\n",
            "",
            "16 MB of output",
        ),
        ("n = int(input())\n", "", "Add -n 6"),
        ("input()\ninput()\n", "--input 6", "more input"),
    ];
    for (text, options, reason) in cuts {
        let Some(learner) = Learner::with("mine.py", text) else {
            return;
        };
        assert_says(&learner.report(options), "unsure", reason);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn memory_has_a_limit() {
    let Some(learner) = Learner::with("mine.py", "hoard = bytearray(3 << 30)\n") else {
        return;
    };
    assert_says(&learner.report(""), "unsure", "out of memory");
}

#[test]
fn a_long_search_is_cut_and_not_accused() {
    let Some(learner) = Learner::with("mine.cpp", program("attack_counts.cpp")) else {
        return;
    };
    assert_says(&learner.report("-n 12"), "unsure", "Try a smaller N");
}

/// Its inner loop runs longer in each row, and it never comes to the last.
const TOO_LARGE: &str = "\
#include <stdio.h>
#include <stdlib.h>
int at[24];
void fill(int row) {
    if (row == 24) { puts(\"found\"); return; }
    for (int col = 0; col < 24; col++) {
        int clash = 0;
        for (int up = 0; up < row && !clash; up++)
            if (at[up] == col || abs(at[up] - col) == row - up)
                clash = 1;
        if (!clash) {
            at[row] = col;
            fill(row + 1);
        }
    }
}
int main(void) { fill(0); return 0; }
";

#[test]
fn the_deepest_row_of_a_cut_run_is_not_taken_for_the_last() {
    let Some(learner) = Learner::with("mine.c", TOO_LARGE) else {
        return;
    };
    assert_says(&learner.report(""), "unsure", "Try a smaller N");
}

/// It tests a queen only in the call after, and is stopped in that test for the one on (5, 2).
const CUT_IN_ITS_TEST: &str = "\
def is_sound(queens):
    if queens == [1, 3, 5, 0, 2, 2]:
        while True: print('x' * 1_000_000)
    last = len(queens) - 1
    return all(abs(queens[r] - queens[last]) not in (0, last - r) for r in range(last))

def solve(queens):
    if not is_sound(queens):
        return
    if len(queens) == 6:
        print(queens)
        return
    for col in range(6):
        solve(queens + [col])

solve([])
";

#[test]
fn a_queen_that_was_yet_to_be_tested_when_the_run_was_cut_is_no_fault() {
    let Some(learner) = Learner::with("mine.py", CUT_IN_ITS_TEST) else {
        return;
    };
    assert_says(&learner.report(""), "unsure", "16 MB of output");
}

#[test]
fn a_program_that_prints_at_every_step_is_cut_like_any_other() {
    let chatter = "for number in range(1_500_000):\n    print(end='.')\n";
    let Some(learner) = Learner::with("mine.py", format!("{chatter}{PLAIN}")) else {
        return;
    };
    assert_says(&learner.report(""), "unsure", "lines, calls and returns");
}

#[test]
fn waiting_for_input_is_explained_in_every_language() {
    for name in ["textbook_conio.c", "attack_counts.cpp", "lab4_queens.java"] {
        let Some(learner) = Learner::with(name, program(name)) else {
            continue;
        };
        assert_says(&learner.report(""), "unsure", "waits for input");
    }
}

#[test]
fn endless_recursion_and_an_endless_loop_are_faults() {
    let untested = edited(
        PLAIN,
        "is_safe(row, col):\n            q",
        "True:\n            q",
    );
    let recursion = edited(&untested, "solve(row + 1)", "solve(row)");
    let programs = [
        ("mine.py", recursion),
        ("mine.c", program("while_columns.c")),
    ];
    for ((name, text), kind) in programs
        .into_iter()
        .zip(["endless-recursion", "endless-loop"])
    {
        let Some(learner) = Learner::with(name, text) else {
            continue;
        };
        let report = learner.report("");
        assert_eq!(report["fault"]["kind"], kind, "{report}");
    }
}

#[test]
fn the_programs_text_stays_text() {
    let crash = "raise ValueError('\\x1b]0;title\\x07')  # \x1b[2J";
    let Some(learner) = Learner::with("mine.py", edited(PLAIN, "print(queens)", crash)) else {
        return;
    };
    let crashed = learner.debug("");
    learner.save("print(\x1b[2J\n");
    let unbuilt = learner.debug("");
    assert_eq!((crashed.status, unbuilt.status), (1, 2));
    assert!(crashed.out.contains("title"), "{}", crashed.out);
    for text in [crashed.out, unbuilt.error] {
        assert!(!text.contains(['\x1b', '\x07']), "{text:?}");
    }
}

#[test]
fn files_that_the_program_writes_are_removed() {
    let writing = "import tempfile\nopen('answers.txt', 'w').write('4')\ntempfile.mkstemp()\n";
    let Some(learner) = Learner::with("mine.py", format!("{writing}{PLAIN}")) else {
        return;
    };
    assert_says(&learner.report(""), "right", "4 solutions");
}
