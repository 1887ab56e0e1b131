//! The passes for any processor: every node is stored, and the length moves on only if it is worth keeping.

use std::cell::Cell;
use std::ops::Range;

use super::{BATCH, Buffer, Descent, Method};

pub(super) const NARROW: Method<u16> = Method {
    start: |buffer, [columns, diagonals, antidiagonals, choices]| {
        words(buffer)[0] =
            u64::from(diagonals << 16 | antidiagonals) << 32 | u64::from(columns << 16 | choices);
    },
    pass: |parents, children, descent| match descent {
        // Seeking always takes this arm, which is compiled with its constants.
        Descent {
            distance: 1,
            after_next: None,
            ..
        } => {
            narrow_pass(
                parents,
                children,
                Descent {
                    distance: 1,
                    after_next: None,
                    ..descent
                },
            );
        }
        _ => narrow_pass(parents, children, descent),
    },
};

pub(super) const WIDE: Method<u32> = Method {
    start: |buffer, node| quadruples(buffer)[0] = node,
    pass: wide_pass,
};

/// A narrow node is one word. From the low end: choices, columns, antidiagonals, diagonals.
fn words(buffer: &mut Buffer<u16>) -> &mut [u64] {
    &mut bytemuck::cast_slice_mut(buffer.masks.as_flattened_mut())[..2 * BATCH]
}

/// Working on half words puts twice as many nodes in a vector.
fn halves(words: &mut [u64]) -> &mut [[u32; 2]] {
    bytemuck::cast_slice_mut(words)
}

const LOW_HALF: usize = cfg!(target_endian = "big") as usize;

fn quadruples(buffer: &mut Buffer<u32>) -> &mut [[u32; 4]] {
    buffer.masks.as_flattened_mut().as_chunks_mut().0
}

#[inline(always)]
fn narrow_pass(parents: &mut Buffer<u16>, children: &mut Buffer<u16>, descent: Descent) {
    const LOW: u32 = 0xffff;
    let (start, end, first_child) = (parents.len.saturating_sub(BATCH), parents.len, children.len);
    let (from, to) = (words(parents), words(children));

    // No node depends on another here, so the compiler uses whatever vectors the target has.
    for (parent, child) in halves(&mut from[start..end])
        .iter()
        .zip(halves(&mut to[first_child..]))
    {
        let (low, high) = (parent[LOW_HALF], parent[1 - LOW_HALF]);
        let bit = low & low.wrapping_neg();
        let columns = low & !LOW | bit << 16;
        let diagonals = (high & !LOW | bit << 16) << descent.distance;
        let antidiagonals = (high & LOW | bit) >> descent.distance;
        let free = |allowed: u32, further: u32| {
            allowed & !((columns | diagonals << further) >> 16 | antidiagonals >> further)
        };
        let leaves_room = descent
            .after_next
            .is_none_or(|(allowed, distance)| free(allowed, distance) != 0);
        child[LOW_HALF] = columns
            | if leaves_room {
                free(descent.allowed, 0)
            } else {
                0
            };
        child[1 - LOW_HALF] = diagonals | antidiagonals;
    }
    let kept = keep_open(from, start..end, |parent| parent & parent.wrapping_sub(1));
    children.len = keep_open(to, first_child..first_child + end - start, |child| child);
    parents.len = kept;
}

/// Updates the nodes in `range`, closes up those that still have choices, and returns their new end.
#[inline(always)]
fn keep_open(nodes: &mut [u64], range: Range<usize>, update: impl Fn(u64) -> u64) -> usize {
    let nodes = Cell::from_mut(&mut nodes[..2 * BATCH]).as_slice_of_cells();
    let mut kept = range.start;
    let mut keep = |node: u64| {
        // The remainder changes nothing, but it spares a bounds check.
        nodes[kept % (2 * BATCH)].set(update(node));
        kept += usize::from(update(node) as u16 != 0);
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

fn wide_pass(parents: &mut Buffer<u32>, children: &mut Buffer<u32>, descent: Descent) {
    let (start, end) = (parents.len.saturating_sub(BATCH), parents.len);
    let (mut kept, mut born) = (start, children.len);
    let (from, to) = (quadruples(parents), quadruples(children));
    for &[columns, diagonals, antidiagonals, choices] in &from[start..end] {
        let bit = choices & choices.wrapping_neg();
        let columns = columns | bit;
        let diagonals = (diagonals | bit) << descent.distance;
        let antidiagonals = (antidiagonals | bit) >> descent.distance;
        let free = |allowed: u32, further: u32| {
            allowed & !(columns | diagonals << further | antidiagonals >> further)
        };
        let leaves_room = descent
            .after_next
            .is_none_or(|(allowed, distance)| free(allowed, distance) != 0);
        to[born] = [columns, diagonals, antidiagonals, free(descent.allowed, 0)];
        born += usize::from((to[born][3] != 0) & leaves_room);
    }
    for index in start..end {
        let left = from[index][3] & from[index][3].wrapping_sub(1);
        from[kept] = from[index];
        from[kept][3] = left;
        kept += usize::from(left != 0);
    }
    parents.len = kept;
    children.len = born;
}
