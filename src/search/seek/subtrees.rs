//! The steps of a call, for seeking: remembered, counted if that is quick, or else left to be entered.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::cache::Cache;
use crate::count::{Kernel, Node, Row, SubtreeSize, choices, sweep};
use crate::search::estimate::probe;
use crate::{Algorithm, Bug, Counters, Search};

/// A batch must still be in the cache when the walk comes to it.
const MOST_PIECES: usize = 1024;

/// The calls that one seek has counted. The more there are, the larger the pieces it dares to count next.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort(u64);

impl Effort {
    /// A piece keeps the vectors full and takes a few milliseconds at most; little is lost when it holds the target.
    fn piece(self) -> u64 {
        (self.0 / 16).clamp(20_000, 6_000_000)
    }

    /// How many calls to count in one go, shared among the threads.
    fn batch(self) -> u64 {
        (self.0 / 4).min(40_000_000 * rayon::current_num_threads() as u64)
    }
}

/// Where a walk is heading, so that only what lies on its way is counted ahead.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub forwards: bool,
    /// The depth of the innermost open call that is known to hold the target.
    pub within: usize,
    /// The steps and the solutions between here and the target, or `u64::MAX` where they are not known.
    pub distance: [u64; 2],
}

#[derive(Debug)]
pub(super) struct Subtrees {
    search: Search,
    kernel: Kernel,
    /// Whether mirroring the choices maps the tree onto itself.
    mirrored: bool,
    cache: Mutex<Cache>,
}

