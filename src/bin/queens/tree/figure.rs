//! A tree with a place for each node, in the columns and rows of a terminal.

use queens::Square;

use crate::geometry::{Axis, Base, SquareName};
use crate::run::Profile;
use crate::run::scene::{Mark, Scene};
use crate::text::{Message, msg};

/// What a node is at the moment shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Its queen is on the board.
    OnPath,
    Finished,
    /// A call that found no free square, or a queen that emptied a domain.
    DeadEnd,
    Solution,
    /// A full board on which queens attack each other.
    Wrong,
    Rejected,
    /// The search has yet to come to it.
    Ahead,
    /// It stands for siblings that have no room.
    Omitted,
}

impl Look {
    /// The sign in place of a node, or under it, and what that means.
    pub fn sign(self) -> Option<(char, Message)> {
        match self {
            Look::DeadEnd => Some(('⊥', msg!(node.dead_end))),
            Look::Solution => Some(('★', msg!(node.solution))),
            Look::Wrong => Some(('✗', msg!(node.wrong))),
            Look::Rejected => Some(('×', msg!(sign.rejected))),
            Look::Omitted => Some(('…', msg!(node.omitted))),
            Look::OnPath | Look::Finished | Look::Ahead => None,
        }
    }

    /// Whether a queen is placed there, sooner or later.
    pub fn is_call(self) -> bool {
        !matches!(self, Look::Rejected | Look::Omitted)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Below {
    /// By their indices, from left to right.
    Children(Vec<usize>),
    /// There are calls beneath it, which are not shown.
    Folded,
    Nothing,
}

/// A queen that is put down with the call that follows, or a rejected square.
#[derive(Clone, Debug)]
pub struct Node {
    pub path: Vec<usize>,
    /// Those of the path; the last is this node's own square.
    pub queens: Vec<Square>,
    pub look: Look,
    pub below: Below,
    /// A node may keep its place before it appears, so that the others stay still.
    pub is_visible: bool,
    pub is_board: bool,
    /// Whether its label has its whole square, as its level does not say which row it fills.
    pub names_square: bool,
    pub axis: Axis,
    /// The column of its middle, and its top row.
    pub x: u16,
    pub y: u16,
}

impl Node {
    pub fn children(&self) -> &[usize] {
        match &self.below {
            Below::Children(children) => children,
            Below::Folded | Below::Nothing => &[],
        }
    }

    /// That of its queen. The root has none.
    pub fn label(&self, base: Base) -> Option<String> {
        let queen = *self.queens.last()?;
        let SquareName { row, col } = base.name(queen);
        Some(if self.names_square {
            format!("{row},{col}")
        } else {
            base.number(self.axis.choice(queen)).to_string()
        })
    }

    pub fn scene(&self, profile: &Profile) -> Scene {
        let mut scene = Scene::of_puzzle(&profile.puzzle, Base::Zero);
        let is_solved = self.look == Look::Solution;
        scene.set_all(
            &self.queens,
            if is_solved { Mark::Solved } else { Mark::Queen },
        );
        scene
    }
}

#[derive(Clone, Debug)]
pub struct Tree {
    /// The root is first, and each node comes before its children.
    pub nodes: Vec<Node>,
    pub width: u16,
    pub height: u16,
    /// The columns of one square, in the nodes that are boards.
    pub dots: u16,
    /// The path of the node that the latest step is about.
    pub current: Option<Vec<usize>>,
}

impl Tree {
    pub fn visible(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.is_visible)
    }

    pub fn visible_children<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        let children = node.children().iter().map(|&child| &self.nodes[child]);
        children.filter(|child| child.is_visible)
    }

    /// Without the room that is kept for nodes to come. For a tree with no boards in it.
    pub fn trimmed(mut self) -> Self {
        for index in (0..self.nodes.len()).rev() {
            let children = self.visible_children(&self.nodes[index]);
            let places: Vec<u16> = children.map(|child| child.x).collect();
            if let (Some(first), Some(last)) = (places.first(), places.last()) {
                self.nodes[index].x = first.midpoint(*last);
            }
        }
        let right = self.visible().map(|node| node.x).max().unwrap_or(0);
        let bottom = self.visible().map(|node| node.y).max().unwrap_or(0);
        self.width = self.width.min(right + 2);
        self.height = self.height.min(bottom + 2);
        self
    }

    /// The sign under a node that shows no children.
    pub fn sign_under(&self, node: &Node) -> Option<Look> {
        let ends_branch = matches!(node.look, Look::DeadEnd | Look::Solution | Look::Wrong);
        (ends_branch && self.visible_children(node).next().is_none()).then_some(node.look)
    }
}

/// The row, or column, in which the queens of this depth stand, if they share one.
pub fn level_name(profile: &Profile, depth: usize, base: Base) -> Message {
    if profile.picks_rows {
        msg!(tree.queen, count = depth)
    } else {
        msg!(
            tree.level,
            line = profile.axis,
            index = base.number(depth - 1)
        )
    }
}

/// What the labels say, at length and in short.
pub fn meaning_of_labels(profile: &Profile) -> [Message; 2] {
    let choice = profile.axis.across();
    if profile.picks_rows {
        [msg!(tree.squares), msg!(tree.squares_short)]
    } else {
        [msg!(tree.numbers, choice), msg!(tree.numbers_short, choice)]
    }
}

/// The columns and rows of a small board. A dot is a column wide and half a row high.
pub fn board_size(n: usize, dots: u16) -> (u16, u16) {
    let side = n as u16 * dots;
    (side, side.div_ceil(2))
}
