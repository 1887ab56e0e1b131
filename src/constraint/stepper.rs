//! The recursion over domains, turned into a stack of frames that can be run in either direction.
//!
//! ```text
//! solve(domains):                               Call
//!     if no row is open:                        Solution
//!     else: choose an open row                  Pick
//!         for each choice of its domain:
//!             put the queen down                Place(choice)
//!             strike what she attacks           Filter(choice)
//!             while a square has no support:    Revise(choice, 1), Revise(choice, 2), …
//!             if no domain is empty:
//!                 solve(what is left)
//!             take the queen back               Remove(choice)
//!                                               Return
//! ```
//!
//! A frame remembers its domains and its latest event. What a queen strikes follows from those, so
//! nothing that is struck has to be written down.

use super::domains::Domains;
use super::frame::{Counters, Event, Frame};
use super::rules::{Consequences, Search};

/// A moment of a [`Search`]: the stack of frames after some step. It records no history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stepper {
    pub(super) search: Search,
    pub(super) stack: Vec<Frame>,
    /// In a search that stops at its first solution: the choices of the frames that have returned
    /// from that, the deepest first. Their queens stay on the board.
    pub(super) staying: Vec<usize>,
    pub(super) counters: Counters,
}

impl Stepper {
    /// Step 0, the moment before the first call.
    pub fn new(search: &Search) -> Self {
        Self {
            search: search.clone(),
            stack: Vec::new(),
            staying: Vec::new(),
            counters: Counters::default(),
        }
    }

    /// Takes one step and returns the frame that took it; `None` once the first call has returned.
    pub fn step(&mut self) -> Option<Frame> {
        let Some(frame) = self.running() else {
            return self.call(self.search.start());
        };
        let next = match frame.event {
            Event::Call if frame.row.is_none() => Event::Solution,
            Event::Solution => Event::Return,
            Event::Call => Event::Pick,
            Event::Pick => self.loop_after(None),
            Event::Place(choice) | Event::Filter(choice) | Event::Revise(choice, _) => {
                let Consequences { steps, left } = self.consequences(choice);
                let done = frame.event.times_narrowed();
                if done < steps.len() {
                    Event::narrowed(choice, done + 1)
                } else if left.emptied().is_some() {
                    Event::Remove(choice)
                } else {
                    return self.call(left);
                }
            }
            Event::Remove(choice) => self.loop_after(Some(choice)),
            Event::Return if frame.depth == 0 => return None,
            Event::Return => {
                // The frame is destroyed, and its caller resumes just after the call.
                self.stack.pop();
                let choice = self.running()?.event.choice()?;
                if self.has_stopped() {
                    self.staying.push(choice);
                    Event::Return
                } else {
                    Event::Remove(choice)
                }
            }
        };
        self.set_event(next);
        self.count_step()
    }

    /// Undoes the latest step and returns the frame that had taken it; `None` at step 0.
    pub fn step_back(&mut self) -> Option<Frame> {
        let undone = self.running()?;
        self.counters = self.counters.difference(self.latest_step());
        let previous = match undone.event {
            Event::Call => return self.stack.pop(),
            Event::Solution | Event::Pick => Event::Call,
            Event::Place(choice) => self.loop_before(Some(choice)),
            Event::Filter(choice) | Event::Revise(choice, _) => {
                Event::narrowed(choice, undone.event.times_narrowed() - 1)
            }
            Event::Remove(choice) => self.last_step_under(choice),
            Event::Return if undone.row.is_none() => Event::Solution,
            Event::Return => match self.staying.pop() {
                Some(choice) => self.last_step_under(choice),
                None => self.loop_before(None),
            },
        };
        self.set_event(previous);
        Some(undone)
    }

    fn call(&mut self, domains: Domains) -> Option<Frame> {
        self.push(domains);
        self.count_step()
    }

    /// What the loop does after this choice, or at its start.
    fn loop_after(&self, choice: Option<usize>) -> Event {
        let next = following(self.order().into_iter(), choice);
        next.map_or(Event::Return, Event::Place)
    }

    /// What the loop last did before this choice, or before its end.
    fn loop_before(&self, choice: Option<usize>) -> Event {
        let previous = following(self.order().into_iter().rev(), choice);
        previous.map_or(Event::Pick, Event::Remove)
    }

    /// The last thing that followed from a queen: a domain was emptied, or else the deeper call
    /// returned. That call's frame is put back.
    fn last_step_under(&mut self, choice: usize) -> Event {
        let Consequences { steps, left } = self.consequences(choice);
        let last_narrowing = Event::narrowed(choice, steps.len());
        if left.emptied().is_some() {
            return last_narrowing;
        }
        self.set_event(last_narrowing);
        self.push(left);
        Event::Return
    }

    fn count_step(&mut self) -> Option<Frame> {
        self.counters = self.counters.plus(self.latest_step());
        self.running()
    }

    pub(super) fn push(&mut self, domains: Domains) {
        self.stack.push(Frame {
            depth: self.stack.len(),
            domains,
            row: self.search.pick(&domains),
            event: Event::Call,
        });
    }

    pub(super) fn set_event(&mut self, event: Event) {
        if let Some(running) = self.stack.last_mut() {
            running.event = event;
        }
    }
}

/// The choice after this one, or the first.
fn following(mut order: impl Iterator<Item = usize>, choice: Option<usize>) -> Option<usize> {
    if let Some(choice) = choice {
        order.find(|&passed| passed == choice);
    }
    order.next()
}
