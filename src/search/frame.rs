//! What a step is, what a frame remembers, and the running totals.

/// What a frame does in one step. A *choice* is the value of its loop variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// The frame has just been created.
    Call,
    /// The board is full, and the program prints it.
    Solution,
    /// The board is full, but two queens share a diagonal. Only
    /// [`Permute`](crate::Algorithm::Permute) gets here.
    Invalid,
    /// The square of this choice is not free.
    Reject(usize),
    /// A queen goes on the square of this choice.
    Place(usize),
    /// The backtrack: the deeper call has returned, and the queen of this choice is taken back.
    Remove(usize),
    /// The frame is finished. It leaves the stack with the next step.
    Return,
}

impl Event {
    /// The choice that is rejected, placed or removed.
    pub fn choice(self) -> Option<usize> {
        match self {
            Event::Reject(choice) | Event::Place(choice) | Event::Remove(choice) => Some(choice),
            Event::Call | Event::Solution | Event::Invalid | Event::Return => None,
        }
    }
}

/// One call of `solve`: its argument, and the last thing it did, which says where it goes on.
///
/// Every frame but the newest is waiting for a deeper call, so its event is a [`Event::Place`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Frame {
    /// The argument of the call: the number of queens that its callers have placed.
    pub depth: usize,
    /// The frame's latest step.
    pub event: Event,
}

impl Frame {
    /// A frame that has just been called.
    pub(super) fn new(depth: usize) -> Self {
        let event = Event::Call;
        Self { depth, event }
    }
}

/// How many steps of each kind have been taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// All steps. It is also the number of the current one.
    pub steps: u128,
    /// Call steps.
    pub calls: u128,
    /// Reject and place steps.
    pub tests: u128,
    /// Place steps.
    pub placed: u128,
    /// Remove steps.
    pub backtracks: u128,
    /// Solution steps.
    pub solutions: u128,
    /// Invalid steps.
    pub invalid: u128,
}

impl Counters {
    pub(super) fn add_step(&mut self, event: Event) {
        self.tally(event, |count| *count += 1);
    }

    pub(super) fn remove_step(&mut self, event: Event) {
        self.tally(event, |count| *count -= 1);
    }

    /// Applies `change` to each counter that a step of this kind moves.
    fn tally(&mut self, event: Event, change: impl Fn(&mut u128)) {
        change(&mut self.steps);
        match event {
            Event::Call => change(&mut self.calls),
            Event::Solution => change(&mut self.solutions),
            Event::Invalid => change(&mut self.invalid),
            Event::Reject(_) => change(&mut self.tests),
            Event::Place(_) => {
                change(&mut self.tests);
                change(&mut self.placed);
            }
            Event::Remove(_) => change(&mut self.backtracks),
            Event::Return => {}
        }
    }

    /// Combines two sets of counters, field by field.
    pub(super) fn zip(self, other: Counters, combine: impl Fn(u128, u128) -> u128) -> Counters {
        Counters {
            steps: combine(self.steps, other.steps),
            calls: combine(self.calls, other.calls),
            tests: combine(self.tests, other.tests),
            placed: combine(self.placed, other.placed),
            backtracks: combine(self.backtracks, other.backtracks),
            solutions: combine(self.solutions, other.solutions),
            invalid: combine(self.invalid, other.invalid),
        }
    }
}
