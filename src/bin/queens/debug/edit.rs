//! A change to a few lines of a learner's file. The file itself is never changed.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use super::judge::{Fault, Mistake};
use super::source::{Source, TAB};
use crate::text::printable;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// The number of the first of the old lines.
    pub line: usize,
    pub old: Vec<String>,
    pub new: Vec<String>,
    /// The mistake that it is made for, if it is for one alone.
    pub mends: Option<Mistake>,
}

/// A line of an edit as a reader is shown it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Its number, if it goes. Else it is added.
    pub removed: Option<usize>,
    pub code: String,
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

    /// Without the lines that stay as they are, and without the indentation that all share.
    pub fn differences(&self) -> Vec<Difference> {
        let old = (self.line..).zip(&self.old);
        let old = old.map(|(number, code)| Difference::new(Some(number), code));
        let new = self.new.iter().map(|code| Difference::new(None, code));
        let (old, new): (Vec<_>, Vec<_>) = (old.collect(), new.collect());
        let lacks = |lines: &[Difference], code: &str| lines.iter().all(|it| it.code != code);

        let mut changed = Vec::new();
        changed.extend(old.iter().filter(|it| lacks(&new, &it.code)).cloned());
        changed.extend(new.iter().filter(|it| lacks(&old, &it.code)).cloned());
        // A line that only moves, or is doubled, shows in its surroundings.
        if changed.is_empty() {
            changed = [old, new].concat();
        }
        let shared = changed.iter().map(Difference::indentation).min();
        for difference in &mut changed {
            difference.code.drain(..shared.unwrap_or(0));
        }
        changed
    }

    /// How the new line's indentation compares with the old one's, if nothing else changes.
    pub fn indents(&self) -> Ordering {
        match (&self.old[..], &self.new[..]) {
            ([old], [new]) if old.trim_start() == new.trim_start() => new.len().cmp(&old.len()),
            _ => Ordering::Equal,
        }
    }

    pub fn only_adds(&self) -> bool {
        self.old.iter().all(|old| self.new.contains(old)) && self.new.len() > self.old.len()
    }

    /// Whether what it adds goes before its line, and not after.
    pub fn adds_before(&self) -> bool {
        self.only_adds() && self.old.first() != self.new.first()
    }
}

/// An edit that has been proved knows better than the guess that came with the fault.
pub fn blame(fault: &Fault, edit: Option<&Edit>) -> (Mistake, usize) {
    let Some(edit) = edit else {
        return (fault.mistake, fault.line);
    };
    // A loop outside the search may be another than the test's, such as the one that prints.
    let fits = |it: &Mistake| *it != Mistake::TestEndsEarly || fault.mistake.lets_an_attack_by();
    (edit.mends.filter(fits).unwrap_or(fault.mistake), edit.line)
}

impl Difference {
    fn new(removed: Option<usize>, code: &str) -> Self {
        let code = printable(&code.replace('\t', TAB));
        Self { removed, code }
    }

    fn indentation(&self) -> usize {
        self.code.len() - self.code.trim_start_matches(' ').len()
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.removed {
            Some(number) => write!(f, "{number:>4} - {}", self.code),
            None => write!(f, "     + {}", self.code),
        }
    }
}
