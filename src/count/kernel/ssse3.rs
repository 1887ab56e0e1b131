//! SSSE3, for x86 processors without AVX2: 8 or 4 nodes a vector.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::method::{Buffer, Descent, Method};
use super::packing::{BYTE_PAIRS, BYTE_QUADRUPLES};
use super::vector::{Vector, vector};

/// Proof that the processor has the instructions used here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Detected(());

impl Detected {
    pub fn new() -> Option<Self> {
        let present = is_x86_feature_detected!("ssse3") && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

vector! {
    Narrow(__m128i): 8 x u16, narrow, "ssse3,popcnt";
    fn load(from: *const u16) -> Self { Self(_mm_loadu_si128(from.cast())) }
    fn splat(mask: u32) -> Self { Self(_mm_set1_epi16(mask as i16)) }
    fn or(self, other: Self) -> Self { Self(_mm_or_si128(self.0, other.0)) }
    fn without(self, other: Self) -> Self { Self(_mm_andnot_si128(other.0, self.0)) }
    fn minus_one(self) -> Self { Self(_mm_sub_epi16(self.0, _mm_set1_epi16(1))) }
    fn shift_left(self, distance: u32) -> Self {
        Self(_mm_sll_epi16(self.0, _mm_cvtsi32_si128(distance as i32)))
    }
    fn shift_right(self, distance: u32) -> Self {
        Self(_mm_srl_epi16(self.0, _mm_cvtsi32_si128(distance as i32)))
    }
    fn nonzero(self) -> u32 {
        let zero = _mm_cmpeq_epi16(self.0, _mm_setzero_si128());
        _mm_movemask_epi8(_mm_packs_epi16(zero, _mm_setzero_si128())) as u32 ^ 0xff
    }
    fn pack(self, lanes: u32, to: *mut u16) {
        let order = _mm_loadu_si128(BYTE_PAIRS[lanes as usize & 0xff].as_ptr().cast());
        _mm_storeu_si128(to.cast(), _mm_shuffle_epi8(self.0, order))
    }
}

vector! {
    Wide(__m128i): 4 x u32, wide, "ssse3,popcnt";
    fn load(from: *const u32) -> Self { Self(_mm_loadu_si128(from.cast())) }
    fn splat(mask: u32) -> Self { Self(_mm_set1_epi32(mask as i32)) }
    fn or(self, other: Self) -> Self { Self(_mm_or_si128(self.0, other.0)) }
    fn without(self, other: Self) -> Self { Self(_mm_andnot_si128(other.0, self.0)) }
    fn minus_one(self) -> Self { Self(_mm_sub_epi32(self.0, _mm_set1_epi32(1))) }
    fn shift_left(self, distance: u32) -> Self {
        Self(_mm_sll_epi32(self.0, _mm_cvtsi32_si128(distance as i32)))
    }
    fn shift_right(self, distance: u32) -> Self {
        Self(_mm_srl_epi32(self.0, _mm_cvtsi32_si128(distance as i32)))
    }
    fn nonzero(self) -> u32 {
        let zero = _mm_cmpeq_epi32(self.0, _mm_setzero_si128());
        _mm_movemask_ps(_mm_castsi128_ps(zero)) as u32 ^ 0xf
    }
    fn pack(self, lanes: u32, to: *mut u32) {
        let order = _mm_loadu_si128(BYTE_QUADRUPLES[lanes as usize & 0xf].as_ptr().cast());
        _mm_storeu_si128(to.cast(), _mm_shuffle_epi8(self.0, order))
    }
}
