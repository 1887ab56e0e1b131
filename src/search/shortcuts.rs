//! Getting to a call, and past it, without its steps. The plain steps never use these.

use super::frame::{Counters, Event};
use super::rules::{Bug, Search};
use super::stepper::Stepper;
use crate::count::choices;

impl Stepper {
    /// The call step at `path`. Its counters do not include the steps that lead there.
    pub(super) fn at_call(search: &Search, path: &[usize]) -> Option<Self> {
        let mut stepper = Self::new(search);
        stepper.call(0);
        for (depth, &choice) in path.iter().enumerate() {
            if search.bug() == Some(Bug::NoUndo) {
                // Earlier calls leave flags behind, so they have to be run.
                stepper.step_until_placed(depth, choice)?;
            } else if choice < search.n() && stepper.flags.is_free(depth, choice) {
                let placing = stepper.set_event(Event::Place(choice));
                stepper.flags.apply(placing);
            } else {
                return None;
            }
            stepper.call(depth + 1);
        }
        Some(stepper)
    }

    /// `None` if the call at this depth returns without placing a queen on this choice.
    fn step_until_placed(&mut self, depth: usize, choice: usize) -> Option<()> {
        loop {
            let frame = self.stack.get(depth)?;
            if frame.event == Event::Place(choice) {
                return Some(());
            }
            self.step()?;
        }
    }

    /// Goes from a call step to its return, or back, given the steps of the whole call.
    pub(super) fn skip(&mut self, whole_call: Counters) {
        let mut inside = whole_call;
        inside.remove_step(Event::Call);
        if self.stack[self.depth()].event == Event::Call {
            self.counters = self.counters.zip(inside, |now, inside| now + inside);
            self.set_event(Event::Return);
        } else {
            self.counters = self.counters.zip(inside, |now, inside| now - inside);
            self.set_event(Event::Call);
        }
    }
}

impl Search {
    /// The choices on which the call at `path` places a queen, in order; `None` if the search makes
    /// no such call.
    pub fn placements(&self, path: &[usize]) -> Option<Vec<usize>> {
        let depth = path.len();
        let mut stepper = Stepper::at_call(self, path)?;
        if self.bug() != Some(Bug::NoUndo) {
            return Some(choices(stepper.flags.free(depth)).collect());
        }
        // Deeper calls leave flags behind, so only running the loop tells what it finds free.
        let mut placed = Vec::new();
        while let Some(frame) = stepper.step() {
            match frame.event {
                Event::Place(choice) if frame.depth == depth => placed.push(choice),
                Event::Return if frame.depth == depth => break,
                _ => {}
            }
        }
        Some(placed)
    }
}
