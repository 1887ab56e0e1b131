//! The solutions alone, in the order of the search but without its steps.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::frame::Event;
use super::rules::Search;
use super::stepper::Stepper;
use crate::count::{Cancelled, Node};

/// The last rows are filled for many nodes at once, which is faster than recursion as it needs no
/// branch per node.
const BULK_ROWS: usize = 9;
/// How many nodes are collected for that.
const BULK_NODES: usize = 64;
/// Bounds the time between two reports of progress, where few nodes get near the bottom.
const MOVES_PER_ROUND: usize = 100_000;
/// A choice is below 32, so it takes five bits of a packed path.
const CHOICE_BITS: usize = 5;

/// An iterator over the `queens` arrays of a search's solutions, in constant memory.
#[derive(Clone, Debug)]
pub struct Solutions {
    search: Search,
    stack: Vec<Call>,
    /// The choices that lead to the newest call.
    path: Vec<usize>,
    /// A search with a bug follows rules of its own, so it is played step by step.
    buggy: Option<Stepper>,
    /// Solutions found and not yet handed out, the next one last.
    found: Vec<Vec<usize>>,
    /// The nodes of the row that is being filled in bulk.
    parents: Vec<Open>,
    /// Those of the row below. Both are kept between rounds to save allocations.
    children: Vec<Open>,
}

/// A call that has not returned, with the choices it has left.
#[derive(Clone, Copy, Debug)]
struct Call {
    node: Node,
    left: u32,
}

/// A node that is finished in bulk, with the choices it has left.
#[derive(Clone, Copy, Debug)]
struct Open {
    node: Node,
    left: u32,
    /// From the high end: the number of its ancestor, then the choices since.
    path: u64,
}

impl Solutions {
    /// All solutions of the search.
    pub fn new(search: &Search) -> Self {
        Self::after(&Stepper::new(search))
    }

    /// The solutions that the search finds after this moment.
    pub fn after(moment: &Stepper) -> Self {
        let mut solutions = Self {
            search: moment.search().clone(),
            stack: Vec::new(),
            path: Vec::new(),
            buggy: None,
            found: Vec::new(),
            parents: Vec::new(),
            children: Vec::new(),
        };
        if moment.search().bug().is_some() {
            solutions.buggy = Some(moment.clone());
        } else {
            solutions.take_over_calls(moment);
        }
        solutions
    }

    /// Fills the stack with the calls that are open at this moment.
    fn take_over_calls(&mut self, moment: &Stepper) {
        let allowed = self.search.allowed();
        let frames = moment.frames();
        let mut node = Node::ROOT;
        if frames.is_empty() {
            // Before the first step, the whole search lies ahead.
            let left = node.free(allowed);
            self.stack.push(Call { node, left });
        }
        for (depth, frame) in frames.iter().enumerate() {
            let is_running = depth + 1 == frames.len();
            let free = node.free(allowed);
            let free_from = |choice: usize| free & (u32::MAX << choice);
            let free_after = |choice: usize| free & (u32::MAX << choice << 1);
            let left = match frame.event {
                Event::Call if depth == self.search.n() => {
                    self.found.push(self.path.clone());
                    return;
                }
                Event::Call => free,
                // The call that follows the latest placement has not been made yet.
                Event::Place(choice) if is_running => free_from(choice),
                Event::Place(choice) | Event::Reject(choice) | Event::Remove(choice) => {
                    free_after(choice)
                }
                Event::Solution | Event::Invalid | Event::Return => return,
            };
            self.stack.push(Call { node, left });

            let Event::Place(choice) = frame.event else {
                return;
            };
            // `permute` places queens that are attacked too, but no solution lies beneath them.
            let is_attacked = free >> choice & 1 == 0;
            if is_running || is_attacked {
                return;
            }
            self.path.push(choice);
            node = node.child(choice);
        }
    }

