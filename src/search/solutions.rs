//! The solutions alone, in the order of the search but without its steps.

use std::ops::ControlFlow;

use super::{Event, Search, Stepper};
use crate::count::{Cancelled, Node};

/// The last rows are filled for many nodes at once, which is faster than recursion as it needs no branch per node.
const BULK_ROWS: usize = 9;
/// How many nodes are collected for that.
const BULK_NODES: usize = 64;
/// A choice is below 32, so it takes five bits of a packed path.
const CHOICE_BITS: usize = 5;

/// An iterator over the `queens` arrays of a search's solutions, in constant memory.
#[derive(Clone, Debug)]
pub struct Solutions {
    search: Search,
    /// Each open call with the choices it has left, and the choices that lead to the newest.
    stack: Vec<(Node, u32)>,
    path: Vec<usize>,
    /// A search with a bug follows rules of its own, so it is played step by step.
    buggy: Option<Stepper>,
    /// Solutions found and not yet handed out, the next one last.
    found: Vec<Vec<usize>>,
    /// Kept between rounds to save allocations.
    scratch: [Vec<Open>; 2],
}

/// A node with the choices it has left, and its packed path: the number of its ancestor, then the choices since.
#[derive(Clone, Copy, Debug)]
struct Open {
    node: Node,
    left: u32,
    path: u64,
}

impl Solutions {
    /// All solutions of the search.
    pub fn new(search: &Search) -> Self {
        Self::after(&Stepper::new(search))
    }

    /// The solutions that the search finds after this moment.
    pub fn after(moment: &Stepper) -> Self {
        let search = moment.search().clone();
        let (mut stack, mut path, mut found) = (Vec::new(), Vec::new(), Vec::new());
        let mut node = Node::ROOT;
        let events = moment.frames().iter().map(|frame| frame.event);
        for event in events.chain(moment.running().is_none().then_some(Event::Call)) {
            let free = node.free(search.allowed());
            let after = |choice: usize| free & (u32::MAX << choice << 1);
            match event {
                Event::Call if path.len() == search.n() => found.push(path.clone()),
                Event::Call => stack.push((node, free)),
                // The call that follows the latest placement has not been made yet.
                Event::Place(choice) if path.len() + 1 == moment.frames().len() => {
                    stack.push((node, free & (u32::MAX << choice)));
                }
                Event::Place(choice) if free >> choice & 1 == 1 => {
                    stack.push((node, after(choice)));
                    path.push(choice);
                    node = node.child(choice);
                    continue;
                }
                Event::Place(choice) | Event::Reject(choice) | Event::Remove(choice) => {
                    stack.push((node, after(choice)))
                }
                Event::Solution | Event::Invalid | Event::Return => {}
            }
            break;
        }
        let buggy = search.bug().map(|_| moment.clone());
        if buggy.is_some() {
            found.clear();
        }
        Self {
            search,
            stack,
            path,
            buggy,
            found,
            scratch: Default::default(),
        }
    }

    /// The next solution, if there is one. `progress` is called at least every few milliseconds, and may cancel; a later
    /// call then goes on from there.
    pub fn next_while(
        &mut self,
        mut progress: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<Vec<usize>>, Cancelled> {
        if let Some(stepper) = &mut self.buggy {
            let found =
                std::iter::from_fn(|| stepper.step()).any(|frame| frame.event == Event::Solution);
            return Ok(found.then(|| stepper.queens()));
        }
        while self.found.is_empty() && !self.stack.is_empty() {
            progress().continue_value().ok_or(Cancelled)?;
            self.search_on();
        }
        Ok(self.found.pop())
    }

    /// Searches depth first for a bounded time, down to nodes near the bottom, and finishes those in bulk.
    fn search_on(&mut self) {
        let allowed = self.search.allowed();
        let bulk_depth = allowed
            .len()
            .saturating_sub(BULK_ROWS)
            .max(self.stack.len());
        let mut ancestors: Vec<Vec<usize>> = Vec::new();
        self.scratch[0].clear();
        for _ in 0..100_000 {
            let Some((node, left)) = self.stack.last_mut() else {
                break;
            };
            if *left == 0 {
                self.stack.pop();
                // Nodes finished together must be equally deep, and a resumed search starts deeper than the rest.
                if bulk_depth > allowed.len().saturating_sub(BULK_ROWS) {
                    break;
                }
                continue;
            }
            let choice = left.trailing_zeros() as usize;
            *left &= *left - 1;
            let child = node.child(choice);
            self.path.truncate(node.depth());
            self.path.push(choice);
            let left = child.free(allowed);
            if child.depth() < bulk_depth {
                self.stack.push((child, left));
            } else if left != 0 || child.depth() == allowed.len() {
                self.scratch[0].push(Open {
                    node: child,
                    left,
                    path: ancestors.len() as u64,
                });
                ancestors.push(self.path.clone());
                if ancestors.len() == BULK_NODES {
                    break;
                }
            }
        }
        self.finish(&ancestors, bulk_depth);
    }

    fn finish(&mut self, ancestors: &[Vec<usize>], depth: usize) {
        let allowed = self.search.allowed();
        let [parents, children] = &mut self.scratch;
        for row in depth..allowed.len() {
            expand(parents, children, allowed.get(row + 1).copied());
            std::mem::swap(parents, children);
        }
        parents.sort_unstable_by_key(|open| std::cmp::Reverse(open.path));
        let rows = allowed.len() - depth;
        self.found.extend(parents.iter().map(|open| {
            let mut queens = Vec::with_capacity(allowed.len());
            queens.extend_from_slice(&ancestors[(open.path >> (rows * CHOICE_BITS)) as usize]);
            queens.extend(
                (0..rows)
                    .rev()
                    .map(|row| (open.path >> (row * CHOICE_BITS)) as usize % (1 << CHOICE_BITS)),
            );
            queens
        }));
    }
}

/// Replaces `children` with those children of `parents` that have a free square, or that fill the board.
fn expand(parents: &mut Vec<Open>, children: &mut Vec<Open>, next_allowed: Option<u32>) {
    children.clear();
    let (allowed, fills_board) = (next_allowed.unwrap_or(0), next_allowed.is_none());
    while !parents.is_empty() {
        let (mut kept, mut born) = (0, children.len());
        children.extend_from_slice(parents);
        for index in 0..parents.len() {
            let parent = parents[index];
            let choice = parent.left.trailing_zeros();
            let node = parent.node.child(choice as usize);
            let left = allowed & !node.attacked();
            children[born] = Open {
                node,
                left,
                path: parent.path << CHOICE_BITS | u64::from(choice),
            };
            born += usize::from(left != 0 || fills_board);
            parents[kept] = Open {
                left: parent.left & (parent.left - 1),
                ..parent
            };
            kept += usize::from(parent.left & (parent.left - 1) != 0);
        }
        parents.truncate(kept);
        children.truncate(born);
    }
}

impl Iterator for Solutions {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        self.next_while(|| ControlFlow::Continue(())).ok()?
    }
}
