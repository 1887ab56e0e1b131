//! `--by column`: the same program, with rows and columns exchanged.

use super::text::SourceLine;

/// These are about the square and not about the loop, so they stay.
const ABOUT_THE_SQUARE: [&str; 4] = ["d = row", "a = row", "allowed(row, col)", "safe("];

/// The board keeps its rows first, so each look-up is turned back.
const LOOK_UPS: &[(&str, &str)] = &[
    ("board[col][row]", "board[row][col]"),
    ("board[c][row]", "board[row][c]"),
    ("board[c][r]", "board[r][c]"),
];

pub fn by_column(line: &mut SourceLine) {
    if ABOUT_THE_SQUARE.iter().any(|code| line.code.contains(code)) {
        return;
    }
    let ends_name = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    let mut turned = String::new();
    for piece in line.code.split_inclusive(ends_name) {
        let name = piece.trim_end_matches(ends_name);
        turned += match name {
            "row" => "col",
            "col" => "row",
            "cols" => "rows",
            "r" => "c",
            "c" => "r",
            other => other,
        };
        turned += &piece[name.len()..];
    }
    line.code = turned;
    line.rewrite(LOOK_UPS);
}
