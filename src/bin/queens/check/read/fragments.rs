//! Cutting text into lines and innermost lists, which makes every language's nesting look alike.

use crate::text::half_width;

/// A list that is wrapped over lines ends within this many bytes. A stray bracket then joins nothing.
const LONGEST_WRAPPED: usize = 2000;
/// A longer line is cut, as reading a fragment takes many times its size in memory.
const LONGEST_FRAGMENT: usize = 4 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Fragment<'a> {
    pub text: &'a str,
    pub line: usize,
    /// The line ends and closing brackets before it. Boards lie further apart by this measure than their rows do.
    pub position: usize,
}

impl Fragment<'_> {
    pub fn is_empty_list(&self) -> bool {
        self.text.is_empty()
    }
}

/// Drops colour codes and what does not show, and makes full-width signs and vertical rules plain.
pub fn normalize(text: String) -> String {
    let text = if text.contains('(') {
        unwrap_items(&text)
    } else {
        text
    };
    if text.is_ascii() && !text.contains('\u{1b}') {
        return text;
    }
    let (mut plain, mut chars) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(c) = chars.next() {
        match c {
            '\u{1b}' if chars.next_if_eq(&'[').is_some() => {
                while chars.next().is_some_and(|c| c.is_ascii_digit() || c == ';') {}
            }
            '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}' => {}
            '│' | '┃' | '║' => plain.push('|'),
            '‘' | '’' | '“' | '”' => plain.push('"'),
            '−' => plain.push('-'),
            _ => plain.push(half_width(c)),
        }
    }
    plain
}

/// Takes the name of its type off each item of a list: `[np.int64(1), Some(3)]` becomes `[1, 3]`.
fn unwrap_items(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut parts = text.split('(');
    let mut previous = parts.next().unwrap_or_default();
    for part in parts {
        let before_name = previous
            .trim_end_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '_'));
        let is_named = previous[before_name.len()..].starts_with(|c: char| c.is_ascii_alphabetic());
        let item = part.split_once(')').filter(|(item, rest)| {
            !item.contains([',', ' ', '\n']) && rest.starts_with([',', ']', ')'])
        });
        match item.filter(|_| is_named) {
            Some((item, rest)) => {
                plain.extend([before_name, item]);
                previous = rest;
            }
            None => {
                plain.extend([previous, "("]);
                previous = part;
            }
        }
    }
    plain + previous
}

pub fn fragments(text: &str) -> impl Iterator<Item = Fragment<'_>> {
    let (bytes, mut start, mut line, mut position) = (text.as_bytes(), 0, 1, 0);
    std::iter::from_fn(move || {
        while start < bytes.len() {
            let opener = start.checked_sub(1).map(|before| bytes[before]);
            let end = next_break(bytes, start, opener);
            let (closer, mut fragment) = (
                bytes.get(end).copied(),
                Fragment {
                    text: &text[start..end],
                    line,
                    position,
                },
            );
            let is_empty_list = opener == Some(b'[') && closer == Some(b']') && start == end;
            let line_ends = usize::from(closer == Some(b'\n'));
            line += line_ends
                + if matches!(opener, Some(b'[' | b'{')) {
                    fragment.text.matches('\n').count()
                } else {
                    0
                };
            position += line_ends + usize::from(matches!(closer, Some(b']' | b'}' | b')')));
            start = end + 1;
            if is_empty_list
                || fragment
                    .text
                    .chars()
                    .any(|c| !c.is_whitespace() && !matches!(c, ',' | ';' | '"' | '\''))
            {
                fragment.line += fragment
                    .text
                    .bytes()
                    .take_while(u8::is_ascii_whitespace)
                    .filter(|&byte| byte == b'\n')
                    .count();
                return Some(fragment);
            }
        }
        None
    })
}

fn next_break(bytes: &[u8], start: usize, opener: Option<u8>) -> usize {
    let is_bracket = |byte: &u8| b"[]{}()".contains(byte);
    if let Some(b'[' | b'{') = opener
        && let Some(length) = bytes[start..]
            .iter()
            .take(LONGEST_WRAPPED)
            .position(is_bracket)
        && matches!(bytes[start + length], b']' | b'}')
    {
        return start + length;
    }
    let mut end = start;
    while let Some(byte) = bytes.get(end) {
        match boxed_sign(&bytes[end..]) {
            Some(length) => end += length,
            None if *byte == b'\n' || is_bracket(byte) => break,
            None if end - start > LONGEST_FRAGMENT && byte.is_ascii() && !byte.is_ascii_digit() => {
                break;
            }
            None => end += 1,
        }
    }
    end
}

/// The length of `[Q]`, `[ ]` or `[10]` at the start: such brackets draw a square or hold an index, and are no list.
fn boxed_sign(bytes: &[u8]) -> Option<usize> {
    let sign = *bytes.strip_prefix(b"[")?.first()?;
    let has_two_digits = bytes.get(1..3)?.iter().all(u8::is_ascii_digit);
    let length = 2 + sign.leading_ones().max(1 + u32::from(has_two_digits)) as usize;
    (bytes.get(length - 1) == Some(&b']') && !b"[]\n".contains(&sign)).then_some(length)
}
