//! A change to a few lines of a learner's file. The file itself is never changed.

use super::source::Source;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// The number of the first of the old lines.
    pub line: usize,
    pub old: Vec<String>,
    pub new: Vec<String>,
}

/// A line of an edit as a reader is shown it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference<'a> {
    Removed(usize, &'a str),
    Added(&'a str),
}

impl Edit {
    pub fn applied_to(&self, source: &Source) -> Source {
        let mut lines: Vec<&str> = source.text.lines().collect();
        let start = (self.line - 1).min(lines.len());
        let end = (start + self.old.len()).min(lines.len());
        lines.splice(start..end, self.new.iter().map(String::as_str));
        Source {
            text: lines.join("\n") + "\n",
            ..source.clone()
        }
    }

    /// Without the lines that stay as they are.
    pub fn differences(&self) -> Vec<Difference<'_>> {
        let mut all = Vec::new();
        if self.old.len() == self.new.len() {
            for (offset, (old, new)) in self.old.iter().zip(&self.new).enumerate() {
                if old != new {
                    all.extend([
                        Difference::Removed(self.line + offset, old),
                        Difference::Added(new),
                    ]);
                }
            }
            return all;
        }
        let gone = self
            .old
            .iter()
            .enumerate()
            .filter(|(_, old)| !self.new.contains(old));
        all.extend(gone.map(|(offset, old)| Difference::Removed(self.line + offset, old)));
        let come = self.new.iter().filter(|new| !self.old.contains(new));
        all.extend(come.map(|new| Difference::Added(new)));
        all
    }

    pub fn only_adds(&self) -> bool {
        self.old.iter().all(|old| self.new.contains(old)) && self.new.len() > self.old.len()
    }

    /// Whether what it adds goes before its line, and not after.
    pub fn adds_before(&self) -> bool {
        self.only_adds() && self.old.first() != self.new.first()
    }
}