    /// The next solution, if there is one. `progress` is called at least every few milliseconds,
    /// and may cancel; a later call then goes on from there.
    pub fn next_while(
        &mut self,
        mut progress: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<Vec<usize>>, Cancelled> {
        if let Some(stepper) = &mut self.buggy {
            return Ok(step_to_solution(stepper));
        }
        while self.found.is_empty() && !self.stack.is_empty() {
            if progress().is_break() {
                return Err(Cancelled);
            }
            let depth = self.first_bulk_row().max(self.stack.len());
            let ancestors = self.collect_nodes(depth);
            self.finish_in_bulk(&ancestors, depth);
        }
        Ok(self.found.pop())
    }

    fn first_bulk_row(&self) -> usize {
        self.search.n().saturating_sub(BULK_ROWS)
    }

    /// Searches depth first for a bounded time, and puts the nodes that it meets at `depth` into
    /// `parents`. Returns the path to each.
    fn collect_nodes(&mut self, depth: usize) -> Vec<Vec<usize>> {
        let allowed = self.search.allowed();
        let is_resumed_deeper = depth > self.first_bulk_row();
        let mut ancestors = Vec::new();
        self.parents.clear();
        for _ in 0..MOVES_PER_ROUND {
            let Some(call) = self.stack.last_mut() else {
                break;
            };
            if call.left == 0 {
                self.stack.pop();
                // Nodes finished together must be equally deep, and the next ones will lie higher.
                if is_resumed_deeper {
                    break;
                }
                continue;
            }
            let choice = call.left.trailing_zeros() as usize;
            call.left &= call.left - 1;
            self.path.truncate(call.node.depth());
            self.path.push(choice);

            let node = call.node.child(choice);
            let left = node.free(allowed);
            if node.depth() < depth {
                self.stack.push(Call { node, left });
            } else if left != 0 || node.depth() == allowed.len() {
                let path = ancestors.len() as u64;
                self.parents.push(Open { node, left, path });
                ancestors.push(self.path.clone());
                if ancestors.len() == BULK_NODES {
                    break;
                }
            }
        }
        ancestors
    }

    /// Fills the rows from `depth` down beneath `parents`, and puts the solutions into `found`.
    fn finish_in_bulk(&mut self, ancestors: &[Vec<usize>], depth: usize) {
        let allowed = self.search.allowed();
        for row in depth..allowed.len() {
            let next_allowed = allowed.get(row + 1).copied();
            expand(&mut self.parents, &mut self.children, next_allowed);
            std::mem::swap(&mut self.parents, &mut self.children);
        }
        // Packed paths sort as the search visits them.
        self.parents.sort_unstable_by_key(|open| Reverse(open.path));
        let rows = allowed.len() - depth;
        let queens_of = |open: &Open| unpack(open.path, rows, ancestors);
        self.found.extend(self.parents.iter().map(queens_of));
    }
}

fn step_to_solution(stepper: &mut Stepper) -> Option<Vec<usize>> {
    while let Some(frame) = stepper.step() {
        if frame.event == Event::Solution {
            return Some(stepper.queens());
        }
    }
    None
}

/// The `queens` array of a packed path that holds the choices of the last `rows` rows.
fn unpack(path: u64, rows: usize, ancestors: &[Vec<usize>]) -> Vec<usize> {
    let without_last = |choices: usize| (path >> (choices * CHOICE_BITS)) as usize;
    let choice = |rows_below: usize| without_last(rows_below) % (1 << CHOICE_BITS);
    let ancestor = &ancestors[without_last(rows)];
    let mut queens = Vec::with_capacity(ancestor.len() + rows);
    queens.extend_from_slice(ancestor);
    queens.extend((0..rows).rev().map(choice));
    queens
}

/// Replaces `children` with those children of `parents` that have a free square, or fill the board.
///
/// To spare branches every node is stored, and the index moves on only if it is worth keeping.
fn expand(parents: &mut Vec<Open>, children: &mut Vec<Open>, next_allowed: Option<u32>) {
    children.clear();
    let allowed = next_allowed.unwrap_or(0);
    let fills_board = next_allowed.is_none();
    while !parents.is_empty() {
        let mut kept = 0;
        let mut born = children.len();
        // Only makes room: each parent gets one child in this round.
        children.extend_from_slice(parents);
        for index in 0..parents.len() {
            let parent = parents[index];
            let choice = parent.left.trailing_zeros();
            let node = parent.node.child(choice as usize);
            let left = allowed & !node.attacked();
            let path = parent.path << CHOICE_BITS | u64::from(choice);
            children[born] = Open { node, left, path };
            born += usize::from(left != 0 || fills_board);

            let left = parent.left & (parent.left - 1);
            parents[kept] = Open { left, ..parent };
            kept += usize::from(left != 0);
        }
        parents.truncate(kept);
        children.truncate(born);
    }
}

impl Iterator for Solutions {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        let never_cancel = || ControlFlow::Continue(());
        self.next_while(never_cancel).unwrap_or_default()
    }
}
