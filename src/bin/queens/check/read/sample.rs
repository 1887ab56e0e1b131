//! A part of the text that is small enough to be read in many ways.

use super::fragments::Fragment;

/// A sample holds a few boards of the largest size, and takes about a millisecond to read.
const SAMPLE_FRAGMENTS: usize = 3000;
const SAMPLE_BYTES: usize = 100_000;

#[derive(Default)]
pub struct Sample<'a> {
    fragments: Vec<Fragment<'a>>,
    bytes: usize,
}

impl<'a> Sample<'a> {
    pub fn add(&mut self, fragment: Fragment<'a>) {
        let text = shorten(fragment.text, SAMPLE_BYTES);
        self.bytes += text.len();
        self.fragments.push(Fragment { text, ..fragment });
    }

    pub fn is_full(&self) -> bool {
        self.fragments.len() >= SAMPLE_FRAGMENTS || self.bytes >= SAMPLE_BYTES
    }

    pub fn fragments(&self) -> &[Fragment<'a>] {
        &self.fragments
    }

    pub fn clear(&mut self) {
        self.fragments.clear();
        self.bytes = 0;
    }
}

fn shorten(text: &str, most_bytes: usize) -> &str {
    let mut end = text.len().min(most_bytes);
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}
