//! What can be read off a stepper.

use super::frame::{Counters, Event, Frame};
use super::rules::Search;
use super::stepper::Stepper;
use crate::board::Square;

impl Stepper {
    /// The search that this is a moment of.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The call stack, from the first call to the running one. It is empty at step 0.
    pub fn frames(&self) -> &[Frame] {
        &self.stack
    }

    /// The frame that took the latest step.
    pub fn running(&self) -> Option<Frame> {
        self.stack.last().copied()
    }

    /// The steps taken so far.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The `queens` array: the choice of each queen on the board, by depth.
    pub fn queens(&self) -> Vec<usize> {
        self.choices().collect()
    }

    /// The square that the latest step rejected, placed a queen on or took one from.
    pub fn square(&self) -> Option<Square> {
        let frame = self.running()?;
        let choice = frame.event.choice()?;
        Some(self.search.square(frame.depth, choice))
    }

    /// Whether the first call has returned.
    pub fn is_finished(&self) -> bool {
        matches!(self.stack[..], [first] if first.event == Event::Return)
    }

    pub(super) fn choices(&self) -> impl Iterator<Item = usize> {
        self.stack.iter().filter_map(|frame| match frame.event {
            Event::Place(choice) => Some(choice),
            _ => None,
        })
    }
}
