//! Background work without threads: the script asks for it a slice at a time.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use crate::job::{Budget, Errand, Runner};

/// A millisecond or two, so that a key need not wait.
const SLICE: u64 = 400_000;
/// The newest errand is most likely what the user waits for. The others share one turn in so many.
const ROUND: usize = 8;

#[derive(Default)]
pub struct Errands {
    /// The oldest first.
    waiting: Rc<RefCell<Vec<Box<dyn Errand>>>>,
    turns: usize,
}

impl Errands {
    pub fn runner(&self) -> Runner {
        let waiting = self.waiting.clone();
        Rc::new(move |errand| waiting.borrow_mut().push(errand))
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.borrow().is_empty()
    }

    /// Gives an errand its turn. `Ready` if that has ended it.
    pub fn advance(&mut self) -> Poll<()> {
        let mut waiting = self.waiting.borrow_mut();
        let Some(newest) = waiting.len().checked_sub(1) else {
            return Poll::Pending;
        };
        self.turns = self.turns.wrapping_add(1);
        let index = match self.turns % ROUND {
            0 => self.turns / ROUND % waiting.len(),
            _ => newest,
        };
        let outcome = waiting[index].advance(Budget::of(SLICE));
        if outcome.is_ready() {
            waiting.remove(index);
        }
        outcome
    }
}
