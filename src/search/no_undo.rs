//! What it takes to step back through a program that never clears a flag.
//!
//! Its flags depend on the past, which the stack does not tell. So its placements are kept. Each
//! uses up a choice for good, so there are N of them at most.

use super::frame::{Event, Frame};

/// The place steps so far, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Leftovers {
    placements: Vec<Frame>,
}

impl Leftovers {
    pub fn apply(&mut self, frame: Frame) {
        if let Event::Place(_) = frame.event {
            self.placements.push(frame);
        }
    }

    pub fn undo(&mut self, frame: Frame) {
        if let Event::Place(_) = frame.event {
            self.placements.pop();
        }
    }

    /// The latest choice on which the open frame of this depth has placed a queen.
    pub fn last_placed_at(&self, depth: usize) -> Option<usize> {
        let latest = self.placements.iter().rfind(|frame| frame.depth <= depth)?;
        // A shallower placement led to this frame, so what came before it was another frame's.
        if latest.depth < depth {
            return None;
        }
        latest.event.choice()
    }
}
