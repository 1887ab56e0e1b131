//! The many ways in which programs print the same board.

use proptest::prelude::*;
use proptest::sample::select;

/// Something around a list, and something between its items.
#[derive(Clone, Copy, Debug)]
pub struct List {
    open: &'static str,
    between: &'static str,
    close: &'static str,
}

const fn list(open: &'static str, between: &'static str, close: &'static str) -> List {
    List {
        open,
        between,
        close,
    }
}

impl List {
    fn write(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        format!("{}{}{}", self.open, items.join(self.between), self.close)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Signs {
    queen: &'static str,
    blank: &'static str,
}

const fn signs(queen: &'static str, blank: &'static str) -> Signs {
    Signs { queen, blank }
}

impl Signs {
    fn row(self, n: usize, at: usize) -> Vec<&'static str> {
        let mut row = vec![self.blank; n];
        row[at] = self.queen;
        row
    }
}

#[derive(Clone, Debug)]
pub enum Style {
    Numbers { base: usize, all: List },
    Pairs { base: usize, pair: List, all: List },
    Grid { signs: Signs, row: List, all: List },
}

impl Style {
    pub fn write(&self, queens: &[usize]) -> String {
        let squares = queens.iter().copied().enumerate();
        match *self {
            Style::Numbers { base, all } => all.write(queens.iter().map(|col| col + base)),
            Style::Pairs { base, pair, all } => {
                all.write(squares.map(|(row, col)| pair.write([row + base, col + base])))
            }
            Style::Grid { signs, row, all } => all.write(squares.map(|(index, col)| {
                let text = row.write(signs.row(queens.len(), col));
                text.replace('@', &index.to_string())
            })),
        }
    }
}

const BRACKETS: List = list("[", ", ", "]");

const NUMBER_LISTS: &[List] = &[
    list("", " ", ""),
    list("", ",", ""),
    list("", "\t", " "),
    BRACKETS,
    list("{", ",", "}"),
    list("(", ", ", ")"),
    list("", "-", ""),
    list("", " -> ", ""),
    list("", "", ""),
    list("【", "，", "】"),
    list("[\n  ", ",\n  ", "\n]"),
    list("array([", " ", "])"),
];
const PAIRS: &[List] = &[
    list("(", ", ", ")"),
    list("[", ",", "]"),
    list("", ",", ""),
    list("row ", ", column ", ""),
    list("第", "行第", "列"),
];
const PAIR_LISTS: &[List] = &[list("", " ", ""), list("[", "; ", "]"), list("", "\n", "")];
const SIGNS: &[Signs] = &[
    signs("Q", "."),
    signs("1", "0"),
    signs("*", "-"),
    signs("X", "O"),
    signs("♛", "□"),
    signs("#", "_"),
    signs("后", "口"),
    signs("\u{1b}[31mQ\u{1b}[0m", "·"),
    signs("👑", "⬜\u{fe0f}"),
];
/// `@` stands for the row's number.
const ROWS: &[List] = &[
    list("", "", ""),
    list("", " ", " "),
    list("|", "|", "|"),
    list("│ ", " │ ", " │"),
    BRACKETS,
    list("\"", "", "\""),
    list("['", "', '", "']"),
    list("[", "][", "]"),
    list("@ | ", " ", ""),
];
const ROW_STACKS: &[List] = &[
    list("", "\n", ""),
    list("", "\n\n", "\n"),
    list("+===+\n", "\n+===+\n", "\n+===+"),
];
const LISTED_ROWS: &[List] = &[list("\"", "", "\""), list("", "", ""), BRACKETS];

pub fn any_style() -> impl Strategy<Value = Style> {
    let bases = || 0..=1usize;
    let grid = |signs, row, all| Style::Grid { signs, row, all };

    let numbers =
        (bases(), select(NUMBER_LISTS)).prop_map(|(base, all)| Style::Numbers { base, all });
    let pairs = (bases(), select(PAIRS), select(PAIR_LISTS))
        .prop_map(|(base, pair, all)| Style::Pairs { base, pair, all });
    let drawn = (select(SIGNS), select(ROWS), select(ROW_STACKS))
        .prop_map(move |(signs, row, all)| grid(signs, row, all));
    let listed = (select(SIGNS), select(LISTED_ROWS))
        .prop_map(move |(signs, row)| grid(signs, row, BRACKETS));
    let boxed =
        select(ROW_STACKS).prop_map(move |all| grid(signs("Q", " "), list("| ", " | ", " |"), all));
    let booleans =
        select(ROW_STACKS).prop_map(move |all| grid(signs("True", "False"), BRACKETS, all));
    prop_oneof![numbers, pairs, drawn, listed, boxed, booleans]
}

/// What a program prints around its boards. `@` stands for a board's number, and `%` for the total.
#[derive(Clone, Debug)]
pub struct Prose {
    prompt: &'static str,
    heading: &'static str,
    ending: &'static str,
}

impl Prose {
    pub fn around(&self, boards: &[Vec<usize>], style: &Style) -> String {
        let mut text = self.prompt.to_owned();
        for (number, queens) in (1..).zip(boards) {
            text += &self.heading.replace('@', &number.to_string());
            text += &style.write(queens);
            text += "\n";
        }
        text += self.ending;
        text.replace('%', &boards.len().to_string())
    }
}

const PROMPTS: &[&str] = &[
    "",
    "Enter n: ",
    "请输入皇后的个数：",
    "N-Queens solver v1.0\n==========\n",
];
const HEADINGS: &[&str] = &[
    "",
    "\n",
    "Solution @:\n",
    "No. @\n",
    "第@种解法：\n",
    "--- Solution @ of % ---\n",
    "Solution @: ",
];
const ENDINGS: &[&str] = &[
    "",
    "%\n",
    "Total: % solutions\n",
    "共有 % 种解法，用时 0.012 秒\n",
];

pub fn any_prose() -> impl Strategy<Value = Prose> {
    let parts = (select(PROMPTS), select(HEADINGS), select(ENDINGS));
    parts.prop_map(|(prompt, heading, ending)| Prose {
        prompt,
        heading,
        ending,
    })
}
