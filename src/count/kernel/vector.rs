//! The pass, written once for every kind of vector.
//!
//! A buffer holds an array for each of a node's four masks.
#![allow(unsafe_code)]

use super::method::{BATCH, Buffer, CAPACITY, Descent};

/// A vector of masks, one node to a lane.
///
/// # Safety
///
/// Every method needs the instruction set of its implementation. `load` and `pack` touch `LANES`
/// words at the pointer.
pub(super) trait Vector: Copy {
    type Word;
    const LANES: usize;

    unsafe fn load(from: *const Self::Word) -> Self;
    unsafe fn splat(mask: u32) -> Self;
    unsafe fn or(self, other: Self) -> Self;
    /// The bits of `self` that `other` does not have.
    unsafe fn without(self, other: Self) -> Self;
    unsafe fn minus_one(self) -> Self;
    unsafe fn shift_left(self, distance: u32) -> Self;
    unsafe fn shift_right(self, distance: u32) -> Self;
    /// One bit for each lane that is not zero.
    unsafe fn nonzero(self) -> u32;
    /// Stores the chosen lanes side by side, and anything in the words after them.
    unsafe fn pack(self, lanes: u32, to: *mut Self::Word);
}

/// # Safety
///
/// The processor must have the instruction set of `V`.
#[inline(always)]
pub(super) unsafe fn pass<V: Vector>(
    parents: &mut Buffer<V::Word>,
    children: &mut Buffer<V::Word>,
    descent: Descent,
) {
    // SAFETY: the caller's promise is passed on.
    unsafe {
        if descent.after_next.is_some() {
            pass_with::<V, true>(parents, children, descent);
        } else {
            pass_with::<V, false>(parents, children, descent);
        }
    }
}

/// `LOOK_AHEAD` is a constant, so that the loop does not branch on it.
#[inline(always)]
unsafe fn pass_with<V: Vector, const LOOK_AHEAD: bool>(
    parents: &mut Buffer<V::Word>,
    children: &mut Buffer<V::Word>,
    descent: Descent,
) {
    let start = parents.len.saturating_sub(BATCH);
    let end = parents.len;
    assert!(end + V::LANES <= CAPACITY && children.len + BATCH + V::LANES <= CAPACITY);
    let mut kept = start;
    let mut born = children.len;
    let from: *mut V::Word = parents.masks.as_mut_ptr().cast();
    let to: *mut V::Word = children.masks.as_mut_ptr().cast();
    let next = descent.next;
    // Any row will do where there is none, as it is used only to look ahead.
    let after_next = descent.after_next.unwrap_or(next);

    // SAFETY: the caller vouches for the instruction set. Each buffer is four arrays of CAPACITY
    // words. Loads and the parents' stores begin at `end` or below, and the children's stores
    // below `children.len + BATCH`, since a node has one child a pass; the assertion leaves room
    // for a whole vector from there.
    unsafe {
        let allowed = V::splat(next.allowed);
        let allowed_after = V::splat(after_next.allowed);
        // The last vector may have lanes to spare. They get no choices and no free column, so that
        // neither they nor their children are kept.
        let every_lane = u32::MAX >> (32 - V::LANES);
        V::splat(u32::MAX).pack(every_lane, from.add(end));
        V::splat(0).pack(every_lane, from.add(3 * CAPACITY + end));
        for index in (start..end).step_by(V::LANES) {
            let columns = V::load(from.add(index));
            let diagonals = V::load(from.add(CAPACITY + index));
            let antidiagonals = V::load(from.add(2 * CAPACITY + index));
            let choices = V::load(from.add(3 * CAPACITY + index));
            let bit = choices.without(choices.minus_one());
            let left = choices.without(bit);
            let parent = [columns, diagonals, antidiagonals, left];

            let columns = columns.or(bit);
            let diagonals = diagonals.or(bit).shift_left(next.distance);
            let antidiagonals = antidiagonals.or(bit).shift_right(next.distance);
            let free = allowed.without(columns.or(diagonals).or(antidiagonals));
            let child = [columns, diagonals, antidiagonals, free];

            let open = left.nonzero();
            let mut alive = free.nonzero();
            if LOOK_AHEAD {
                let diagonals = diagonals.shift_left(after_next.distance);
                let antidiagonals = antidiagonals.shift_right(after_next.distance);
                let attacked = columns.or(diagonals.or(antidiagonals));
                alive &= allowed_after.without(attacked).nonzero();
            }
            for array in 0..4 {
                parent[array].pack(open, from.add(array * CAPACITY + kept));
                child[array].pack(alive, to.add(array * CAPACITY + born));
            }
            kept += open.count_ones() as usize;
            born += alive.count_ones() as usize;
        }
    }
    parents.len = kept;
    children.len = born;
}

/// Implements [`Vector`] from a body per method, and a `Detected` method that hands out its pass.
macro_rules! vector {
    (
        $name:ident($register:ty): $lanes:literal x $word:ty, $getter:ident, $features:literal;
        $(fn $method:ident($($argument:tt)*) $(-> $result:ty)? $body:block)*
    ) => {
        #[derive(Clone, Copy)]
        struct $name($register);

        impl Vector for $name {
            type Word = $word;
            const LANES: usize = $lanes;
            $(
                #[inline(always)]
                unsafe fn $method($($argument)*) $(-> $result)? {
                    // SAFETY: the trait's contract covers the instruction set and the words that
                    // are touched.
                    unsafe { $body }
                }
            )*
        }

        impl Detected {
            pub fn $getter(self) -> Method<$word> {
                #[target_feature(enable = $features)]
                fn pass(
                    parents: &mut Buffer<$word>,
                    children: &mut Buffer<$word>,
                    descent: Descent,
                ) {
                    // SAFETY: this function is compiled for the instruction set, and its caller
                    // answers for it.
                    unsafe { super::vector::pass::<$name>(parents, children, descent) }
                }
                Method {
                    start: |buffer, node, choices| {
                        let masks = [node.columns, node.diagonals, node.antidiagonals, choices];
                        for (array, mask) in buffer.masks.iter_mut().zip(masks) {
                            array[0] = mask as $word;
                        }
                    },
                    // SAFETY: a `Detected` exists only after the processor has reported the
                    // instruction set.
                    pass: |parents, children, descent| unsafe { pass(parents, children, descent) },
                }
            }
        }
    };
}
pub(super) use vector;
