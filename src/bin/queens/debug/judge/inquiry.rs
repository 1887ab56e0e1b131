//! What the judge has before it.

use std::ops::RangeInclusive;

use crate::debug::outline::Outline;
use crate::debug::reading::{NodeId, Search, Wishes};
use crate::debug::recording::{StepId, Trace};

/// Smaller boards leave too little to go by.
pub const SMALLEST_TELLING_N: usize = 4;

/// All that a verdict rests on.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub trace: &'a Trace,
    pub outline: &'a Outline,
    /// The numbers that the program was given.
    pub input: &'a [usize],
    pub wishes: &'a Wishes,
}

/// One search, as one reading has it.
#[derive(Clone, Copy)]
pub struct Inquiry<'a> {
    pub trace: &'a Trace,
    pub outline: &'a Outline,
    pub search: &'a Search,
}

impl Inquiry<'_> {
    /// Those of the steps that test something.
    pub fn tests(self, steps: RangeInclusive<StepId>) -> impl DoubleEndedIterator<Item = StepId> {
        steps.filter(move |&step| self.outline.tests_at(self.trace, step))
    }

    /// Without a test, the line of the last step.
    pub fn line_of_last_test(self, first: StepId, last: StepId) -> usize {
        let test = self.tests(first..=last).next_back();
        self.trace.line(test.unwrap_or(last))
    }

    /// The line that decides whether the node's board is full.
    pub fn base_case(self, node: NodeId) -> usize {
        let node = &self.search.nodes[node];
        if node.call.is_none() {
            return self.line_of_last_test(node.first.saturating_sub(1), node.first);
        }
        let test = self.tests(node.steps()).next();
        self.trace.line(test.unwrap_or(node.first))
    }
}
