//! A call of the pruned search, reduced to what its subtree depends on.

use super::row::full_row;

/// The squares of the next row that the queens above attack, along each kind of line.
/// Bit `i` is choice `i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Node {
    pub columns: u32,
    pub diagonals: u32,
    pub antidiagonals: u32,
}

impl Node {
    pub const ROOT: Node = Node {
        columns: 0,
        diagonals: 0,
        antidiagonals: 0,
    };

    /// Every queen above has a column to herself.
    pub fn depth(self) -> usize {
        self.columns.count_ones() as usize
    }

    pub fn attacked(self) -> u32 {
        self.columns | self.diagonals | self.antidiagonals
    }

    /// The free choices, given those allowed at each depth. A full board has none.
    pub fn free(self, allowed: &[u32]) -> u32 {
        match allowed.get(self.depth()) {
            Some(allowed) => allowed & !self.attacked(),
            None => 0,
        }
    }

    pub fn child(self, choice: usize) -> Node {
        let bit = 1 << choice;
        Node {
            columns: self.columns | bit,
            diagonals: (self.diagonals | bit) << 1,
            antidiagonals: (self.antidiagonals | bit) >> 1,
        }
    }

    /// This node without the diagonals that have left the board, and its mirror image.
    pub fn and_mirror(self, n: usize) -> [Node; 2] {
        let trimmed = Node {
            diagonals: self.diagonals & full_row(n),
            ..self
        };
        let flip = |mask: u32| mask.reverse_bits() >> (32 - n);
        let mirror = Node {
            columns: flip(self.columns),
            diagonals: flip(self.antidiagonals),
            antidiagonals: flip(self.diagonals),
        };
        [trimmed, mirror]
    }
}
