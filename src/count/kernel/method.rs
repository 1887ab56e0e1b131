//! What every kernel offers, and what it works on.

use crate::count::node::Node;
use crate::count::row::Row;

/// The nodes that one pass takes.
pub(in crate::count) const BATCH: usize = 512;
/// A row gets a batch of children only while it holds less than a batch; a vector may be stored
/// beyond that.
pub(super) const CAPACITY: usize = 2 * BATCH + 32;

/// A kernel for masks of one width. It alone knows how its nodes lie in a buffer.
#[derive(Clone, Copy)]
pub(in crate::count) struct Method<W> {
    /// Writes a buffer's first node, with the choices it has.
    pub start: fn(buffer: &mut Buffer<W>, node: Node, choices: u32),
    /// One pass from a row's buffer to the next row's, which must hold less than a batch.
    pub pass: fn(parents: &mut Buffer<W>, children: &mut Buffer<W>, descent: Descent),
}

/// The rows below the parents of a pass.
#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Descent {
    /// The children's row.
    pub next: Row,
    /// The row after it, when children must leave a square free there too.
    pub after_next: Option<Row>,
}

/// A row's open nodes, each with at least one choice left.
#[repr(C, align(64))]
pub(in crate::count) struct Buffer<W> {
    /// Room for four masks a node: columns, diagonals, antidiagonals and choices.
    pub(super) masks: [[W; CAPACITY]; 4],
    pub len: usize,
}

impl<W: Copy + Default> Default for Buffer<W> {
    fn default() -> Self {
        Self {
            masks: [[W::default(); CAPACITY]; 4],
            len: 0,
        }
    }
}
