//! Users' text made harmless and plain.

/// Users' text with nothing left in it that a terminal would act on, or that would reorder what is
/// shown.
pub fn printable(text: &str) -> String {
    let defuse = |c: char| match c {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(defuse).collect()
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

pub fn narrowed(text: &str) -> String {
    text.chars().map(half_width).collect()
}

/// The name by which options and files refer to a choice, as strum derives it.
pub fn name_of(choice: impl Into<&'static str>) -> &'static str {
    choice.into()
}

/// At most this many characters, and `…` for the rest.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// As much of a user's text as a message quotes.
pub fn excerpt(text: &str) -> String {
    const LONGEST_QUOTE: usize = 120;
    shortened(text, LONGEST_QUOTE)
}
