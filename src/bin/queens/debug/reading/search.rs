//! A run in the board's terms.

use std::ops::RangeInclusive;

use queens::Square;

use crate::debug::recording::{CallId, StepId};
use crate::geometry::{Axis, Base};

pub type NodeId = usize;

/// What the learner has settled about how the program is to be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    pub variable: Option<String>,
    pub axis: Option<Axis>,
    pub base: Option<Base>,
}

/// A square that may be off the board: the row or column being filled, and the choice in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub index: i64,
    pub choice: i64,
}

impl Position {
    pub fn attacks(self, other: Position) -> bool {
        let down = self.index.abs_diff(other.index);
        let across = self.choice.abs_diff(other.choice);
        down == 0 || across == 0 || down == across
    }

    pub fn is_within(self, n: usize) -> bool {
        let board = 0..n as i64;
        board.contains(&self.index) && board.contains(&self.choice)
    }
}

#[derive(Clone, Debug)]
pub struct Search {
    /// The function that calls itself.
    pub function: String,
    /// The variable that shows where each queen goes.
    pub variable: String,
    /// Whether that holds all the queens, or only the latest choice.
    pub holds_board: bool,
    pub axis: Axis,
    pub base: Base,
    pub n: usize,
    /// Whether each call has one row, or column, to fill. Else it may try any square.
    pub goes_by_line: bool,
    /// The empty board comes first, and a parent before its children.
    pub nodes: Vec<Node>,
}

/// A board that the program reached.
#[derive(Clone, Debug)]
pub struct Node {
    pub parent: Option<NodeId>,
    /// The queen that the parent does not have.
    pub queen: Option<Position>,
    pub depth: usize,
    /// A program may deal with the last queen without a call.
    pub call: Option<CallId>,
    pub first: StepId,
    pub last: StepId,
    pub has_returned: bool,
    pub has_looped: bool,
    /// The row, or column, that is its job.
    pub fills: i64,
    /// Whether all its queens are on the board, and none attacks another.
    pub is_legal: bool,
    pub fate: Fate,
    pub attempts: Vec<Attempt>,
}

impl Node {
    pub fn steps(&self) -> RangeInclusive<StepId> {
        self.first..=self.last
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The program looks for a place for the next queen.
    Explored,
    /// It takes the board for a solution.
    Taken,
    /// It turns back at once.
    Dismissed,
}

/// One round of the loop.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub position: Position,
    pub head: StepId,
    pub last: StepId,
    /// The step that places the queen, or the test that refuses her.
    pub decided: StepId,
    /// `None` if the square is refused.
    pub child: Option<NodeId>,
    /// The step that takes the queen back, if a line does.
    pub undone: Option<StepId>,
}

impl Search {
    /// `arrival` is its parent, and the queen that it has more. It has no call yet.
    pub(super) fn add_node(
        &mut self,
        arrival: Option<(NodeId, Position)>,
        steps: RangeInclusive<StepId>,
        fills: i64,
    ) -> NodeId {
        let is_sound = |(parent, queen): (NodeId, Position)| {
            self.nodes[parent].is_legal && self.is_free(parent, queen)
        };
        self.nodes.push(Node {
            parent: arrival.map(|(parent, _)| parent),
            queen: arrival.map(|(_, queen)| queen),
            depth: arrival.map_or(0, |(parent, _)| self.nodes[parent].depth + 1),
            call: None,
            first: *steps.start(),
            last: *steps.end(),
            has_returned: true,
            has_looped: false,
            fills,
            is_legal: arrival.is_none_or(is_sound),
            fate: Fate::Explored,
            attempts: Vec::new(),
        });
        self.nodes.len() - 1
    }

    pub fn root(&self) -> &Node {
        &self.nodes[0]
    }

    pub fn square(&self, position: Position) -> Option<Square> {
        let Position { index, choice } = position;
        let square = || self.axis.square(index as usize, choice as usize);
        position.is_within(self.n).then(square)
    }

    /// The node, its parent, and so on.
    pub fn lineage(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    /// In the order they were placed.
    pub fn positions(&self, node: NodeId) -> Vec<Position> {
        let lineage = self.lineage(node);
        let mut queens: Vec<_> = lineage.filter_map(|it| self.nodes[it].queen).collect();
        queens.reverse();
        queens
    }

    /// Those of its queens that are on the board.
    pub fn queens(&self, node: NodeId) -> Vec<Square> {
        let positions = self.positions(node).into_iter();
        positions.filter_map(|queen| self.square(queen)).collect()
    }

    pub fn is_free(&self, node: NodeId, position: Position) -> bool {
        let mut queens = self.lineage(node).filter_map(|it| self.nodes[it].queen);
        position.is_within(self.n) && !queens.any(|queen| queen.attacks(position))
    }

    /// The free squares of the row that the node fills.
    pub fn free_positions(&self, node: NodeId) -> Vec<Position> {
        let index = self.nodes[node].fills;
        let row = (0..self.n as i64).map(|choice| Position { index, choice });
        row.filter(|&it| self.is_free(node, it)).collect()
    }

    pub fn is_solution(&self, node: NodeId) -> bool {
        self.nodes[node].is_legal && self.nodes[node].depth == self.n
    }

    pub fn solutions(&self) -> impl Iterator<Item = NodeId> {
        (0..self.nodes.len()).filter(|&node| self.is_solution(node))
    }

    /// How many legal boards with a queen on them it reached.
    pub fn placed(&self) -> usize {
        self.nodes[1..].iter().filter(|node| node.is_legal).count()
    }

    /// The attempt that places a queen there, or else one that refuses her.
    pub fn attempt_on(&self, node: NodeId, position: Position) -> Option<&Attempt> {
        let attempts = self.nodes[node].attempts.iter();
        let same = attempts.filter(|attempt| attempt.position == position);
        same.min_by_key(|attempt| attempt.child.is_none())
    }

    /// The attempt that led to the node.
    pub fn attempt_of(&self, node: NodeId) -> Option<&Attempt> {
        let mut attempts = self.nodes[self.nodes[node].parent?].attempts.iter();
        attempts.find(|attempt| attempt.child == Some(node))
    }

    /// The innermost attempt that is under way at the step.
    pub fn attempt_at(&self, step: StepId) -> Option<&Attempt> {
        let covers = |attempt: &&Attempt| (attempt.head..=attempt.last).contains(&step);
        let deeper = |outer: &&Attempt| self.nodes[outer.child?].attempts.iter().find(covers);
        let outermost = self.root().attempts.iter().find(covers);
        std::iter::successors(outermost, deeper).last()
    }

    /// The solution at which the program chose to stop: it places no queen afterwards.
    pub fn stop(&self) -> Option<NodeId> {
        let latest = self.nodes.len() - 1;
        self.is_solution(latest).then_some(latest)
    }
}
