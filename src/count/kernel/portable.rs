//! The passes for any processor.
//!
//! To spare branches every node is stored, and the length moves on only if it is worth keeping.

use std::cell::Cell;
use std::ops::Range;

use super::method::{BATCH, Buffer, Descent, Method};
use crate::count::node::Node;
use crate::count::row::Row;

pub(super) const NARROW: Method<u16> = Method {
    start: narrow_start,
    pass: narrow_pass,
};

pub(super) const WIDE: Method<u32> = Method {
    start: wide_start,
    pass: wide_pass,
};

/// A narrow node is one word. From the low end: choices, columns, antidiagonals, diagonals.
fn words(buffer: &mut Buffer<u16>) -> &mut [u64] {
    let words = bytemuck::cast_slice_mut(buffer.masks.as_flattened_mut());
    &mut words[..2 * BATCH]
}

/// Working on half words puts twice as many nodes in a vector.
fn halves(words: &mut [u64]) -> &mut [[u32; 2]] {
    bytemuck::cast_slice_mut(words)
}

const LOW_HALF: usize = cfg!(target_endian = "big") as usize;
const HIGH_HALF: usize = 1 - LOW_HALF;

fn narrow_start(buffer: &mut Buffer<u16>, node: Node, choices: u32) {
    let low = node.columns << 16 | choices;
    let high = node.diagonals << 16 | node.antidiagonals;
    words(buffer)[0] = u64::from(high) << 32 | u64::from(low);
}

fn narrow_pass(parents: &mut Buffer<u16>, children: &mut Buffer<u16>, descent: Descent) {
    if descent.next.distance == 1 && descent.after_next.is_none() {
        // The same descent, spelled out: seeking always comes here, and gets a copy of the pass
        // that is compiled with these constants.
        let one_row_down = Descent {
            next: Row {
                distance: 1,
                ..descent.next
            },
            after_next: None,
        };
        inlined_narrow_pass(parents, children, one_row_down);
    } else {
        inlined_narrow_pass(parents, children, descent);
    }
}

#[inline(always)]
fn inlined_narrow_pass(parents: &mut Buffer<u16>, children: &mut Buffer<u16>, descent: Descent) {
    const LOW_BITS: u32 = 0xffff;
    let Descent { next, after_next } = descent;
    let start = parents.len.saturating_sub(BATCH);
    let end = parents.len;
    let first_child = children.len;
    let from = words(parents);
    let to = words(children);

    // No node depends on another here, so the compiler uses whatever vectors the target has.
    let batch = halves(&mut from[start..end]);
    let slots = halves(&mut to[first_child..]);
    for (parent, child) in batch.iter().zip(slots) {
        let low = parent[LOW_HALF];
        let high = parent[HIGH_HALF];
        let bit = low & low.wrapping_neg();
        let columns = low & !LOW_BITS | bit << 16;
        let diagonals = (high & !LOW_BITS | bit << 16) << next.distance;
        let antidiagonals = (high & LOW_BITS | bit) >> next.distance;
        let free = |allowed: u32, further: u32| {
            allowed & !((columns | diagonals << further) >> 16 | antidiagonals >> further)
        };
        let leaves_room = after_next.is_none_or(|row| free(row.allowed, row.distance) != 0);
        let choices = if leaves_room {
            free(next.allowed, 0)
        } else {
            0
        };
        child[LOW_HALF] = columns | choices;
        child[HIGH_HALF] = diagonals | antidiagonals;
    }
    let without_lowest_choice = |parent: u64| parent & parent.wrapping_sub(1);
    let kept = keep_open(from, start..end, without_lowest_choice);
    let born = first_child..first_child + end - start;
    children.len = keep_open(to, born, |child| child);
    parents.len = kept;
}

/// Updates the nodes in `range`, closes up those with choices left, and returns their new end.
#[inline(always)]
fn keep_open(nodes: &mut [u64], range: Range<usize>, update: impl Fn(u64) -> u64) -> usize {
    let nodes = Cell::from_mut(&mut nodes[..2 * BATCH]).as_slice_of_cells();
    let mut kept = range.start;
    let mut keep = |node: u64| {
        // The remainder changes nothing, but it spares a bounds check.
        nodes[kept % (2 * BATCH)].set(update(node));
        let choices = update(node) as u16;
        kept += usize::from(choices != 0);
    };
    let (groups, rest) = nodes[range].as_chunks::<8>();
    for group in groups {
        for node in group {
            keep(node.get());
        }
    }
    for node in rest {
        keep(node.get());
    }
    kept
}

/// A wide node is four masks in a row: columns, diagonals, antidiagonals, choices.
fn quadruples(buffer: &mut Buffer<u32>) -> &mut [[u32; 4]] {
    buffer.masks.as_flattened_mut().as_chunks_mut().0
}

const CHOICES: usize = 3;

fn wide_start(buffer: &mut Buffer<u32>, node: Node, choices: u32) {
    quadruples(buffer)[0] = [node.columns, node.diagonals, node.antidiagonals, choices];
}

fn wide_pass(parents: &mut Buffer<u32>, children: &mut Buffer<u32>, descent: Descent) {
    let Descent { next, after_next } = descent;
    let start = parents.len.saturating_sub(BATCH);
    let end = parents.len;
    let mut kept = start;
    let mut born = children.len;
    let from = quadruples(parents);
    let to = quadruples(children);

    for &[columns, diagonals, antidiagonals, choices] in &from[start..end] {
        let bit = choices & choices.wrapping_neg();
        let columns = columns | bit;
        let diagonals = (diagonals | bit) << next.distance;
        let antidiagonals = (antidiagonals | bit) >> next.distance;
        let free = |allowed: u32, further: u32| {
            allowed & !(columns | diagonals << further | antidiagonals >> further)
        };
        let leaves_room = after_next.is_none_or(|row| free(row.allowed, row.distance) != 0);
        let choices = free(next.allowed, 0);
        to[born] = [columns, diagonals, antidiagonals, choices];
        born += usize::from((choices != 0) & leaves_room);
    }
    for index in start..end {
        let choices = from[index][CHOICES];
        let left = choices & choices.wrapping_sub(1);
        from[kept] = from[index];
        from[kept][CHOICES] = left;
        kept += usize::from(left != 0);
    }
    parents.len = kept;
    children.len = born;
}
