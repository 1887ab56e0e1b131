use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::Shape;
use super::faults::{Fault, boards_printed};
use super::read::Options;
use super::verdict::{Report, Summary};
use crate::text::{Lang, Message};

fn report(text: &str, options: Options) -> Result<Report, Message> {
    Report::of(text.to_owned(), options, false, |search| {
        Ok(queens::count(search.puzzle()))
    })
}

fn check(text: &str) -> Summary {
    report(text, Options::default())
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
        .summary()
}

/// What a program prints that fills `rows` rows and asks `clashes` about each earlier queen.
fn program(n: usize, rows: usize, clashes: fn(i32, i32, i32, i32) -> bool) -> Vec<Vec<usize>> {
    (0..rows).fold(vec![vec![]], |boards: Vec<Vec<usize>>, row| {
        let is_safe = |queens: &[usize], col: usize| {
            !(0..row).any(|i| clashes(i as i32, queens[i] as i32, row as i32, col as i32))
        };
        boards
            .iter()
            .flat_map(|queens| {
                (0..n)
                    .filter(|&col| is_safe(queens, col))
                    .map(|col| [queens, &[col][..]].concat())
            })
            .collect()
    })
}

fn solutions(n: usize) -> Vec<Vec<usize>> {
    program(n, n, |i, q, row, col| {
        q == col || (q - col).abs() == row - i
    })
}

fn judge(boards: &[Vec<usize>]) -> String {
    boards
        .iter()
        .map(|queens| crate::text::narration::judge_form(queens) + "\n")
        .collect()
}

