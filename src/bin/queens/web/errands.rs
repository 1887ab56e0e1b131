//! Background work without threads: the script asks for it a slice at a time.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Poll;

use crate::job::{Budget, Errand, Runner};

/// A millisecond or two, so that a key need not wait.
const SLICE: u64 = 400_000;

#[derive(Default)]
pub struct Errands(Rc<RefCell<VecDeque<Box<dyn Errand>>>>);

impl Errands {
    pub fn runner(&self) -> Runner {
        let queue = self.0.clone();
        Rc::new(move |errand| queue.borrow_mut().push_back(errand))
    }

    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    /// Gives the next errand its turn. `Ready` if that has ended it.
    pub fn advance(&self) -> Poll<()> {
        let mut queue = self.0.borrow_mut();
        let Some(mut errand) = queue.pop_front() else {
            return Poll::Pending;
        };
        let outcome = errand.advance(Budget::of(SLICE));
        if outcome.is_pending() {
            queue.push_back(errand);
        }
        outcome
    }
}
