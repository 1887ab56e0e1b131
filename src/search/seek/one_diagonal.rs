//! Counting for a program that tests one diagonal only, which no kernel does. Its boards are small.

use crate::board::Line;
use crate::count::{Node, SubtreeSize, choices};
use crate::search::rules::Search;

/// A call with more rows than this to fill is entered, and not counted at once.
const MOST_ROWS: usize = 8;

pub(super) fn size(search: &Search, path: &[usize]) -> Option<SubtreeSize> {
    if search.n() - path.len() > MOST_ROWS {
        return None;
    }
    let mut node = Node::ROOT;
    for &choice in path {
        node = node.child(choice);
    }
    let mut size = SubtreeSize {
        calls: 0,
        solutions: 0,
    };
    visit(search, node, &mut size);
    Some(size)
}

fn visit(search: &Search, node: Node, size: &mut SubtreeSize) {
    size.calls += 1;
    if node.depth() == search.n() {
        size.solutions += 1;
    }
    let mut seen = node;
    if search.looks_along(Line::Diagonal) {
        seen.antidiagonals = 0;
    } else {
        seen.diagonals = 0;
    }
    for choice in choices(seen.free(search.allowed())) {
        visit(search, node.child(choice), size);
    }
}
