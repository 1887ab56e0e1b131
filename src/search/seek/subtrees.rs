//! The steps of a call, for seeking: remembered, counted if that is quick, or else left unknown.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::cache::Cache;
use super::course::{Course, Effort};
use super::one_diagonal;
use crate::board::MAX_N;
use crate::count::{Kernel, Node, Row, SubtreeSize, choices, sweep};
use crate::search::estimate::probe;
use crate::search::formulas::{permutations, steps_of};
use crate::search::frame::Counters;
use crate::search::rules::{Algorithm, Bug, Search};

/// A batch must still be in the cache when the walk comes to it.
const MOST_PIECES: usize = 1024;
/// The random walks that tell whether a subtree is a piece.
const PROBES: u32 = 16;
/// An estimate can be far too low. A piece that proves this many times too large is given up, which
/// keeps the seek responsive.
const MOST_OVERRUN: u64 = 8;

#[derive(Debug)]
pub(super) struct Subtrees {
    search: Search,
    kernel: Kernel,
    /// Whether mirroring the choices maps the tree onto itself.
    is_mirrored: bool,
    cache: Mutex<Cache>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Subtrees {
    pub fn new(search: &Search, kernel: Kernel) -> Self {
        let n = search.n();
        let is_symmetric = |&row: &u32| row == row.reverse_bits() >> (MAX_N - n);
        Self {
            search: search.clone(),
            kernel,
            is_mirrored: search.allowed().iter().all(is_symmetric),
            cache: Mutex::new(Cache::new(n)),
        }
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The steps of the call at `path`, or `None` if it is too large to count at once.
    ///
    /// `before_counting` gets the effort so far and may cancel. Later calls in the walk's direction
    /// are counted too.
    pub fn size(
        &self,
        path: &[usize],
        course: Course,
        effort: &mut Effort,
        before_counting: impl FnOnce(u64) -> ControlFlow<()>,
    ) -> ControlFlow<(), Option<Counters>> {
        let node = self.search.node_at(path.iter().copied());
        let size = match (self.search.bug(), node) {
            (Some(Bug::NoUndo), _) => None,
            (Some(Bug::NoDiagonal | Bug::NoAntidiagonal), _) => {
                before_counting(effort.calls)?;
                let size = one_diagonal::size(&self.search, path);
                effort.calls += size.map_or(0, |size| size.calls as u64);
                size
            }
            // Only `permute` goes on beneath a clash, and it finds nothing there.
            (None, None) => Some(SubtreeSize {
                calls: 0,
                solutions: 0,
            }),
            (None, Some(node)) => {
                let mut size = self.cached(node);
                if size.is_none() && self.is_piece(node, *effort) {
                    before_counting(effort.calls)?;
                    size = self.count_batch(node, path, course, effort);
                }
                size
            }
        };
        ControlFlow::Continue(size.map(|size| self.counters(path.len(), size)))
    }

    fn counters(&self, depth: usize, size: SubtreeSize) -> Counters {
        match self.search.algorithm() {
            Algorithm::Permute => permutations(&self.search, depth, size.solutions),
            _ => steps_of(&self.search, size.calls, size.solutions, 0),
        }
    }

    /// Keeps the steps of a call that a seek has crossed piece by piece.
    pub fn remember(&self, path: &[usize], counters: Counters) {
        if self.search.bug().is_none()
            && let Some(node) = self.search.node_at(path.iter().copied())
        {
            let size = SubtreeSize {
                calls: counters.calls,
                solutions: counters.solutions,
            };
            lock(&self.cache).insert(self.key(node), size);
        }
    }

    fn key(&self, node: Node) -> Node {
        let [node, mirror] = node.and_mirror(self.search.n());
        if self.is_mirrored {
            node.min(mirror)
        } else {
            node
        }
    }

    fn cached(&self, node: Node) -> Option<SubtreeSize> {
        lock(&self.cache).get(self.key(node))
    }

    /// Whether the subtree looks small enough to count at once, and no batch has begun it child by
    /// child.
    fn is_piece(&self, node: Node, effort: Effort) -> bool {
        let allowed = self.search.allowed();
        let looks_small = probe(allowed, node, PROBES) as u64 <= effort.piece();
        let is_known = |choice: usize| self.cached(node.child(choice)).is_some();
        looks_small && !choices(node.free(allowed)).any(is_known)
    }

    /// Counts a piece and remembers it. Its calls are added to `spent`, also if it is given up.
    fn count(&self, node: Node, effort: Effort, spent: &AtomicU64) -> Option<SubtreeSize> {
        let limit = MOST_OVERRUN * effort.piece();
        let rows_left = &self.search.allowed()[node.depth()..];
        let rows: Vec<Row> = rows_left.iter().copied().map(Row::next).collect();
        let Some(size) = sweep(self.kernel, &rows, node, false, &mut |calls| calls < limit) else {
            spent.fetch_add(limit, Ordering::Relaxed);
            return None;
        };
        spent.fetch_add(size.calls as u64, Ordering::Relaxed);
        lock(&self.cache).insert(self.key(node), size);
        Some(size)
    }

    /// Counts `first`, and on all threads the pieces that follow it, for a batch or up to the
    /// target. Returns the size of `first`.
    fn count_batch(
        &self,
        first: Node,
        path: &[usize],
        course: Course,
        effort: &mut Effort,
    ) -> Option<SubtreeSize> {
        let before = *effort;
        let spent = AtomicU64::new(0);
        let distance = Mutex::new(course.distance);
        let pass = |node: Node| {
            let known = self.cached(node);
            let size = known.or_else(|| self.count(node, before, &spent))?;
            let passed = self.counters(node.depth(), size);
            lock(&distance).shorten(passed);
            Some(size)
        };
        let is_wanted = |_: &Node| {
            spent.load(Ordering::Relaxed) < before.batch() && !lock(&distance).is_covered()
        };
        let size = if before.is_worth_sharing() {
            let later = self.pieces_after(path, course, before).take(MOST_PIECES);
            let batch = later.take_while(is_wanted).par_bridge();
            // The later sizes are not needed yet. Passing them leaves them in the cache.
            let count_first = || pass(first);
            let count_ahead = || batch.filter_map(pass).count();
            let (size, _) = rayon::join(count_first, count_ahead);
            size
        } else {
            self.count(first, before, &spent)
        };
        effort.calls += spent.into_inner();
        size
    }

    /// The pieces, and the calls of known size, that a walk meets after the call at `path`.
    fn pieces_after(
        &self,
        path: &[usize],
        course: Course,
        effort: Effort,
    ) -> impl Iterator<Item = Node> + Send {
        // The child that the walk meets first goes on top.
        let push_children = move |pending: &mut Vec<Node>, node: Node, among: u32| {
            let first_new = pending.len();
            let free = node.free(self.search.allowed()) & among;
            pending.extend(choices(free).map(|choice| node.child(choice)));
            if course.is_forwards {
                pending[first_new..].reverse();
            }
        };
        let mut pending = Vec::new();
        let mut ancestor = Node::ROOT;
        for (depth, &choice) in path.iter().enumerate() {
            if depth >= course.within {
                push_children(&mut pending, ancestor, course.ahead_of(choice));
            }
            ancestor = ancestor.child(choice);
        }
        std::iter::from_fn(move || {
            while let Some(node) = pending.pop() {
                if self.cached(node).is_some() || self.is_piece(node, effort) {
                    return Some(node);
                }
                push_children(&mut pending, node, u32::MAX);
            }
            None
        })
    }
}
