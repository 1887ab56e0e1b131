//! Gives nodes their sizes and places in some room.

use super::figure::{Look, Node, Tree, board_size};
use super::packing::{Packed, pack};
use crate::geometry::Base;

/// Room for the word at the root.
const ROOT_WIDTH: u16 = 5;
/// A tree is spread to at most this many times its tightest width.
const MOST_SPREAD: u32 = 3;
/// The most rows that edges take between two levels.
const LONGEST_EDGES: u16 = 3;

/// Which nodes are small boards.
#[derive(Clone, Copy)]
pub struct Boards {
    /// The columns of one square.
    pub dots: u16,
    /// Those up to this depth.
    pub down_to: usize,
    /// Whether the full boards are too.
    pub with_full: bool,
}

#[derive(Clone, Copy)]
pub struct Arranger {
    pub n: usize,
    pub width: u16,
    pub height: u16,
    pub boards: Option<Boards>,
}

impl Arranger {
    fn is_board(&self, node: &Node) -> bool {
        let depth = node.path.len();
        let has_boards =
            |boards: Boards| depth <= boards.down_to || (boards.with_full && depth == self.n);
        node.look.is_call() && self.boards.is_some_and(has_boards)
    }

    /// In columns and rows.
    fn size(&self, node: &Node) -> (u16, u16) {
        match self.boards {
            Some(boards) if self.is_board(node) => board_size(self.n, boards.dots),
            _ if node.path.is_empty() => (ROOT_WIDTH, 1),
            _ if matches!(node.look, Look::Rejected | Look::Omitted) => (1, 1),
            // Counted from 1 it is the longer, if there is a difference.
            _ => (
                node.label(Base::One).map_or(1, |label| label.len() as u16),
                1,
            ),
        }
    }

    /// The rows of each level's nodes, from the root's down.
    fn levels(&self, nodes: &[Node]) -> Vec<u16> {
        let top = nodes[0].path.len();
        let mut levels = Vec::new();
        for node in nodes {
            let level = node.path.len() - top;
            levels.resize(levels.len().max(level + 1), 0);
            levels[level] = self.size(node).1.max(levels[level]);
        }
        levels
    }

    fn widths(&self, nodes: &[Node]) -> Vec<u16> {
        nodes.iter().map(|node| self.size(node).0).collect()
    }

    /// The tightest packing, or one with some air if that fits too.
    fn packed(&self, nodes: &[Node]) -> Packed {
        let widths = self.widths(nodes);
        let airy = pack(nodes, &widths, false);
        if airy.width <= self.width {
            return airy;
        }
        pack(nodes, &widths, true)
    }

    pub fn fits_across(&self, nodes: &[Node]) -> bool {
        pack(nodes, &self.widths(nodes), true).width <= self.width
    }

    /// Each level has a row under it, for edges or signs.
    pub fn fits(&self, nodes: &[Node]) -> bool {
        let rows: u16 = self.levels(nodes).iter().map(|rows| rows + 1).sum();
        rows <= self.height && self.fits_across(nodes)
    }

    /// Spreads the nodes over the room.
    pub fn place(&self, mut nodes: Vec<Node>, current: Option<Vec<usize>>) -> Tree {
        let Packed { columns, width } = self.packed(&nodes);
        let tight = u32::from(width);
        let spread = u32::from(self.width).min(MOST_SPREAD * tight).max(tight);
        // Whole steps keep equal gaps equal. Boards are wide enough to hide the difference.
        let spread = if self.boards.is_some() {
            spread
        } else {
            spread / tight * tight
        };
        let levels = self.levels(&nodes);
        let spare = self.height.saturating_sub(1 + levels.iter().sum::<u16>());
        let edge_rows = (spare / (levels.len() as u16 - 1).max(1)).clamp(1, LONGEST_EDGES);
        let row_of = |level: usize| levels[..level].iter().map(|rows| rows + edge_rows).sum();
        let top = nodes[0].path.len();
        for (node, column) in nodes.iter_mut().zip(columns) {
            node.is_board = self.is_board(node);
            node.x = (u32::from(column) * spread / tight) as u16;
            node.y = row_of(node.path.len() - top);
        }
        let below_last: u16 = row_of(levels.len());
        Tree {
            nodes,
            width: spread as u16,
            height: below_last + 1 - edge_rows,
            dots: self.boards.map_or(0, |boards| boards.dots),
            current,
        }
    }
}
