//! Punctuation that a Chinese input method has put into code. Compilers name it badly.

use super::grammar::{Parsed, ancestors};
use crate::text::half_width;

pub struct WideSign {
    pub line: usize,
    pub typed: char,
    pub meant: char,
}

impl Parsed<'_> {
    /// The first that is in neither a comment nor a string.
    pub fn first_wide_sign(&self) -> Option<WideSign> {
        for (start, typed) in self.text.char_indices() {
            let meant = match typed {
                '“' | '”' => '"',
                '‘' | '’' => '\'',
                _ => half_width(typed),
            };
            if meant != typed && self.is_code(start, typed) {
                let line = self.text[..start].matches('\n').count() + 1;
                return Some(WideSign { line, typed, meant });
            }
        }
        None
    }

    fn is_code(&self, start: usize, sign: char) -> bool {
        let end = start + sign.len_utf8();
        let Some(node) = self.root().descendant_for_byte_range(start, end) else {
            return false;
        };
        let mut kinds = ancestors(node).chain([node]).map(|it| it.kind());
        let words = ["comment", "string", "char", "preproc_arg"];
        !kinds.any(|kind| words.iter().any(|word| kind.contains(word)))
    }
}
