//! The recursion, turned into a stack of frames that can be run in either direction.
//!
//! ```text
//! solve(depth):                         Call
//!     if depth == n:                    Solution (or Invalid)
//!     else for choice in 0..n:
//!         if the square is not free:    Reject(choice)
//!         else: put the queen down      Place(choice)
//!               solve(depth + 1)
//!               take the queen back     Remove(choice)
//!                                       Return
//! ```
//!
//! A frame remembers only its latest event. That says what comes next, and also what came before.

use super::flags::Flags;
use super::frame::{Counters, Event, Frame};
use super::rules::Search;

/// A moment of a [`Search`]: the stack of frames after some step. It records no history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stepper {
    pub(super) search: Search,
    pub(super) stack: Vec<Frame>,
    pub(super) flags: Flags,
    pub(super) counters: Counters,
}

impl Stepper {
    /// Step 0, the moment before the first call.
    pub fn new(search: &Search) -> Self {
        Self {
            search: search.clone(),
            stack: Vec::new(),
            flags: Flags::new(search),
            counters: Counters::default(),
        }
    }

    /// Takes one step and returns the frame that took it; `None` once the first call has returned.
    pub fn step(&mut self) -> Option<Frame> {
        let Some(Frame { depth, event }) = self.running() else {
            return Some(self.call(0));
        };
        let next = match event {
            Event::Call if depth == self.search.n() => self.verdict(),
            Event::Solution | Event::Invalid => Event::Return,
            Event::Call => self.loop_from(0),
            Event::Reject(choice) => self.loop_from(choice + 1),
            Event::Place(_) => return Some(self.call(depth + 1)),
            Event::Remove(choice) => self.loop_from(choice + 1),
            Event::Return if depth == 0 => return None,
            Event::Return => {
                // The frame is destroyed, and its caller resumes just after the call.
                self.stack.pop();
                let Event::Place(choice) = self.stack[depth - 1].event else {
                    unreachable!("a frame calls only when it has placed a queen");
                };
                Event::Remove(choice)
            }
        };
        let frame = self.set_event(next);
        self.flags.apply(frame);
        self.counters.add_step(next);
        Some(frame)
    }

    /// Undoes the latest step and returns the frame that had taken it; `None` at step 0.
    pub fn step_back(&mut self) -> Option<Frame> {
        let undone = self.running()?;
        let Frame { depth, event } = undone;
        self.flags.undo(undone);
        self.counters.remove_step(event);
        let previous = match event {
            Event::Call => return self.stack.pop(),
            Event::Solution | Event::Invalid => Event::Call,
            Event::Reject(choice) | Event::Place(choice) => self.loop_before(choice),
            Event::Remove(choice) => {
                // Just before a backtrack, the deeper call was returning.
                self.set_event(Event::Place(choice));
                self.stack.push(Frame::new(depth + 1));
                Event::Return
            }
            Event::Return if depth == self.search.n() => self.verdict(),
            Event::Return => self.loop_before(self.search.n()),
        };
        self.set_event(previous);
        Some(undone)
    }

    pub(super) fn call(&mut self, depth: usize) -> Frame {
        let frame = Frame::new(depth);
        self.stack.push(frame);
        self.counters.add_step(Event::Call);
        frame
    }

    /// What the program makes of a full board.
    fn verdict(&self) -> Event {
        if self.search.accepts(self.choices()) {
            Event::Solution
        } else {
            Event::Invalid
        }
    }

    /// What the loop does when its variable has reached `first`.
    fn loop_from(&self, first: usize) -> Event {
        for choice in first..self.search.n() {
            if self.flags.is_free(self.depth(), choice) {
                return Event::Place(choice);
            }
            if self.search.visits_every_square() {
                return Event::Reject(choice);
            }
        }
        Event::Return
    }

    /// What the loop last did before its variable reached `end`.
    fn loop_before(&self, end: usize) -> Event {
        for choice in (0..end).rev() {
            if self.flags.was_free(self.depth(), choice) {
                return Event::Remove(choice);
            }
            if self.search.visits_every_square() {
                return Event::Reject(choice);
            }
        }
        Event::Call
    }

    /// The argument of the running frame.
    pub(super) fn depth(&self) -> usize {
        self.stack.len() - 1
    }

    pub(super) fn set_event(&mut self, event: Event) -> Frame {
        let depth = self.depth();
        self.stack[depth].event = event;
        self.stack[depth]
    }
}
