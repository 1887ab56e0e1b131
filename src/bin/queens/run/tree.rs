//! The whole search tree of a run that is short enough to be played through.

use queens::Square;

use super::account::EventKind;
use super::interface::Run;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// A rejected square: a branch that is never entered.
    Pruned,
    /// A call that places a queen, or has not finished yet.
    Branch,
    /// A call that finds no free square, a queen that empties a domain, or an invalid full board.
    DeadEnd,
    Solution,
}

/// A call, or a rejected square. Vertices name each other by their index in the tree.
#[derive(Clone, Debug)]
pub struct Vertex {
    /// The square that leads to it.
    pub square: Option<Square>,
    pub fate: Fate,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
}

/// The tree has more vertices than were asked for.
#[derive(Clone, Copy, Debug)]
pub struct Overgrown {
    pub last_fitting_step: u128,
}

/// The vertices in the order they appear up to step `until`, the root first.
pub fn record(run: &dyn Run, until: u128, most: usize) -> Result<Vec<Vertex>, Overgrown> {
    let mut run = run.fork();
    run.rewind();
    let mut tree = Recorder::default();
    let mut latest_square = None;
    while run.steps() < until && run.step() {
        let spot = run.spot();
        latest_square = spot.square.or(latest_square);
        let empties_domain = spot.kind.holds_queen() && run.next_kind() == Some(EventKind::Remove);
        let adds_vertex =
            empties_domain || matches!(spot.kind, EventKind::Call | EventKind::Reject);
        if adds_vertex && tree.vertices.len() == most {
            let last_fitting_step = run.steps() - 1;
            return Err(Overgrown { last_fitting_step });
        }
        match spot.kind {
            _ if empties_domain => {
                tree.add(spot.square, Fate::DeadEnd);
            }
            EventKind::Call => {
                let call = tree.add(latest_square, Fate::Branch);
                tree.open.push(call);
            }
            EventKind::Reject => {
                tree.add(spot.square, Fate::Pruned);
            }
            EventKind::Solution => tree.settle(Fate::Solution),
            EventKind::Invalid => tree.settle(Fate::DeadEnd),
            EventKind::Return | EventKind::End => tree.close(),
            EventKind::Pick | EventKind::Filter | EventKind::Revise => {}
            EventKind::Start | EventKind::Place | EventKind::Remove | EventKind::Line => {}
        }
    }
    Ok(tree.vertices)
}

#[derive(Default)]
struct Recorder {
    vertices: Vec<Vertex>,
    /// The calls on the stack.
    open: Vec<usize>,
}

impl Recorder {
    fn add(&mut self, square: Option<Square>, fate: Fate) -> usize {
        let index = self.vertices.len();
        let parent = self.open.last().copied();
        if let Some(parent) = parent {
            self.vertices[parent].children.push(index);
        }
        self.vertices.push(Vertex {
            square,
            fate,
            parent,
            children: Vec::new(),
        });
        index
    }

    fn settle(&mut self, fate: Fate) {
        if let Some(&running) = self.open.last() {
            self.vertices[running].fate = fate;
        }
    }

    fn close(&mut self) {
        let Some(&running) = self.open.last() else {
            return;
        };
        let call = &self.vertices[running];
        let is_pruned = |&child: &usize| self.vertices[child].fate == Fate::Pruned;
        if call.fate == Fate::Branch && call.children.iter().all(is_pruned) {
            self.settle(Fate::DeadEnd);
        }
        self.open.pop();
    }
}
