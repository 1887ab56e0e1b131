//! Changes to a text that are all given in terms of the original.

use std::ops::Range;

use tree_sitter::Node;

/// Those at one place take effect in the order in which they are made.
#[derive(Default)]
pub struct Patches(Vec<(Range<usize>, String)>);

impl Patches {
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.splice(at..at, text);
    }

    pub fn before(&mut self, node: Node<'_>, text: impl Into<String>) {
        self.insert(node.start_byte(), text);
    }

    pub fn after(&mut self, node: Node<'_>, text: impl Into<String>) {
        self.insert(node.end_byte(), text);
    }

    pub fn replace(&mut self, node: Node<'_>, text: impl Into<String>) {
        self.splice(node.byte_range(), text);
    }

    pub fn splice(&mut self, bytes: Range<usize>, text: impl Into<String>) {
        self.0.push((bytes, text.into()));
    }

    pub fn apply(mut self, original: &str) -> String {
        self.0.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let mut result = String::new();
        let mut done = 0;
        for (bytes, text) in self.0 {
            result += original.get(done..bytes.start).unwrap_or_default();
            result += &text;
            done = done.max(bytes.end);
        }
        result + &original[done..]
    }
}
