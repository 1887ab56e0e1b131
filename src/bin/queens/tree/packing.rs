//! Packs subtrees as close as their outlines allow, and centres each parent over its children.

use super::figure::Node;

/// The empty columns between siblings, and between cousins.
const SIBLING_GAP: i32 = 1;
const COUSIN_GAP: i32 = 2;

/// A subtree's leftmost and rightmost column on one level, counted from its root's middle.
#[derive(Clone, Copy)]
struct Bounds {
    left: i32,
    right: i32,
}

impl Bounds {
    fn moved(self, by: i32) -> Self {
        Self {
            left: self.left + by,
            right: self.right + by,
        }
    }
}

pub struct Packed {
    /// For each node, the column of its middle.
    pub columns: Vec<u16>,
    pub width: u16,
}

/// `widths` has one for each node. With `is_tight`, cousins stand as close as siblings.
pub fn pack(nodes: &[Node], widths: &[u16], is_tight: bool) -> Packed {
    let mut packer = Packer {
        nodes,
        widths,
        cousin_gap: if is_tight { SIBLING_GAP } else { COUSIN_GAP },
        offsets: vec![0; nodes.len()],
    };
    let outline = packer.pack(0);
    let leftmost = outline.iter().map(|bounds| bounds.left).min().unwrap_or(0);
    let rightmost = outline.iter().map(|bounds| bounds.right).max().unwrap_or(0);
    let mut columns = vec![-leftmost; nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        for &child in node.children() {
            columns[child] = columns[index] + packer.offsets[child];
        }
    }
    let narrow = |number: i32| u16::try_from(number).unwrap_or(u16::MAX);
    Packed {
        columns: columns.into_iter().map(narrow).collect(),
        width: narrow(rightmost - leftmost + 1),
    }
}

struct Packer<'a> {
    nodes: &'a [Node],
    widths: &'a [u16],
    cousin_gap: i32,
    /// Each node's column, counted from its parent's.
    offsets: Vec<i32>,
}

impl Packer<'_> {
    /// Returns the subtree's outline, level by level.
    fn pack(&mut self, index: usize) -> Vec<Bounds> {
        let children = self.nodes[index].children();
        let mut below: Vec<Bounds> = Vec::new();
        let mut last_offset = 0;
        for &child in children {
            let own = self.pack(child);
            last_offset = self.clearance(&below, &own);
            self.offsets[child] = last_offset;
            for (level, bounds) in own.into_iter().enumerate() {
                let moved = bounds.moved(last_offset);
                match below.get_mut(level) {
                    Some(taken) => taken.right = moved.right,
                    None => below.push(moved),
                }
            }
        }
        // No other family's edges may run through the sign under a branch's end.
        if children.is_empty() && self.nodes[index].look.is_call() {
            below.push(Bounds { left: 0, right: 0 });
        }
        let middle = last_offset / 2;
        for &child in children {
            self.offsets[child] -= middle;
        }
        let width = i32::from(self.widths[index]);
        let left = -(width / 2);
        let right = left + width - 1;
        let mut outline = vec![Bounds { left, right }];
        outline.extend(below.into_iter().map(|bounds| bounds.moved(-middle)));
        outline
    }

    /// How far right a subtree must go to clear those before it on every level.
    fn clearance(&self, taken: &[Bounds], own: &[Bounds]) -> i32 {
        let mut offset = 0;
        for (level, (taken, own)) in taken.iter().zip(own).enumerate() {
            let gap = if level == 0 {
                SIBLING_GAP
            } else {
                self.cousin_gap
            };
            offset = offset.max(taken.right + 1 + gap - own.left);
        }
        offset
    }
}
