//! The mistakes that learners make, each put into a right program.

use std::process::Command;

use serde_json::Value;

use crate::learner::{Learner, PLAIN, assert_says, edited, program};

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
        "test-ends-early",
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
        13,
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
        assert_blames(&report, kind, line);
        learner.save(mended(&spoiled, &report["fault"]));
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

const FLAGS: &str = "\
n = 6
pos = [0] * n
cols = [False] * n
sums = [False] * (2 * n)
gaps = [False] * (2 * n)
found = []

def solve(row):
    if row == n:
        found.append(pos[:])
        return
    for col in range(n):
        gap = row - col
        if not (cols[col] or sums[row + col] or gaps[gap]):
            pos[row] = col
            cols[col], sums[row + col], gaps[gap] = True, True, True
            solve(row + 1)
            cols[col], sums[row + col], gaps[gap] = False, False, False

solve(0)
print(found)
";

#[test]
fn the_mistakes_of_a_program_with_flags_are_named_too() {
    let Some(learner) = Learner::with("mine.py", FLAGS) else {
        return;
    };
    assert_says(&learner.report(""), "right", "Its output agrees");
    let undo = "            cols[col], sums[row + col], gaps[gap] = False, False, False\n";
    let mistakes = [
        (undo, "", "not-undone", 17),
        ("= row - col", "= abs(row - col)", "shared-flag", 13),
        (
            "gaps = [False] * (2 * n)",
            "gaps = [False] * n",
            "shared-flag",
            5,
        ),
        ("pos[:]", "pos", "not-copied", 10),
    ];
    for (old, new, kind, line) in mistakes {
        learner.save(edited(FLAGS, old, new));
        assert_blames(&learner.report(""), kind, line);
    }
}

#[track_caller]
fn assert_blames(report: &Value, kind: &str, line: u64) {
    let fault = &report["fault"];
    assert!(
        fault["kind"] == kind && fault["line"] == line,
        "not {kind} on {line}: {report}"
    );
}

#[test]
fn a_test_of_the_row_before_alone_is_named() {
    let nearest = "(r == row - 1 and abs(queens[r] - col) == 1)";
    let spoiled = edited(PLAIN, "abs(queens[r] - col) == row - r", nearest);
    let Some(learner) = Learner::with("mine.py", edited(&spoiled, "n = 6", "n = 5")) else {
        return;
    };
    assert_eq!(learner.report("")["fault"]["kind"], "nearest-only");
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
fn slips_of_a_language_get_their_edit() {
    let cleared = edited(
        &program("char_board.py"),
        "return True\n    return False",
        "return True\n            board[r][c] = '.'\n    return False",
    );
    let both = edited(
        &program("pair_list.cpp"),
        "q.first - r == q.second - c",
        "r - q.first == abs(q.second - c)",
    );
    let slips = [
        (
            "rows.py",
            &cleared,
            "[['.' for j in range(n)] for i in range(n)]",
            "[['.'] * n] * n",
            2,
        ),
        (
            "deaf.py",
            &cleared,
            "if solve(r + 1):\n                return True",
            "solve(r + 1)",
            19,
        ),
        (
            "stray.cpp",
            &both,
            "if (canPut(r, c))",
            "if (canPut(r, c));",
            27,
        ),
    ];
    for (name, right, old, new, line) in slips {
        let Some(learner) = Learner::with(name, edited(right, old, new)) else {
            continue;
        };
        let fault = &learner.report("")["fault"];
        assert!(
            fault["line"] == line && fault["edit"].is_object(),
            "{name}: {fault}"
        );
    }
}

#[test]
fn solutions_and_a_denial_of_them_are_not_vouched_for() {
    let denying = edited(
        PLAIN,
        "\nsolve(0)",
        "\nif not solve(0):\n    print('No solution')",
    );
    let Some(learner) = Learner::with("mine.py", denying) else {
        return;
    };
    assert_says(&learner.report(""), "unsure", "saying that there are none");
}

#[test]
fn a_name_for_another_gets_its_edit() {
    let slips = [
        (PLAIN, "== row - r", "== row - row", 6),
        (PLAIN, "if is_safe(row, col)", "if is_safe(col, col)", 15),
        (FLAGS, "pos[row] = col", "pos[row] = row", 15),
    ];
    for (text, old, new, line) in slips {
        let spoiled = edited(text, old, new);
        let Some(learner) = Learner::with("mine.py", &spoiled) else {
            return;
        };
        let fault = &learner.report("")["fault"];
        assert_eq!(fault["line"], line, "{fault}");
        assert_eq!(mended(&spoiled, fault), text.trim_end());
    }
}

#[test]
fn a_queen_that_is_never_written_down_gets_her_line() {
    let Some(learner) = Learner::with("mine.py", edited(FLAGS, "            pos[row] = col\n", ""))
    else {
        return;
    };
    let report = learner.report("");
    assert!(
        report["fault"]["edit"]["new"]
            .to_string()
            .contains("pos[row] = col"),
        "{report}"
    );
}

#[test]
fn a_crash_is_not_blamed_on_the_generator_that_it_closes() {
    let yielding = edited(PLAIN, "print(queens)", "yield queens");
    let yielding = edited(&yielding, "solve(row + 1)", "yield from solve(row + 1)");
    let text = edited(
        &yielding,
        "solve(0)",
        "for board in solve(0):\n    print(1 // 0)",
    );
    let Some(learner) = Learner::with("mine.py", text) else {
        return;
    };
    assert_says(&learner.report(""), "wrong", "Line 21 crashes");
}

const CONTEST: &str = "\
#include <iostream>
#define each(i, a, b) for (int i = (a); i < (b); i++)
#define FAST std::ios::sync_with_stdio(false); std::cin.tie(0);
int at[6];
bool fits(int row, int col) {
    each(up, 0, row) if (at[up] == col || abs(at[up] - col) == row - up) return false;
    return true;
}
void solve(int row) {
    if (row == 6) {
        each(k, 0, 6) std::cout << at[k] << ' ';
        std::cout << std::endl;
        return;
    }
    each(col, 0, 6)
        if (fits(row, col)) {
            at[row] = col;
            solve(row + 1);
        }
}
void solve() { solve(0); }
int main() {
    FAST
    solve();
}
";

#[test]
fn loops_in_macros_and_two_functions_of_one_name_are_followed() {
    let Some(learner) = Learner::with("mine.cpp", CONTEST) else {
        return;
    };
    let report = learner.report("");
    assert_says(&report, "right", "4 solutions");
    assert_eq!(report["placed"], 152);

    let spoiled = edited(CONTEST, "each(col, 0, 6)", "each(col, 1, 6)");
    learner.save(&spoiled);
    let report = learner.report("");
    assert_blames(&report, "loop-bounds", 15);
    assert_eq!(mended(&spoiled, &report["fault"]), CONTEST.trim_end());
}

#[test]
fn a_cell_past_the_end_that_is_printed_is_a_fault() {
    let Some(learner) = Learner::with("mine.cpp", edited(CONTEST, "(k, 0, 6)", "(k, 0, 7)")) else {
        return;
    };
    assert_blames(&learner.report(""), "out-of-range", 11);
}
