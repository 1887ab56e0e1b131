//! What a program's output says: its boards, its total, and whether it denies that there are any.

use std::collections::{BTreeSet, HashSet};

use crate::check::Board;
use crate::check::read::{self, Options};

const TOTAL_WORDS: [&str; 16] = [
    "solution", "total", "count", "way", "found", "answer", "result", "ans", "sum", "种", "解",
    "方案", "总", "共", "摆法", "个数",
];
/// A line with one of these counts something else.
const OTHER_WORDS: [&str; 24] = [
    "time",
    "sec",
    "ms",
    "elapsed",
    "call",
    "node",
    "step",
    "tries",
    "tried",
    "attempt",
    "unique",
    "fundamental",
    "place",
    "backtrack",
    "visit",
    "check",
    "iteration",
    "compar",
    "时",
    "秒",
    "次",
    "节点",
    "结点",
    "本质",
];
const DENIALS: [&str; 12] = [
    "no solution",
    "not exist",
    "n't exist",
    "impossible",
    "not possible",
    "no answer",
    "unsolvable",
    "not found",
    "无解",
    "没有解",
    "不存在",
    "未找到",
];

/// The choice in each row, from 0.
pub type Solution = Vec<i64>;

#[derive(Debug, Default)]
pub struct Printed {
    /// The boards that are solutions, in order.
    pub solutions: Vec<Solution>,
    pub bad_boards: usize,
    /// Whether it has bad boards in the very form of its solutions.
    pub is_mixed: bool,
    pub has_brackets: bool,
    /// The numbers that could be meant for a total.
    pub totals: Vec<i64>,
    /// Those that can hardly be meant for anything else.
    pub claims: Vec<i64>,
    pub denies: bool,
    /// Whether there is enough of it to be a board.
    pub is_substantial: bool,
}

impl Printed {
    /// `drawn` is all that may hold boards, and `closing` what follows the search. A board in a
    /// form that `check` does not know is still recognised if it is among those `found`.
    pub fn read(drawn: &str, closing: &str, n: usize, found: &[Solution]) -> Self {
        let text = read::normalize(drawn.to_owned());
        let mut printed = Self::default();
        let options = Options {
            n: Some(n),
            ..Options::default()
        };
        if let Some(choice) = read::choose(&text, options) {
            read::read(&text, Some(&choice.reading), &mut |board| {
                printed.add(&board, n)
            });
        }
        printed.is_mixed = printed.bad_boards > 0 && !printed.solutions.is_empty();
        printed.has_brackets = text.contains('[');
        if printed.bad_boards > 0 || printed.solutions.is_empty() {
            let recognised = recognise(&text, n, found);
            if recognised.len() * 2 > found.len() || recognised.len() > printed.bad_boards {
                printed.solutions = recognised;
                printed.bad_boards = 0;
            }
        }
        let lines: Vec<&str> = text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .collect();
        let is_blank_board =
            |rows: &[&str]| rows[0].chars().count() >= n && rows.iter().all(|it| *it == rows[0]);
        if printed.solutions.is_empty() && n >= 4 && lines.windows(n - 1).any(is_blank_board) {
            printed.bad_boards += 1;
        }
        printed.is_substantial =
            lines.len() >= n || lines.iter().any(|it| numbers(it).len() >= n - 1);
        printed.read_words(&read::normalize(closing.to_lowercase()), n);
        printed
    }

    fn add(&mut self, board: &Board, n: usize) {
        if !board.is_solution(n) {
            self.bad_boards += 1;
            return;
        }
        let mut solution = vec![0; n];
        for queen in &board.queens {
            solution[queen.row] = queen.col as i64;
        }
        self.solutions.push(solution);
    }

    fn read_words(&mut self, closing: &str, n: usize) {
        let has_any = |line: &str, words: &[&str]| words.iter().any(|word| line.contains(word));
        self.denies = has_any(closing, &DENIALS) || matches!(closing.trim(), "false" | "[]" | "-1");
        let lines: Vec<&str> = closing
            .lines()
            .map(str::trim)
            .filter(|it| !it.is_empty())
            .collect();
        for (index, line) in lines.iter().enumerate() {
            let mut numbers = numbers(line);
            if numbers.len() > 3 {
                continue;
            }
            let is_heading = index + 1 < lines.len() && !self.solutions.is_empty();
            let is_alone = line.parse::<i64>().is_ok();
            let is_only_number =
                is_alone && lines.iter().filter(|it| it.parse::<i64>().is_ok()).count() == 1;
            let is_worded = has_any(line, &TOTAL_WORDS) && !has_any(line, &OTHER_WORDS);
            // One of the numbers in a sentence may be the size.
            let size = numbers.iter().position(|&it| it == n as i64);
            let names_size = numbers.len() > 1 || has_any(line, &["queen", "皇后", "n =", "n="]);
            if let Some(size) = size.filter(|_| !is_alone && names_size) {
                numbers.remove(size);
            }
            self.totals.extend(&numbers);
            if numbers.len() == 1 && (is_only_number || (is_worded && !is_heading)) {
                self.claims.extend(numbers);
            }
        }
    }

    pub fn distinct(&self) -> usize {
        self.solutions.iter().collect::<BTreeSet<_>>().len()
    }
}

/// The whole numbers in a text. A fraction is none.
fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|sign: char| !sign.is_ascii_digit() && sign != '.');
    words
        .filter_map(|word| word.trim_matches('.').parse().ok())
        .collect()
}

/// Those of the solutions that are somewhere in the text, whichever way round.
fn recognise(text: &str, n: usize, found: &[Solution]) -> Vec<Solution> {
    let mut written: HashSet<Solution> = HashSet::new();
    let digits: Vec<i64> = text
        .chars()
        .filter_map(|it| it.to_digit(10))
        .map(i64::from)
        .collect();
    for sequence in [numbers(text), digits] {
        for stride in 1..=3 {
            for window in sequence.windows((n - 1) * stride + 1) {
                let first = window
                    .iter()
                    .step_by(stride)
                    .min()
                    .filter(|first| **first <= 1);
                written.extend(
                    first.map(|first| window.iter().step_by(stride).map(|it| it - first).collect()),
                );
            }
        }
    }
    for sign in text
        .chars()
        .filter(|it| !it.is_whitespace())
        .collect::<BTreeSet<char>>()
    {
        let place = |line: &str| {
            let mut places = line.chars().enumerate().filter(|&(_, it)| it == sign);
            let (place, _) = places.next()?;
            places.next().is_none().then_some(place)
        };
        let places: Vec<usize> = text.lines().filter_map(place).collect();
        written.extend(places.windows(n).map(ranks));
    }
    let is_written = |solution: &&Solution| turns(solution).iter().any(|it| written.contains(it));
    found.iter().filter(is_written).cloned().collect()
}

/// How many of the others each one is greater than. That is a column, however wide the squares.
fn ranks(places: &[usize]) -> Solution {
    let rank = |own: &usize| places.iter().filter(|other| *other < own).count() as i64;
    places.iter().map(rank).collect()
}

/// As it is, by the other axis, and mirrored.
fn turns(solution: &Solution) -> [Solution; 3] {
    let mut across = vec![0; solution.len()];
    for (index, &choice) in solution.iter().enumerate() {
        across[choice as usize] = index as i64;
    }
    let last = solution.len() as i64 - 1;
    [
        solution.clone(),
        across,
        solution.iter().map(|it| last - it).collect(),
    ]
}