/// Something around a list, and something between its items.
type List = (&'static str, &'static str, &'static str);

fn list((open, between, close): List, items: impl IntoIterator<Item = String>) -> String {
    format!(
        "{open}{}{close}",
        items.into_iter().collect::<Vec<_>>().join(between)
    )
}

#[derive(Clone, Debug)]
enum Style {
    Numbers(usize, List),
    Pairs(usize, List, List),
    Grid(&'static str, &'static str, List, List),
}

impl Style {
    fn write(&self, queens: &[usize]) -> String {
        match *self {
            Style::Numbers(base, all) => {
                list(all, queens.iter().map(|col| (col + base).to_string()))
            }
            Style::Pairs(base, pair, all) => list(
                all,
                (0..).zip(queens).map(|(row, col)| {
                    list(
                        pair,
                        [row + base, col + base].map(|index| index.to_string()),
                    )
                }),
            ),
            Style::Grid(queen, blank, row, all) => {
                let row = |(index, &at): (usize, &usize)| {
                    list(
                        row,
                        (0..queens.len())
                            .map(|col| if col == at { queen } else { blank }.to_owned()),
                    )
                    .replace('@', &index.to_string())
                };
                list(all, queens.iter().enumerate().map(row))
            }
        }
    }
}

fn style() -> impl Strategy<Value = Style> {
    let numbers = [
        ("", " ", ""),
        ("", ",", ""),
        ("", "\t", " "),
        ("[", ", ", "]"),
        ("{", ",", "}"),
        ("(", ", ", ")"),
        ("", "-", ""),
        ("", " -> ", ""),
        ("", "", ""),
        ("【", "，", "】"),
        ("[\n  ", ",\n  ", "\n]"),
        ("array([", " ", "])"),
    ];
    let pair = [
        ("(", ", ", ")"),
        ("[", ",", "]"),
        ("", ",", ""),
        ("row ", ", column ", ""),
        ("第", "行第", "列"),
    ];
    let pairs = [("", " ", ""), ("[", "; ", "]"), ("", "\n", "")];
    let signs = [
        ("Q", "."),
        ("1", "0"),
        ("*", "-"),
        ("X", "O"),
        ("♛", "□"),
        ("#", "_"),
        ("后", "口"),
        ("\u{1b}[31mQ\u{1b}[0m", "·"),
        ("👑", "⬜\u{fe0f}"),
    ];
    let row = [
        ("", "", ""),
        ("", " ", " "),
        ("|", "|", "|"),
        ("│ ", " │ ", " │"),
        ("[", ", ", "]"),
        ("\"", "", "\""),
        ("['", "', '", "']"),
        ("[", "][", "]"),
        ("@ | ", " ", ""),
    ];
    let rows = [
        ("", "\n", ""),
        ("", "\n\n", "\n"),
        ("+===+\n", "\n+===+\n", "\n+===+"),
    ];
    let listed = [("\"", "", "\""), ("", "", ""), ("[", ", ", "]")];
    prop_oneof![
        (0..2usize, select(numbers.to_vec())).prop_map(|(base, all)| Style::Numbers(base, all)),
        (0..2usize, select(pair.to_vec()), select(pairs.to_vec()))
            .prop_map(|(base, pair, all)| Style::Pairs(base, pair, all)),
        (
            select(signs.to_vec()),
            select(row.to_vec()),
            select(rows.to_vec())
        )
            .prop_map(|((queen, blank), row, all)| Style::Grid(queen, blank, row, all)),
        (select(signs.to_vec()), select(listed.to_vec()))
            .prop_map(|((queen, blank), row)| Style::Grid(queen, blank, row, ("[", ", ", "]"))),
        select(rows.to_vec()).prop_map(|all| Style::Grid("Q", " ", ("| ", " | ", " |"), all)),
        select(rows.to_vec()).prop_map(|all| Style::Grid("True", "False", ("[", ", ", "]"), all)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn solutions_read_back_in_any_style(
        n in 4..8usize,
        style in style(),
        prompt in select(&["", "Enter n: ", "请输入皇后的个数：", "N-Queens solver v1.0\n==========\n"][..]),
        heading in select(&["", "\n", "Solution @:\n", "No. @\n", "第@种解法：\n", "--- Solution @ of % ---\n", "Solution @: "][..]),
        ending in select(&["", "%\n", "Total: % solutions\n", "共有 % 种解法，用时 0.012 秒\n"][..]),
        is_spoilt in any::<bool>(),
    ) {
        let mut boards = solutions(n);
        if is_spoilt {
            boards[1] = (0..n).rev().collect();
        }
        let fill = |template: &str, number: usize| template.replace('@', &number.to_string()).replace('%', &boards.len().to_string());
        let body: String = (1..).zip(&boards).map(|(number, queens)| format!("{}{}\n", fill(heading, number), style.write(queens))).collect();
        let text = format!("{prompt}{body}{}", fill(ending, 0));
        let summary = check(&text);
        let spoilt = usize::from(is_spoilt);
        prop_assert_eq!((summary.n, summary.read, summary.invalid, summary.missing), (n, boards.len(), spoilt, Some(spoilt as u128)), "{:?}\n{}", summary, text);
        prop_assert!(summary.unchecked_lines.is_empty() && summary.other_reading.is_none(), "{:?}\n{}", summary, text);
    }

    #[test]
    fn any_input_gets_a_harmless_answer(
        bytes in prop::collection::vec(any::<u8>(), 0..300),
        boardlike in "[0-9Q. \n,|()\\[\\]\u{1b}é-]{0,200}|([Q.\u{7}]{3,5}\n){1,12}|([0-5] ){3,40}",
        n in prop::option::of(select(&[1, 2, 3, 4, 5, 32][..])),
    ) {
        for text in [String::from_utf8_lossy(&bytes).into_owned(), boardlike] {
            let options = Options { n, ..Options::default() };
            match Report::of(text, options, false, |search| Ok(if search.n() > 9 { u128::MAX } else { queens::count(search.puzzle()) })) {
                Ok(report) => prop_assert!(!report.text(Lang::Zh).contains(|c: char| c.is_control() && c != '\n')),
                Err(error) => prop_assert!(n.is_none() || error.to_string().contains("not text")),
            }
        }
    }
}

#[test]
fn rarer_styles() {
    let texts = [
        "1. 2 4 1 3\n2. 3 1 4 2",
        "1 2 4 1 3\n2 3 1 4 2",
        "2413 3142",
        "2 4 1 3 3 1 4 2 ",
        "Qa2 Qb4 Qc1 Qd3\nQa3 Qb1 Qc4 Qd2",
        "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]\n[Some(2), Some(0), Some(3), Some(1)]",
        "SOLN COLUMN\n #   1 2 3 4\n\n 1   2 4 1 3\n 2   3 1 4 2",
        "Python 3.11.4\n2025/03/04 10:22:01 [1 3 0 2]\n2025-03-04 [2 0 3 1]\nTime: 0:00:00.000123",
        "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--\n----",
        "2 4 1 3; 3 1 4 2",
        "{0: 1, 1: 3, 2: 0, 3: 2}\n{0: 2, 1: 0, 2: 3, 3: 1}",
        "a2 b4 c1 d3\na3 b1 c4 d2",
        "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0\n  0 1 2 3\n0 0 0 1 0\n1 1 0 0 0\n2 0 0 0 1\n3 0 1 0 0",
        "□♛□■\n■□■♛\n♛■□■\n■□♛□\n\n□■♛■\n♛□■□\n□■□♛\n■♛■□",
        "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0\n\n0 0 1 0\n2 0 0 0\n0 0 0 3\n0 4 0 0",
        "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]\n[[0. 0. 1. 0.]\n [1. 0. 0. 0.]\n [0. 0. 0. 1.]\n [0. 1. 0. 0.]]",
        ".Q.....QQ.....Q.\n..Q.Q......Q.Q..",
        "- Q - -\n- - - Q\nQ - - -\n- - Q -\n--------\n- - Q -\nQ - - -\n- - - Q\n- Q - -\n--------",
    ];
    for text in texts {
        let summary = check(text);
        assert!(
            (summary.n, summary.read, summary.ok) == (4, 2, true)
                && summary.unchecked_lines.is_empty(),
            "{summary:?}\n{text}"
        );
    }
    for text in ["1\n1\n", "Q\n", "[[\"Q\"]]", "[0]"] {
        assert!(
            report(
                text,
                Options {
                    n: Some(1),
                    ..Options::default()
                }
            )
            .unwrap()
            .is_ok(),
            "{text}"
        );
    }
}

#[test]
fn indices_of_two_digits_and_prose_beside_tiny_boards() {
    let assignments = |queens: &Vec<usize>| {
        (1..)
            .zip(queens)
            .map(|(row, col)| format!("x[{row}]={} ", col + 1))
            .collect::<String>()
            + "\n"
    };
    assert!(check(&solutions(10).iter().map(assignments).collect::<String>()).ok);
    for text in [
        "Elapsed time is 0.012345 seconds.",
        "Enter n (4-10) ",
        "0:00:00.12",
    ] {
        for n in [2, 3] {
            assert!(
                report(
                    text,
                    Options {
                        n: Some(n),
                        ..Options::default()
                    }
                )
                .unwrap()
                .is_ok(),
                "{text}"
            );
        }
    }
}

#[test]
fn a_damaged_board_is_reported_and_shifts_no_other() {
    let counts = |text: &str| {
        Some(check(text))
            .map(|summary| (summary.read, summary.invalid, summary.missing))
            .unwrap()
    };
    assert_eq!(
        counts(".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..\n"),
        (2, 1, Some(1))
    );
    assert_eq!(
        counts(".Q..\n...Q.\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"),
        (2, 1, Some(1))
    );
    assert_eq!(
        counts("2 4 6 1 3 5\n3 6 2 5 1\n4 1 5 2 6 3\n5 3 1 9 4 2\n"),
        (4, 2, Some(2))
    );
    assert_eq!(
        counts("[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]\n[3, 0, 4]\n"),
        (3, 1, Some(2))
    );
    assert_eq!(counts("246135\n362514\n41526\n"), (3, 1, Some(2)));
    assert_eq!(
        counts("(0,1) (1,3) (2,0)\n(0,2) (1,0) (2,3) (3,1)\n"),
        (2, 1, Some(1))
    );
}

#[test]
fn other_readings_are_named_with_their_options() {
    assert_eq!(
        check(&(judge(&solutions(4)) + &judge(&solutions(6)))).unchecked_lines,
        [1]
    );
    let text = "0 2 4 1 3\n0 3 1 4 2\n";
    assert_eq!(
        (check(text).n, check(text).other_reading.unwrap().as_str()),
        (4, "-n 5 --shape numbers --base 0")
    );
    let settled = report(
        text,
        Options {
            n: Some(5),
            shape: Some(Shape::Numbers),
            base: Some(0),
        },
    );
    assert_eq!(settled.unwrap().summary().missing, Some(8));
    assert_eq!(check("0 2 4 1 3").n, 5);
    let beside = "[2, 4, 1, 0]\n.Q..\n...Q\nQ...\n..Q.\n[3, 1, 4, 0]\n..Q.\nQ...\n...Q\n.Q..\n";
    assert_eq!(check(beside).unchecked_lines, [1]);
    assert_eq!(
        check("1 3 1 2\n").other_reading.unwrap(),
        "-n 4 --shape numbers --base 1"
    );
    let wrong_n = report(
        &judge(&solutions(5)),
        Options {
            n: Some(8),
            ..Options::default()
        },
    )
    .unwrap()
    .summary();
    assert_eq!((wrong_n.read, wrong_n.unchecked_lines), (0, vec![1]));
}

#[test]
fn typical_faults_print_the_published_numbers_of_boards() {
    let table = [
        (Fault::NoDiagonals, [24, 120, 40_320]),
        (Fault::NoDiagonal, [7, 23, 2113]),
        (Fault::NoAntidiagonal, [7, 23, 2113]),
        (Fault::NoColumn, [24, 125, 48_042]),
        (Fault::PreviousRowOnly, [2, 14, 5242]),
        (Fault::NoUndo, [0, 1, 0]),
        (Fault::AbsoluteIndex, [0, 4, 0]),
        (Fault::WrappedIndex, [0, 10, 0]),
    ];
    for (fault, boards) in table {
        assert_eq!(
            [4, 5, 8].map(|n| boards_printed(fault, n)),
            boards,
            "{fault:?}"
        );
    }
}

#[test]
fn faults_are_named_from_the_boards_and_never_guessed() {
    let cases = [
        (
            program(6, 6, |_, q, _, col| q == col),
            &["no-diagonals"][..],
        ),
        (
            program(6, 6, |i, q, row, col| q == col || i + q == row + col),
            &["no-diagonal"],
        ),
        (
            program(6, 6, |i, q, row, col| q == col || i - q == row - col),
            &["no-antidiagonal"],
        ),
        (
            program(6, 6, |i, q, row, col| (q - col).abs() == row - i),
            &["no-column"],
        ),
        (
            program(6, 6, |i, q, row, col| {
                q == col || i + 1 == row && (q - col).abs() == 1
            }),
            &["previous-row-only"],
        ),
        (
            program(5, 5, |i, q, row, col| {
                q == col || i + q == row + col || (i - q).abs() == (row - col).abs()
            }),
            &["absolute-index"],
        ),
        (
            program(7, 7, |i, q, row, col| {
                q == col || i + q == row + col || (i - q - row + col) % 7 == 0
            }),
            &["wrapped-index"],
        ),
        (
            program(8, 7, |i, q, row, col| {
                q == col || (q - col).abs() == row - i
            }),
            &["early-base-case"],
        ),
        (solutions(6)[..1].to_vec(), &["first-only"]),
        (solutions(5)[..1].to_vec(), &["no-undo", "first-only"]),
        ([solutions(6), solutions(6)].concat(), &["twice"]),
        (vec![vec![5, 4, 0, 5, 1, 3]; 4], &["no-copy"]),
        (solutions(8)[..91].to_vec(), &[]),
        (solutions(8)[2..3].to_vec(), &[]),
        (program(6, 6, |_, q, _, col| q == col)[1..].to_vec(), &[]),
    ];
    for (boards, faults) in cases {
        assert_eq!(check(&judge(&boards)).faults, faults);
    }
    assert_eq!(check(&"....\n".repeat(8)).faults, ["no-copy"]);
    assert_eq!(
        check("[[-1, -1, -1, -1], [-1, -1, -1, -1]]").faults,
        ["no-copy"]
    );
    let with_four = |text: &str| {
        report(
            text,
            Options {
                n: Some(4),
                ..Options::default()
            },
        )
        .unwrap()
    };
    assert_eq!(with_four("[[], []]").summary().faults, ["no-copy"]);
    assert!(
        with_four("").summary().faults.is_empty() && with_four("").text(Lang::En).contains("N = 5")
    );
}
