//! The numbers of a fragment, in groups.
//!
//! Within a group all numbers are separated alike. Words end a group, and so does any separator but the fragment's most
//! common one, which sets labels apart (`3: 2 4 1 3`) and also pairs (`0,1 1,3`).

#[derive(Clone, Copy, Debug)]
pub struct Number<'a> {
    pub value: i64,
    pub digits: &'a str,
    /// The text since the previous number, without the spaces around it.
    pub before: &'a str,
}

#[derive(Default)]
pub struct Groups<'a> {
    pub numbers: Vec<Number<'a>>,
    /// The text after the last number.
    pub tail: &'a str,
    separator: &'a str,
}

pub fn has_words(text: &str) -> bool {
    text.chars()
        .any(|c| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
}

impl<'a> Groups<'a> {
    pub fn of(mut text: &'a str) -> Self {
        let mut numbers: Vec<Number<'a>> = Vec::with_capacity(16);
        while let Some(start) = text.bytes().position(|byte| byte.is_ascii_digit()) {
            let length = text[start..].bytes().take_while(u8::is_ascii_digit).count();
            let (gap, digits) = (&text[..start], &text[start..start + length]);
            // In `2-4-1-3` and `2 - 4` the dash separates.
            let signed = gap
                .strip_suffix('-')
                .filter(|rest| numbers.is_empty() || !rest.is_empty());
            let value = digits.parse::<i32>().map_or(i32::MAX.into(), i64::from);
            numbers.push(Number {
                value: if signed.is_some() { -value } else { value },
                digits,
                before: signed.unwrap_or(gap).trim(),
            });
            text = &text[start + length..];
        }
        // The majority vote of Boyer and Moore. Between two that tie, the first wins: it stands inside a pair.
        let (mut separator, mut lead) = ("", 0);
        for number in numbers
            .iter()
            .skip(1)
            .rev()
            .filter(|number| !has_words(number.before))
        {
            separator = if lead == 0 { number.before } else { separator };
            lead += if number.before == separator { 1 } else { -1 };
        }
        Self {
            numbers,
            tail: text,
            separator,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Number<'a>]> {
        self.numbers
            .chunk_by(|_, next| next.before == self.separator)
    }
}
