//! Line breaking for English and Chinese.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const CLOSING: &str = "，。、；：？！）”’》」,.;:?!)";
const OPENING: &str = "（“‘《「(";

/// Breaks `text` into lines of at most `width` columns: at spaces and around Chinese characters, but never before a
/// closing mark, inside a formula, or inside a short bracket such as `(1, 2)`.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut line = String::new();
        for word in words(paragraph) {
            if !line.is_empty() && line.width() + word.trim_end().width() > width {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            for c in word.chars() {
                if c != ' ' && !line.is_empty() && line.width() + c.width().unwrap_or(0) > width {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(c);
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// The pieces between which a line may break, each with its trailing spaces.
fn words(text: &str) -> Vec<&str> {
    let is_wide = |c: char| c.width() == Some(2);
    let (mut words, mut start, mut bracket_end) = (Vec::new(), 0, 0);
    for ((index, next), previous) in text.char_indices().skip(1).zip(text.chars()) {
        if previous == '(' {
            bracket_end = text[index..]
                .bytes()
                .take(7)
                .position(|byte| byte == b')')
                .map_or(0, |length| index + length);
        }
        let is_operator = |word: Option<&str>| matches!(word, Some("=" | "==" | "+" | "−"));
        let splits_formula = || {
            is_operator(text[..index].split_whitespace().next_back())
                || is_operator(text[index..].split(' ').next())
        };
        let may_break = previous == ' ' && !splits_formula() || is_wide(previous) || is_wide(next);
        if may_break
            && next != ' '
            && index > bracket_end
            && !CLOSING.contains(next)
            && !OPENING.contains(previous)
        {
            words.push(&text[start..index]);
            start = index;
        }
    }
    words.push(&text[start..]);
    words
}

/// `text` followed by spaces up to `width` columns.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Rows of cells as aligned lines: the first column to the left, the others to the right.
pub fn table(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.width())
            .max()
            .unwrap_or(0)
    };
    let align = |(column, cell): (usize, &String)| match column {
        0 => pad(cell, width(0)),
        _ => format!("  {}{cell}", " ".repeat(width(column) - cell.width())),
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(align).collect())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_stay_whole_and_long_words_are_cut() {
        assert_eq!(
            wrap("a queen at (1, 2) attacks", 14),
            ["a queen at", "(1, 2) attacks"]
        );
        assert_eq!(
            wrap("so |5 − 1| = 4 holds", 13),
            ["so", "|5 − 1| = 4", "holds"]
        );
        assert_eq!(wrap("backtracking", 5), ["backt", "racki", "ng"]);
    }

    #[test]
    fn chinese_fills_its_lines_and_never_starts_one_with_a_comma() {
        assert_eq!(
            wrap("每行一个皇后，所以一个数组就够了。", 12),
            ["每行一个皇", "后，所以一个", "数组就够了。"]
        );
    }
}
