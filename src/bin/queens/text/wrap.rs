//! Line breaking for English and Chinese.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};
use unicode_width::UnicodeWidthChar;

/// The bytes of `(31, 31)`.
const LONGEST_SQUARE: usize = 8;

/// Breaks `text` into lines of at most `width` columns.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(String::from).collect()
}

/// The pieces between which Unicode lets a line break, with squares, formulas and code kept whole.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut words = Vec::new();
    let mut start = 0;
    // To Unicode a bar is punctuation, which starts no line. In `|Δrow|` it is part of the word.
    let lettered = line.replace('|', "l");
    for (end, _) in unicode_linebreak::linebreaks(&lettered) {
        let (before, after) = line.split_at(end);
        let splits_a_whole = splits_code(before, after)
            || splits_formula(before, after)
            || splits_square(before, after);
        if after.is_empty() || !splits_a_whole {
            words.push(Word::from(&line[start..end]));
            start = end;
        }
    }
    Box::new(words.into_iter())
}

/// Unicode also breaks after the signs in `--no-mouse` and `steps/s`.
fn splits_code(before: &str, after: &str) -> bool {
    let is_wide = |c: char| c.width() == Some(2);
    !before.ends_with(' ') && !before.ends_with(is_wide) && !after.starts_with(is_wide)
}

fn splits_formula(before: &str, after: &str) -> bool {
    let is_operator = |word: Option<&str>| matches!(word, Some("=" | "==" | "+" | "−"));
    let last = before.split_whitespace().next_back();
    let next = after.split(' ').next();
    before.ends_with(' ') && (is_operator(last) || is_operator(next))
}

fn splits_square(before: &str, after: &str) -> bool {
    let (Some((_, opened)), Some((closing, _))) = (before.rsplit_once('('), after.split_once(')'))
    else {
        return false;
    };
    !opened.contains(')') && opened.len() + closing.len() + "()".len() <= LONGEST_SQUARE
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
        assert_eq!(wrap("同斜线：|1| = 1", 10), ["同斜线：", "|1| = 1"]);
    }
}
