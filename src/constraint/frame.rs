//! What a step is, what a frame remembers, and the running totals.

use super::domains::Domains;

/// What a frame does in one step. The first number is the choice that its loop is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// The frame has just been created.
    Call,
    /// No row is open, and the program prints the board.
    Solution,
    /// The frame chooses its row, and the order of that row's squares.
    Pick,
    /// A queen goes on the square of this choice.
    Place(usize),
    /// The squares that she attacks are struck, up to the first row that is left empty.
    Filter(usize),
    /// The squares of one row that would leave another nothing are struck. The second number counts
    /// this queen's revisions from 1.
    Revise(usize, usize),
    /// The backtrack: she is taken back, and the domains are again those of the call.
    Remove(usize),
    /// The frame is finished. It leaves the stack with the next step.
    Return,
}

impl Event {
    /// The choice that is placed, followed up or removed.
    pub fn choice(self) -> Option<usize> {
        match self {
            Event::Place(choice)
            | Event::Filter(choice)
            | Event::Revise(choice, _)
            | Event::Remove(choice) => Some(choice),
            Event::Call | Event::Solution | Event::Pick | Event::Return => None,
        }
    }

    /// The step after which a queen has narrowed the domains this many times.
    pub(super) fn narrowed(choice: usize, times: usize) -> Event {
        match times {
            0 => Event::Place(choice),
            1 => Event::Filter(choice),
            _ => Event::Revise(choice, times - 1),
        }
    }

    /// The reverse of [`narrowed`](Self::narrowed).
    pub(super) fn times_narrowed(self) -> usize {
        match self {
            Event::Filter(_) => 1,
            Event::Revise(_, revision) => revision.saturating_add(1),
            _ => 0,
        }
    }
}

/// One call of `solve`: its arguments, and the last thing it did, which says where it goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Frame {
    /// The number of queens that its callers have placed.
    pub depth: usize,
    /// The domains that it was called with. Each of its queens narrows a copy.
    pub domains: Domains,
    /// The row that it picks; `None` if the board is full.
    pub row: Option<usize>,
    /// The frame's latest step.
    pub event: Event,
}

/// How many steps of each kind have been taken, and what they cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// All steps. It is also the number of the current one.
    pub steps: u128,
    /// Call steps.
    pub calls: u128,
    /// Place steps.
    pub placed: u128,
    /// Remove steps.
    pub backtracks: u128,
    /// Solution steps.
    pub solutions: u128,
    /// One square held against one queen or square, in a filter or a revision. What the orderings
    /// look at is not counted.
    pub checks: u128,
}

impl Counters {
    /// Those of a single step.
    pub(super) fn of_step(event: Event, checks: u64) -> Self {
        Self {
            steps: 1,
            calls: (event == Event::Call).into(),
            placed: matches!(event, Event::Place(_)).into(),
            backtracks: matches!(event, Event::Remove(_)).into(),
            solutions: (event == Event::Solution).into(),
            checks: checks.into(),
        }
    }

    pub(super) fn plus(self, other: Counters) -> Counters {
        self.zip(other, |one, other| one + other)
    }

    /// What lies between two moments, whichever is the earlier.
    pub(super) fn difference(self, other: Counters) -> Counters {
        self.zip(other, u128::abs_diff)
    }

    fn zip(self, other: Counters, combine: impl Fn(u128, u128) -> u128) -> Counters {
        Counters {
            steps: combine(self.steps, other.steps),
            calls: combine(self.calls, other.calls),
            placed: combine(self.placed, other.placed),
            backtracks: combine(self.backtracks, other.backtracks),
            solutions: combine(self.solutions, other.solutions),
            checks: combine(self.checks, other.checks),
        }
    }
}
