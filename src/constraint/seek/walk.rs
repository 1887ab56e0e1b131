//! The way to a target: a step or a whole branch at a time, forwards or backwards.

use std::cmp::Ordering;
use std::sync::Arc;

use super::branch::{Branch, Tally};
use super::cache::Cache;
use super::target::Target;
use crate::board::MAX_N;
use crate::constraint::frame::{Counters, Event};
use crate::constraint::stepper::Stepper;

/// A branch is counted in one piece if that takes at most this many checks: a few milliseconds.
const PIECE: u64 = 2_000_000;
/// Counting that is given up is wasted. So where branches tend to be larger, it is given up early.
const GLANCE: u64 = PIECE / 100;
/// What a step costs beside its checks.
const WORK_OF_A_STEP: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Way {
    Forwards,
    Backwards,
}

#[derive(Debug)]
pub(super) struct Walk {
    pub moment: Stepper,
    pub target: Target,
    /// The time spent so far, in checks.
    pub work: u64,
    way: Way,
    cache: Arc<Cache>,
    /// By depth, the counters at the edge where the walk entered its branch.
    entered: [Option<Counters>; MAX_N],
    /// By depth, the checks of the largest among the recent branches.
    recent: [Option<u128>; MAX_N],
}

impl Walk {
    pub fn new(cache: &Arc<Cache>, moment: Stepper, target: Target) -> Self {
        let way = match target.locate(&moment) {
            Ordering::Less => Way::Forwards,
            Ordering::Equal | Ordering::Greater => Way::Backwards,
        };
        Self {
            moment,
            target,
            work: 0,
            way,
            cache: Arc::clone(cache),
            entered: [None; MAX_N],
            recent: [None; MAX_N],
        }
    }

    /// Goes on from here to another target.
    pub fn turn_to(&mut self, target: Target) {
        *self = Self {
            work: self.work,
            ..Self::new(&self.cache, self.moment.clone(), target)
        };
    }

    /// Goes a little further. It returns `false` at the last moment that is not after the target.
    pub fn advance(&mut self) -> bool {
        match (self.way, self.target.locate(&self.moment)) {
            (Way::Forwards, Ordering::Less) | (Way::Backwards, Ordering::Greater) => {
                self.skip_branch() || self.take_step()
            }
            (Way::Forwards, Ordering::Greater) => {
                self.moment.step_back();
                false
            }
            _ => false,
        }
    }

    fn take_step(&mut self) -> bool {
        let before = self.moment.counters.checks;
        let frame = match self.way {
            Way::Forwards => self.moment.step(),
            Way::Backwards => self.moment.step_back(),
        };
        self.work += WORK_OF_A_STEP + before.abs_diff(self.moment.counters.checks) as u64;
        if let Some((branch, depth)) = self.branch_at_edge(self.way == Way::Backwards)
            && let Some(entered) = self.entered[depth].take()
        {
            self.learn(&branch, depth, entered.difference(self.moment.counters));
        }
        frame.is_some()
    }

    /// Skips the branch that lies ahead, if it does not hold the target and its size can be had.
    fn skip_branch(&mut self) -> bool {
        let Some((branch, depth)) = self.branch_at_edge(self.way == Way::Forwards) else {
            return false;
        };
        // A target in the tree shows that it is inside, however small the branch may be.
        if self.may_skip(&branch, Counters::default())
            && let Some(size) = self.size_of(&branch, depth)
            && self.may_skip(&branch, size)
        {
            self.skip(&branch, size);
            return true;
        }
        self.entered[depth] = Some(self.moment.counters);
        false
    }

    /// The branch, with its depth, if the latest step is its first edge or else its last.
    fn branch_at_edge(&self, wants_first: bool) -> Option<(Branch, usize)> {
        let frame = self.moment.stack.last()?;
        let choice = match frame.event {
            Event::Place(choice) if wants_first => choice,
            Event::Remove(choice) if !wants_first => choice,
            _ => return None,
        };
        let branch = Branch {
            domains: frame.domains,
            row: frame.row?,
            choice,
        };
        Some((branch, frame.depth))
    }

    fn skip(&mut self, branch: &Branch, size: Counters) {
        let counters = self.moment.counters;
        let (event, counters) = match self.way {
            Way::Forwards => (Event::Remove(branch.choice), counters.plus(size)),
            Way::Backwards => (Event::Place(branch.choice), counters.difference(size)),
        };
        self.moment.set_event(event);
        self.moment.counters = counters;
    }

    /// Tries the skip, and takes it back.
    fn may_skip(&mut self, branch: &Branch, size: Counters) -> bool {
        let (Some(frame), counters) = (self.moment.running(), self.moment.counters) else {
            return false;
        };
        self.skip(branch, size);
        let overshoots = match self.way {
            Way::Forwards => self.target.locate(&self.moment).is_gt() || self.moment.has_stopped(),
            Way::Backwards => self.target.locate(&self.moment).is_lt(),
        };
        self.moment.set_event(frame.event);
        self.moment.counters = counters;
        !overshoots
    }

    fn size_of(&mut self, branch: &Branch, depth: usize) -> Option<Counters> {
        if let Some(size) = self.cache.get(branch) {
            return Some(size);
        }
        let is_likely_small = self.recent[depth].is_some_and(|checks| checks < PIECE as u128 / 2);
        let most_checks = if is_likely_small { PIECE } else { GLANCE };
        let mut tally = Tally::new(&self.moment.search, most_checks);
        let size = tally.count(branch);
        self.work += tally.size.checks;
        self.learn(branch, depth, size?);
        size
    }

    fn learn(&mut self, branch: &Branch, depth: usize, size: Counters) {
        self.cache.insert(branch, size);
        let fading = self.recent[depth].unwrap_or(0) * 7 / 8;
        self.recent[depth] = Some(fading.max(size.checks));
    }
}
