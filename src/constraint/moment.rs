//! What can be read off a stepper.

use super::domains::Domains;
use super::frame::{Counters, Event, Frame};
use super::rules::{Consequences, Narrowing, Search};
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

    /// The queens on the board, in the order they were placed.
    pub fn queens(&self) -> Vec<Square> {
        let mut queens = Vec::new();
        for frame in &self.stack {
            if let (Some(row), Some(choice)) = (frame.row, frame.event.choice())
                && frame.event != Event::Remove(choice)
            {
                queens.push(self.search.square(row, choice));
            }
        }
        // The frames that placed the others are gone, so their rows are worked out again.
        let mut domains = self.domains_of_call();
        for &choice in self.staying.iter().rev() {
            if let Some(row) = self.search.pick(&domains) {
                queens.push(self.search.square(row, choice));
                domains = self.search.infer(domains, row, choice).left;
            }
        }
        queens
    }

    /// The open rows with their domains, after the latest step.
    pub fn domains(&self) -> Domains {
        let of_call = self.domains_of_call();
        if let Some(narrowing) = self.narrowing() {
            return narrowing.domains;
        }
        match self.running() {
            _ if self.has_stopped() => of_call.open_rows().fold(of_call, Domains::without),
            Some(Frame {
                event: Event::Place(_),
                row: Some(row),
                ..
            }) => of_call.without(row),
            _ => of_call,
        }
    }

    /// What the latest step did, if it was a filter or a revision.
    pub fn narrowing(&self) -> Option<Narrowing> {
        let event = self.running()?.event;
        let index = event.times_narrowed().checked_sub(1)?;
        self.consequences(event.choice()?).steps.get(index).copied()
    }

    /// Whether the first call has returned.
    pub fn is_finished(&self) -> bool {
        matches!(self.stack[..], [first] if first.event == Event::Return)
    }

    /// Whether it has found the one solution that it was looking for.
    pub fn has_stopped(&self) -> bool {
        self.search.stops_at_first() && self.counters.solutions > 0
    }

    fn domains_of_call(&self) -> Domains {
        let running = self.stack.last();
        running.map_or(self.search.start(), |frame| frame.domains)
    }

    /// The choices of the running call, in the order that it tries them.
    pub(super) fn order(&self) -> Vec<usize> {
        self.search.order(&self.domains_of_call())
    }

    /// What follows from a choice of the running call.
    pub(super) fn consequences(&self, choice: usize) -> Consequences {
        let row = self.running().and_then(|frame| frame.row);
        let domains = self.domains_of_call();
        self.search.infer(domains, row.unwrap_or_default(), choice)
    }

    /// The counters of the latest step alone.
    pub(super) fn latest_step(&self) -> Counters {
        let checks = self.narrowing().map_or(0, |narrowing| narrowing.checks);
        let of_step = |frame: Frame| Counters::of_step(frame.event, checks);
        self.running().map(of_step).unwrap_or_default()
    }
}