impl Subtrees {
    pub fn new(search: &Search, kernel: Kernel) -> Self {
        let n = search.n();
        let mirrored = search
            .allowed()
            .iter()
            .all(|&row| row == row.reverse_bits() >> (32 - n));
        Self {
            search: search.clone(),
            kernel,
            mirrored,
            cache: Mutex::new(Cache::new(n)),
        }
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The steps of the call at `path`, or `None` if it is too large to count at once.
    ///
    /// `before_counting` gets the effort so far and may cancel. Later calls in the walk's direction are counted too.
    pub fn size(
        &self,
        path: &[usize],
        course: Course,
        effort: &mut Effort,
        before_counting: impl FnOnce(u64) -> ControlFlow<()>,
    ) -> ControlFlow<(), Option<Counters>> {
        let size = match (self.search.bug(), self.search.node_at(path.iter().copied())) {
            (Some(Bug::NoUndo), _) => None,
            (Some(_), _) => {
                before_counting(effort.0)?;
                self.size_with_one_diagonal(path)
                    .inspect(|size| effort.0 += size.calls as u64)
            }
            // Only `permute` goes on beneath a clash, and it finds nothing there.
            (None, None) => Some(SubtreeSize {
                calls: 0,
                solutions: 0,
            }),
            (None, Some(node)) => match self.cached(node) {
                known @ Some(_) => known,
                None if !self.is_piece(node, *effort) => None,
                None => {
                    before_counting(effort.0)?;
                    self.count_batch(node, path, course, effort)
                }
            },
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
    pub fn remember(&self, path: &[usize], size: Counters) {
        if let (None, Some(node)) = (self.search.bug(), self.search.node_at(path.iter().copied())) {
            self.cache().insert(
                self.key(node),
                SubtreeSize {
                    calls: size.calls,
                    solutions: size.solutions,
                },
            );
        }
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn key(&self, node: Node) -> Node {
        let [node, mirror] = node.and_mirror(self.search.n());
        if self.mirrored {
            node.min(mirror)
        } else {
            node
        }
    }

    fn cached(&self, node: Node) -> Option<SubtreeSize> {
        self.cache().get(self.key(node))
    }

    /// Whether the subtree looks small enough to count at once, and no batch has begun it child by child.
    fn is_piece(&self, node: Node, effort: Effort) -> bool {
        let mut children =
            choices(node.free(self.search.allowed())).map(|choice| node.child(choice));
        probe(self.search.allowed(), node, 16) as u64 <= effort.piece()
            && children.all(|child| self.cached(child).is_none())
    }

    /// Counts `first`, and on all threads the pieces that follow it, for a batch or up to the target. Returns its size.
    fn count_batch(
        &self,
        first: Node,
        path: &[usize],
        course: Course,
        effort: &mut Effort,
    ) -> Option<SubtreeSize> {
        let (before, spent) = (*effort, AtomicU64::new(0));
        // An estimate can be far too low. Giving up on such a piece keeps the seek responsive.
        let limit = 8 * before.piece();
        let count = |node: Node| {
            let rows: Vec<Row> = self.search.allowed()[node.depth()..]
                .iter()
                .map(|&row| Row::next(row))
                .collect();
            let size = sweep(self.kernel, &rows, node, false, &mut |calls| calls < limit);
            spent.fetch_add(
                size.map_or(limit, |size| size.calls as u64),
                Ordering::Relaxed,
            );
            size.inspect(|&size| self.cache().insert(self.key(node), size))
        };
        let left = Mutex::new(course.distance);
        let left = || left.lock().unwrap_or_else(PoisonError::into_inner);
        let pass = |node: Node| {
            let size = self.cached(node).or_else(|| count(node))?;
            let passed = self.counters(node.depth(), size);
            for (left, passed) in left().iter_mut().zip([passed.steps, passed.solutions]) {
                *left = left.saturating_sub(passed.try_into().unwrap_or(0));
            }
            Some(size)
        };
        let size = if before.batch() > 2 * before.piece() && rayon::current_num_threads() > 1 {
            let later = self.pieces_after(path, course, before).take(MOST_PIECES);
            let batch = later.take_while(|_| {
                spent.load(Ordering::Relaxed) < before.batch() && !left().contains(&0)
            });
            rayon::join(
                || pass(first),
                || batch.par_bridge().for_each(|node| _ = pass(node)),
            )
            .0
        } else {
            count(first)
        };
        effort.0 += spent.into_inner();
        size
    }

    /// The pieces, and the calls of known size, that a walk meets after the call at `path`.
    fn pieces_after(
        &self,
        path: &[usize],
        course: Course,
        effort: Effort,
    ) -> impl Iterator<Item = Node> + Send {
        let Course {
            forwards, within, ..
        } = course;
        let push_children = move |pending: &mut Vec<Node>, node: Node, among: u32| {
            let first_new = pending.len();
            pending.extend(
                choices(node.free(self.search.allowed()) & among).map(|choice| node.child(choice)),
            );
            if forwards {
                pending[first_new..].reverse();
            }
        };
        let (mut pending, mut ancestor) = (Vec::new(), Node::ROOT);
        for (depth, &choice) in path.iter().enumerate() {
            let ahead = if forwards {
                u32::MAX << choice << 1
            } else {
                (1 << choice) - 1
            };
            push_children(
                &mut pending,
                ancestor,
                if depth >= within { ahead } else { 0 },
            );
            ancestor = ancestor.child(choice);
        }
        std::iter::from_fn(move || {
            loop {
                match pending.pop()? {
                    node if self.cached(node).is_some() || self.is_piece(node, effort) => {
                        return Some(node);
                    }
                    node => push_children(&mut pending, node, u32::MAX),
                }
            }
        })
    }

    /// Plain recursion for a program that tests one diagonal. Its boards are small, and the top rows are entered.
    fn size_with_one_diagonal(&self, path: &[usize]) -> Option<SubtreeSize> {
        fn visit(search: &Search, node: Node, size: &mut SubtreeSize) {
            let (diagonal, _) = search.tests_diagonals();
            let seen = if diagonal {
                Node {
                    antidiagonals: 0,
                    ..node
                }
            } else {
                Node {
                    diagonals: 0,
                    ..node
                }
            };
            size.calls += 1;
            size.solutions += u128::from(node.depth() == search.n());
            choices(seen.free(search.allowed()))
                .for_each(|choice| visit(search, node.child(choice), size));
        }
        (self.search.n() - path.len() <= 8).then(|| {
            let mut size = SubtreeSize {
                calls: 0,
                solutions: 0,
            };
            visit(
                &self.search,
                path.iter()
                    .fold(Node::ROOT, |node, &choice| node.child(choice)),
                &mut size,
            );
            size
        })
    }
}

/// The steps of a call of `permute` at this depth, which tries every order of the unused choices.
pub(crate) fn permutations(search: &Search, depth: usize, solutions: u128) -> Counters {
    let (mut calls, mut boards) = (1, 1);
    for unused in (1..=(search.n() - depth) as u128).rev() {
        boards *= unused;
        calls += boards;
    }
    steps_of(search, calls, solutions, boards - solutions)
}

/// Every other counter of a whole call follows from its calls and its full boards.
fn steps_of(search: &Search, calls: u128, solutions: u128, invalid: u128) -> Counters {
    let (placed, boards) = (calls - 1, solutions + invalid);
    let tests = if search.algorithm() == Algorithm::Bits {
        placed
    } else {
        (calls - boards) * search.n() as u128
    };
    Counters {
        steps: 2 * calls + boards + tests + placed,
        calls,
        tests,
        placed,
        backtracks: placed,
        solutions,
        invalid,
    }
}
