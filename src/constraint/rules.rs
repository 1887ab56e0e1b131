//! Which search is run, and what it decides at each point.

use super::arcs::{Agenda, Arc};
use super::domains::Domains;
use crate::board::{Puzzle, Square};
use crate::search::Orientation;

/// What is concluded from a new queen, before the next call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Inference {
    /// Forward checking: the squares that she attacks are struck.
    Forward,
    /// Maintaining arc consistency: so are squares that would leave another open row nothing.
    Arc,
}

/// An inference, and the order in which rows and squares are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Method {
    /// What follows a placement.
    pub inference: Inference,
    /// Minimum remaining values: the row with the smallest domain is next, and not the lowest.
    pub mrv: bool,
    /// Least constraining value: the squares that strike fewest come first, and not the lowest.
    pub lcv: bool,
}

impl Method {
    /// Rows and squares in ascending order.
    pub const fn new(inference: Inference) -> Self {
        Self {
            inference,
            mrv: false,
            lcv: false,
        }
    }

    /// The same, with or without [`mrv`](Self::mrv).
    pub const fn with_mrv(self, mrv: bool) -> Self {
        Self { mrv, ..self }
    }

    /// The same, with or without [`lcv`](Self::lcv).
    pub const fn with_lcv(self, lcv: bool) -> Self {
        Self { lcv, ..self }
    }
}

/// What a filter step, or a revise step, does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Narrowing {
    /// The arc that is revised; `None` for the filter.
    pub arc: Option<Arc>,
    /// The domains afterwards.
    pub domains: Domains,
    /// Arcs that strike nothing take no step. Their checks count with the next step that does, or
    /// else with the last.
    pub checks: u64,
}

/// Everything that determines a search's steps. It is cheap to clone.
///
/// A *path* names a call by the choices that lead to it, in the order they were made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    puzzle: std::sync::Arc<Puzzle>,
    method: Method,
    orientation: Orientation,
    stops_at_first: bool,
    start: Domains,
}

impl Search {
    /// A search for all solutions of the puzzle.
    pub fn new(puzzle: Puzzle, method: Method, orientation: Orientation) -> Self {
        Self {
            start: Domains::new(&orientation.allowed(&puzzle)),
            puzzle: puzzle.into(),
            method,
            orientation,
            stops_at_first: false,
        }
    }

    /// The same search, stopping at its first solution or not. If it stops, each call then returns
    /// without taking its queen back.
    pub fn with_first(self, stops_at_first: bool) -> Self {
        Self {
            stops_at_first,
            ..self
        }
    }

    /// The board that is searched.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How it is searched.
    pub fn method(&self) -> Method {
        self.method
    }

    /// Whether it stops at its first solution.
    pub fn stops_at_first(&self) -> bool {
        self.stops_at_first
    }

    /// The square that a choice in this row stands for.
    pub fn square(&self, row: usize, choice: usize) -> Square {
        self.orientation.square(row, choice)
    }

    /// The domains of the first call: every square that is neither blocked nor attacked by a given
    /// queen.
    pub fn start(&self) -> Domains {
        self.start
    }

    /// The row that a call with these domains fills; `None` if the board is full.
    pub fn pick(&self, domains: &Domains) -> Option<usize> {
        if self.method.mrv {
            domains.open_rows().min_by_key(|&row| domains.size(row))
        } else {
            domains.open_rows().next()
        }
    }

    /// The choices of such a call, in the order that it tries them.
    pub fn order(&self, domains: &Domains) -> Vec<usize> {
        let Some(row) = self.pick(domains) else {
            return Vec::new();
        };
        let mut order: Vec<usize> = domains.of(row).collect();
        if self.method.lcv {
            order.sort_by_cached_key(|&choice| domains.strikes(row, choice));
        }
        order
    }

    /// The domains of the call that such a call makes for this choice; `None` if it makes none.
    pub fn after(&self, domains: &Domains, choice: usize) -> Option<Domains> {
        let row = self.pick(domains)?;
        domains.of(row).find(|&possible| possible == choice)?;
        let left = self.infer(*domains, row, choice).left;
        left.emptied().is_none().then_some(left)
    }

    /// The domains of the call at `path`, if the search for all solutions makes it.
    pub(super) fn domains_at(&self, path: &[usize]) -> Option<Domains> {
        let deeper = |domains: Domains, &choice: &usize| self.after(&domains, choice);
        path.iter().try_fold(self.start, deeper)
    }

    /// All that follows when a call with these domains puts a queen on this square.
    pub(super) fn infer(&self, domains: Domains, row: usize, choice: usize) -> Consequences {
        let mut left = domains.without(row);
        let mut steps = Vec::new();
        if left.open == 0 {
            return Consequences { steps, left };
        }
        let mut checks = 0;
        let goes_on = left.filter(row, choice, &mut checks);
        let mut counted = 0;
        let mut add = |arc: Option<Arc>, domains: &Domains, so_far: u64| {
            steps.push(Narrowing {
                arc,
                domains: *domains,
                checks: so_far - counted,
            });
            counted = so_far;
        };
        add(None, &left, checks);
        if goes_on && self.method.inference == Inference::Arc {
            let tell = |arc: Arc, domains: &Domains, so_far: u64| add(Some(arc), domains, so_far);
            Agenda::default().revise(&mut left, &mut checks, tell);
        }
        if let Some(last) = steps.last_mut() {
            last.checks += checks - counted;
        }
        Consequences { steps, left }
    }
}

/// What follows from one queen.
pub(super) struct Consequences {
    /// The filter, and then each revision. The last queen has no row left to filter.
    pub steps: Vec<Narrowing>,
    /// The domains for the next call, unless one is empty.
    pub left: Domains,
}
