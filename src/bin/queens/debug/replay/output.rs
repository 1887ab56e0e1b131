//! What the program has printed up to a moment.

use super::film::Film;
use crate::debug::source::TAB;
use crate::text::printable;

/// A line of output, made harmless.
#[derive(Clone, Debug, Default)]
pub struct OutputLine {
    pub earlier: String,
    /// What this moment's step has added.
    pub fresh: String,
}

impl Film {
    /// The last lines.
    pub fn output(&self, number: usize, most_lines: usize) -> Vec<OutputLine> {
        let Some(step) = self.at(number).step else {
            return Vec::new();
        };
        let all = self.trace().output_tail(0..=step, most_lines);
        let fresh = self.trace().output_tail(step..=step, most_lines);
        let earlier = all.strip_suffix(&fresh).filter(|_| number < self.last);
        let mut earlier_left = earlier.map_or(all.len(), str::len);
        let shown = |text: &str| printable(&text.trim_end_matches('\n').replace('\t', TAB));
        let mut lines = Vec::new();
        for line in all.split_inclusive('\n') {
            let (earlier, fresh) = line.split_at(earlier_left.min(line.len()));
            earlier_left -= earlier.len();
            lines.push(OutputLine {
                earlier: shown(earlier),
                fresh: shown(fresh),
            });
        }
        lines
    }
}
