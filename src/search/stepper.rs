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

use super::{Algorithm, Bug, Counters, Event, Frame, Search};
use crate::Square;

/// A moment of a [`Search`]: the stack of frames after some step. It records no history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stepper {
    search: Search,
    stack: Vec<Frame>,
    marks: Marks,
    counters: Counters,
}

impl Stepper {
    /// Step 0, the moment before the first call.
    pub fn new(search: &Search) -> Self {
        Self {
            search: search.clone(),
            stack: Vec::new(),
            marks: Marks::default(),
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
                Event::Remove(self.running()?.event.choice()?)
            }
        };
        self.flip_marks(next);
        self.counters.tally(next, |count| *count += 1);
        Some(self.set_event(next))
    }

    /// Undoes the latest step and returns the frame that had taken it; `None` at step 0.
    pub fn step_back(&mut self) -> Option<Frame> {
        let undone @ Frame { depth, event } = self.running()?;
        if self.search.bug() == Some(Bug::NoUndo) {
            self.replay_to(self.counters.steps - 1);
            return Some(undone);
        }
        self.flip_marks(event);
        self.counters.tally(event, |count| *count -= 1);
        let previous = match event {
            Event::Call => return self.stack.pop(),
            Event::Solution | Event::Invalid => Event::Call,
            Event::Reject(choice) | Event::Place(choice) => self.loop_before(choice),
            Event::Remove(choice) => {
                // Just before a backtrack, the deeper call was returning.
                self.set_event(Event::Place(choice));
                self.stack.push(Frame {
                    depth: depth + 1,
                    event: Event::Return,
                });
                return Some(undone);
            }
            Event::Return if depth == self.search.n() => self.verdict(),
            Event::Return => self.loop_before(self.search.n()),
        };
        self.set_event(previous);
        Some(undone)
    }

    fn call(&mut self, depth: usize) -> Frame {
        let frame = Frame {
            depth,
            event: Event::Call,
        };
        self.stack.push(frame);
        self.counters.tally(Event::Call, |count| *count += 1);
        frame
    }

    /// What the program makes of a full board. Only `permute` has anything left to check.
    fn verdict(&self) -> Event {
        let clashes = self.search.algorithm() == Algorithm::Permute
            && self.search.node_at(self.choices()).is_none();
        if clashes {
            Event::Invalid
        } else {
            Event::Solution
        }
    }

    /// What the loop does when its variable has reached `first`.
    fn loop_from(&self, first: usize) -> Event {
        match (first..self.search.n()).find(|&choice| self.visits(choice)) {
            Some(choice) if self.is_free(choice) => Event::Place(choice),
            Some(choice) => Event::Reject(choice),
            None => Event::Return,
        }
    }

    /// What the loop last did before its variable reached `end`.
    fn loop_before(&self, end: usize) -> Event {
        match (0..end).rfind(|&choice| self.visits(choice)) {
            Some(choice) if self.is_free(choice) => Event::Remove(choice),
            Some(choice) => Event::Reject(choice),
            None => Event::Call,
        }
    }

    fn visits(&self, choice: usize) -> bool {
        self.search.algorithm() != Algorithm::Bits || self.is_free(choice)
    }

    fn is_free(&self, choice: usize) -> bool {
        self.free() >> choice & 1 == 1
    }

    /// The choices that the running frame's program takes to be free, one bit each.
    pub(crate) fn free(&self) -> u32 {
        let depth = self.stack.len() - 1;
        let allowed = self.search.allowed().get(depth).copied().unwrap_or(0);
        allowed & !self.marks.attacked(depth, self.search.tests_diagonals())
    }

    fn flip_marks(&mut self, event: Event) {
        let depth = self.stack.len() - 1;
        match event {
            Event::Remove(_) if self.search.bug() == Some(Bug::NoUndo) => {}
            Event::Place(choice) | Event::Remove(choice) => self.marks.flip(depth, choice),
            _ => {}
        }
    }

    fn set_event(&mut self, event: Event) -> Frame {
        let depth = self.stack.len() - 1;
        self.stack[depth].event = event;
        self.stack[depth]
    }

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
        Some(self.search.square(frame.depth, frame.event.choice()?))
    }

    /// Whether the first call has returned.
    pub fn is_finished(&self) -> bool {
        self.running()
            == Some(Frame {
                depth: 0,
                event: Event::Return,
            })
    }

    pub(crate) fn choices(&self) -> impl Iterator<Item = usize> {
        self.stack.iter().filter_map(|frame| match frame.event {
            Event::Place(choice) => Some(choice),
            _ => None,
        })
    }
}

/// Short cuts for seeking, which the plain steps above never use.
impl Stepper {
    /// The call step at `path`. Its counters do not include the steps that lead there.
    pub(crate) fn at_call(search: &Search, path: &[usize]) -> Option<Self> {
        let mut stepper = Self::new(search);
        stepper.call(0);
        for &choice in path {
            let depth = stepper.stack.len() - 1;
            if search.bug() == Some(Bug::NoUndo) {
                while stepper.stack.get(depth)?.event != Event::Place(choice) {
                    stepper.step()?;
                }
            } else if choice < search.n() && stepper.is_free(choice) {
                stepper.marks.flip(depth, choice);
                stepper.set_event(Event::Place(choice));
            } else {
                return None;
            }
            stepper.call(depth + 1);
        }
        Some(stepper)
    }

    /// Goes from a call step to its return, or back, given the steps of the whole call.
    pub(crate) fn skip(&mut self, mut call: Counters) {
        call.tally(Event::Call, |count| *count -= 1);
        let (landing, counters) = match self.running().map(|frame| frame.event) {
            Some(Event::Call) => (
                Event::Return,
                self.counters.zip(call, |now, inside| now + inside),
            ),
            _ => (
                Event::Call,
                self.counters.zip(call, |now, inside| now - inside),
            ),
        };
        self.counters = counters;
        self.set_event(landing);
    }

    /// Flags that are never cleared make the past unknowable from the stack. Such a run places at most N queens.
    fn replay_to(&mut self, step: u128) {
        *self = Self::new(&self.search);
        while self.counters.steps < step && self.step().is_some() {}
    }
}

/// One flag for each choice and each diagonal that holds a queen.
///
/// Flags are flipped, so that placing and removing undo each other even where a program lets queens share a diagonal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Marks {
    choices: u32,
    diagonals: u64,
    antidiagonals: u64,
}

impl Marks {
    fn flip(&mut self, depth: usize, choice: usize) {
        self.choices ^= 1 << choice;
        self.diagonals ^= 1 << (32 + choice - depth);
        self.antidiagonals ^= 1 << (depth + choice);
    }

    fn attacked(self, depth: usize, (diagonal, antidiagonal): (bool, bool)) -> u32 {
        let diagonals = if diagonal {
            self.diagonals >> (32 - depth)
        } else {
            0
        };
        let antidiagonals = if antidiagonal {
            self.antidiagonals >> depth
        } else {
            0
        };
        self.choices | (diagonals | antidiagonals) as u32
    }
}
