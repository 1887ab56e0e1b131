//! A lesson's sentences.

use toml::Value;
use unicode_width::UnicodeWidthStr;

use crate::text::{Lang, printable};

/// A paragraph takes at least a line of the screen, which counts as this many columns.
const COLUMNS_OF_A_BREAK: usize = 60;
/// From here on, scripts put no spaces between words.
const FIRST_CHINESE: char = '\u{2e80}';

/// Text in one language or both. One language serves for the other.
#[derive(Clone, Debug)]
pub struct Text {
    en: String,
    zh: String,
}

impl Text {
    /// From a string, a number, or a table of those with `en`, `zh` or both.
    pub(super) fn of(value: &Value) -> Option<Self> {
        Self::read(value, reflow)
    }

    /// The same, with its lines and their spaces kept.
    pub(super) fn preformatted(value: &Value) -> Option<Self> {
        Self::read(value, keep_lines)
    }

    fn read(value: &Value, tidy: fn(&str) -> String) -> Option<Self> {
        let flat = |value: &Value| match value {
            Value::String(text) => Some(tidy(text)),
            Value::Integer(number) => Some(number.to_string()),
            _ => None,
        };
        let Value::Table(table) = value else {
            let text = flat(value)?;
            return Self::of_either(Some(text), None);
        };
        let (mut en, mut zh) = (None, None);
        for (lang, value) in table {
            let text = flat(value)?;
            match lang.as_str() {
                "en" => en = Some(text),
                "zh" => zh = Some(text),
                _ => return None,
            }
        }
        Self::of_either(en, zh)
    }

    fn of_either(en: Option<String>, zh: Option<String>) -> Option<Self> {
        let en = en.or(zh.clone())?;
        let zh = zh.unwrap_or(en.clone());
        Some(Self { en, zh })
    }

    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Zh => &self.zh,
        }
    }

    /// Its widest line, and its number of lines, in the language that has more.
    pub(super) fn extent(&self) -> (usize, usize) {
        let widths = self.en.lines().chain(self.zh.lines()).map(str::width);
        let lines = self.en.lines().count().max(self.zh.lines().count());
        (widths.max().unwrap_or(0), lines)
    }

    /// The room that it takes, in the language that takes more.
    pub(super) fn columns(&self) -> usize {
        let columns = |text: &str| {
            let letters: usize = text.lines().map(str::width).sum();
            letters + COLUMNS_OF_A_BREAK * text.matches('\n').count()
        };
        columns(&self.en).max(columns(&self.zh))
    }
}

fn keep_lines(text: &str) -> String {
    let tidy = |line: &str| printable(&line.trim_end().replace('\t', "    "));
    let lines = text.trim_end().lines().map(tidy);
    let lines: Vec<String> = lines.skip_while(String::is_empty).collect();
    lines.join("\n")
}

/// Joins the lines of each paragraph, as the screen breaks them anew. An empty line starts one.
fn reflow(text: &str) -> String {
    let mut flowed = String::new();
    let mut is_after_gap = false;
    for line in text.trim().lines() {
        let line = printable(line.trim());
        if let (Some(last), Some(first)) = (flowed.chars().last(), line.chars().next()) {
            if is_after_gap {
                flowed.push('\n');
            } else if needs_space(last, first) {
                flowed.push(' ');
            }
        }
        is_after_gap = line.is_empty();
        flowed += &line;
    }
    flowed
}

fn needs_space(last: char, first: char) -> bool {
    let brings_its_own = "。，：；？！、）".contains(last);
    !brings_its_own && (last < FIRST_CHINESE || first < FIRST_CHINESE)
}
