//! What the modes may ask of anything that runs.

use std::sync::Arc;

use queens::{Counters, Puzzle, Square};

use super::account::{Account, EventKind, Objections};
use super::snapshot::Snapshot;
use super::spot::Spot;
use super::target::{Miss, Target};
use crate::geometry::{Axis, Base};
use crate::job::Job;
use crate::program::{Language, Listing};
use crate::text::Message;

/// A program's search of one board, standing at one of its moments.
///
/// A *path* names a call by the choices that lead to it from the first. A call's choices ascend in
/// the order that it tries them, so they need not be columns. A `base` is a wish, as a language is:
/// a program that exists in one form only answers in that.
pub trait Run: Send + Sync {
    /// Another run at the same moment. It is cheap, and the two share what has been counted.
    fn fork(&self) -> Box<dyn Run>;

    fn profile(&self) -> &Profile;

    /// Returns `false` after the last step.
    fn step(&mut self) -> bool;

    /// Returns `false` at step 0.
    fn step_back(&mut self) -> bool;

    /// Goes to step 0.
    fn rewind(&mut self);

    /// Work that ends with a run at the target. This one stays where it is.
    fn seek(&self, target: &Target) -> Seek;

    /// Refuses at once a target that a seek could refuse only after a count that never ends.
    fn refuse_impossible(&self, target: &Target) -> Result<(), Message>;

    fn counters(&self) -> Counters;

    /// The comparisons and look-ups that the latest step made.
    fn checks_of_step(&self) -> u64;

    fn spot(&self) -> Spot;

    /// The part of the snapshot that is cheap enough to take of a million steps.
    fn account(&self, base: Base) -> Account;

    fn snapshot(&self, base: Base) -> Snapshot;

    /// What would stand against this square, if the running call tested it now.
    fn objections(&self, square: Square, base: Base) -> Objections;

    /// In this language, if the program has been written in it.
    fn listing(&self, language: Language, base: Base) -> Arc<Listing>;

    /// The squares that the call at `path` tests, sooner or later, in order.
    fn branches(&self, path: &[usize]) -> Vec<Branch>;

    /// Work that ends with the size of the call at `path`.
    fn measure(&self, path: &[usize]) -> Measure;

    fn extent(&self) -> Extent;

    /// The checks so far, if it keeps count of them. Else they are the sum over its steps.
    fn checks(&self) -> Option<u128> {
        None
    }

    /// The path of the call that has these queens, as far as the run goes that way.
    fn path_to(&self, queens: &[Square]) -> Vec<usize> {
        let leads_there = |branch: &Branch| branch.is_call && queens.contains(&branch.square);
        let mut path = Vec::new();
        while let Some(branch) = self.branches(&path).into_iter().find(leads_there) {
            path.push(branch.choice);
        }
        path
    }

    /// The number of the latest step.
    fn steps(&self) -> u128 {
        self.counters().steps
    }

    /// The kind of the step that comes next.
    fn next_kind(&self) -> Option<EventKind> {
        let mut next = self.fork();
        next.step().then(|| next.spot().kind)
    }

    fn is_finished(&self) -> bool {
        self.spot().kind == EventKind::End
    }
}

impl Clone for Box<dyn Run> {
    fn clone(&self) -> Self {
        self.fork()
    }
}

/// What holds at every moment of a run.
#[derive(Clone, Debug)]
pub struct Profile {
    /// What the header calls the program.
    pub name: String,
    /// The same for a reader, who may want it translated.
    pub title: Message,
    pub puzzle: Puzzle,
    pub axis: Axis,
    /// Whether the boards that it takes for solutions may be none.
    pub is_faulty: bool,
    /// Whether its loop comes to squares that are not free, and rejects them.
    pub visits_every_square: bool,
    pub stops_at_first: bool,
    /// Whether its variables hold more than the board shows anyway.
    pub has_own_data: bool,
    /// Without one it is no search that we know, and only its steps are counted.
    pub has_board: bool,
    /// Whether its accounts have domains.
    pub keeps_domains: bool,
    /// Whether the calls of one depth may fill different rows.
    pub picks_rows: bool,
}

impl Profile {
    pub fn n(&self) -> usize {
        self.puzzle.n()
    }
}

/// How long the whole run is, as far as can be told without counting.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// A search that stops at its first solution could end at any moment.
    pub steps: Option<f64>,
    /// Whether a seek to its end takes seconds at most.
    pub is_quick: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub choice: usize,
    pub square: Square,
    /// Whether a queen is placed there, or the square is rejected. She leads to a call unless she
    /// empties a domain.
    pub is_call: bool,
}

pub type Seek = Box<dyn Job<Output = Result<Box<dyn Run>, Miss>, Progress = Passing>>;

/// How far a seek has come.
pub struct Passing {
    /// A true moment on the way.
    pub run: Box<dyn Run>,
    /// An estimate of the share of the work that is done.
    pub share: Option<f64>,
}

/// Its output is `None` if there is no such call.
pub type Measure = Box<dyn Job<Output = Option<CallSize>, Progress = ()>>;

/// A call with all that lies beneath it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CallSize {
    Exact {
        calls: u128,
        solutions: u128,
    },
    About {
        calls: f64,
    },
    /// The queen empties a domain, so no call is made.
    Unmade,
}
