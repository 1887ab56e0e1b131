//! The pass, written once for every kind of vector. A buffer holds an array for each of a node's four masks.
#![allow(unsafe_code)]

use super::{BATCH, Buffer, CAPACITY, Descent};

/// A vector of masks, one node to a lane.
///
/// # Safety
///
/// Every method needs the instruction set of its implementation. `load` and `pack` touch `LANES` words at the pointer.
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
        match descent.after_next {
            Some(_) => pass_with::<V, true>(parents, children, descent),
            None => pass_with::<V, false>(
                parents,
                children,
                Descent {
                    after_next: None,
                    ..descent
                },
            ),
        }
    }
}

#[inline(always)]
unsafe fn pass_with<V: Vector, const LOOK_AHEAD: bool>(
    parents: &mut Buffer<V::Word>,
    children: &mut Buffer<V::Word>,
    Descent {
        allowed,
        distance,
        after_next,
    }: Descent,
) {
    let (start, end) = (parents.len.saturating_sub(BATCH), parents.len);
    assert!(end + V::LANES <= CAPACITY && children.len + BATCH + V::LANES <= CAPACITY);
    let (mut kept, mut born) = (start, children.len);
    let from: *mut V::Word = parents.masks.as_mut_ptr().cast();
    let to: *mut V::Word = children.masks.as_mut_ptr().cast();
    let (next_allowed, next_distance) = after_next.unwrap_or_default();

    // SAFETY: the caller vouches for the instruction set. Each buffer is four arrays of CAPACITY words. Loads and
    // the parents' stores begin below `end`, and the children's stores below `children.len + BATCH`, since a node has
    // one child a pass; the assertion leaves room for a whole vector from there.
    unsafe {
        let (allowed, next_allowed) = (V::splat(allowed), V::splat(next_allowed));
        for index in (start..end).step_by(V::LANES) {
            let present = u32::MAX >> (32 - (end - index).min(V::LANES));
            let columns = V::load(from.add(index));
            let diagonals = V::load(from.add(CAPACITY + index));
            let antidiagonals = V::load(from.add(2 * CAPACITY + index));
            let choices = V::load(from.add(3 * CAPACITY + index));
            let bit = choices.without(choices.minus_one());
            let parent = [columns, diagonals, antidiagonals, choices.without(bit)];

            let columns = columns.or(bit);
            let diagonals = diagonals.or(bit).shift_left(distance);
            let antidiagonals = antidiagonals.or(bit).shift_right(distance);
            let child = [
                columns,
                diagonals,
                antidiagonals,
                allowed.without(columns.or(diagonals).or(antidiagonals)),
            ];

            let open = parent[3].nonzero() & present;
            let mut alive = child[3].nonzero() & present;
            if LOOK_AHEAD {
                let attacked = diagonals
                    .shift_left(next_distance)
                    .or(antidiagonals.shift_right(next_distance));
                alive &= next_allowed.without(columns.or(attacked)).nonzero();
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

/// Implements [`Vector`] from one expression per method, and a `Detected` method that hands out its pass.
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
                    // SAFETY: the trait's contract covers the instruction set and the words that are touched.
                    unsafe { $body }
                }
            )*
        }

        impl Detected {
            pub fn $getter(self) -> Method<$word> {
                #[target_feature(enable = $features)]
                fn pass(parents: &mut Buffer<$word>, children: &mut Buffer<$word>, descent: Descent) {
                    // SAFETY: this function is compiled for the instruction set, and its caller answers for it.
                    unsafe { super::vector::pass::<$name>(parents, children, descent) }
                }
                Method {
                    start: |buffer, node| {
                        buffer.masks.iter_mut().zip(node).for_each(|(array, mask)| array[0] = mask as $word);
                    },
                    // SAFETY: a `Detected` exists only after the processor has reported the instruction set.
                    pass: |parents, children, descent| unsafe { pass(parents, children, descent) },
                }
            }
        }
    };
}
pub(super) use vector;
