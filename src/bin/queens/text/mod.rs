//! Everything that a person reads: messages in both languages, narration, code listings and lessons.

mod catalogue;
pub mod command_line;
pub mod costs;
pub mod lesson;
pub mod listing;
mod names;
pub mod narration;
pub mod numbers;
pub mod reasons;
pub mod searches;
pub mod wrap;

pub(crate) use catalogue::msg;
pub use catalogue::{Lang, Message};
pub use names::{Labels, Named, Pane};

/// Users' text with nothing left in it that a terminal would act on, or that would reorder what is shown.
pub fn printable(text: &str) -> String {
    let acts = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
    };
    text.chars()
        .map(|c| {
            if c == '\t' {
                ' '
            } else if acts(c) {
                '\u{fffd}'
            } else {
                c
            }
        })
        .collect()
}

/// The ASCII form of a full-width letter, digit or sign, as Chinese input methods type them.
pub fn half_width(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '\u{3000}' => ' ',
        '【' | '「' => '[',
        '】' | '」' => ']',
        '。' => '.',
        '、' => ',',
        _ => c,
    }
}

/// A path as one word of a shell command, which no shell expands and no program takes for an option.
pub fn shell_word(path: &std::path::Path) -> String {
    let text = printable(&path.to_string_lossy());
    let text = if text.starts_with('-') {
        format!("./{text}")
    } else {
        text
    };
    shlex::try_quote(&text).map(Into::into).unwrap_or_default()
}
