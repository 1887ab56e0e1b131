//! AVX2: 16 or 8 nodes a vector, packed by shuffles that are looked up in a table.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::method::{Buffer, Descent, Method};
use super::packing::{BYTE_PAIRS, packing_table};
use super::vector::{Vector, vector};

/// Proof that the processor has the instructions used here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Detected(());

impl Detected {
    pub fn new() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

static LANE_INDICES: [[u16; 8]; 256] = packing_table(0, 1);

vector! {
    Narrow(__m256i): 16 x u16, narrow, "avx2,popcnt";
    fn load(from: *const u16) -> Self { Self(_mm256_loadu_si256(from.cast())) }
    fn splat(mask: u32) -> Self { Self(_mm256_set1_epi16(mask as i16)) }
    fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
    fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
    fn minus_one(self) -> Self { Self(_mm256_sub_epi16(self.0, _mm256_set1_epi16(1))) }
    fn shift_left(self, distance: u32) -> Self {
        Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(distance as i32)))
    }
    fn shift_right(self, distance: u32) -> Self {
        Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(distance as i32)))
    }
    fn nonzero(self) -> u32 {
        let zero = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
        let low = _mm256_castsi256_si128(zero);
        let high = _mm256_extracti128_si256::<1>(zero);
        _mm_movemask_epi8(_mm_packs_epi16(low, high)) as u32 ^ 0xffff
    }
    fn pack(self, lanes: u32, to: *mut u16) {
        // A byte shuffle cannot cross the middle of the vector, so the halves are packed and stored
        // one by one.
        let low_lanes = lanes as usize & 0xff;
        let high_lanes = lanes as usize >> 8 & 0xff;
        let low_order = BYTE_PAIRS[low_lanes].as_ptr();
        let high_order = BYTE_PAIRS[high_lanes].as_ptr();
        let order = _mm256_loadu2_m128i(high_order.cast(), low_order.cast());
        let packed = _mm256_shuffle_epi8(self.0, order);
        _mm_storeu_si128(to.cast(), _mm256_castsi256_si128(packed));
        let after_low = to.add(low_lanes.count_ones() as usize);
        _mm_storeu_si128(after_low.cast(), _mm256_extracti128_si256::<1>(packed))
    }
}

vector! {
    Wide(__m256i): 8 x u32, wide, "avx2,popcnt";
    fn load(from: *const u32) -> Self { Self(_mm256_loadu_si256(from.cast())) }
    fn splat(mask: u32) -> Self { Self(_mm256_set1_epi32(mask as i32)) }
    fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
    fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
    fn minus_one(self) -> Self { Self(_mm256_sub_epi32(self.0, _mm256_set1_epi32(1))) }
    fn shift_left(self, distance: u32) -> Self {
        Self(_mm256_sllv_epi32(self.0, Self::splat(distance).0))
    }
    fn shift_right(self, distance: u32) -> Self {
        Self(_mm256_srlv_epi32(self.0, Self::splat(distance).0))
    }
    fn nonzero(self) -> u32 {
        let zero = _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256());
        _mm256_movemask_ps(_mm256_castsi256_ps(zero)) as u32 ^ 0xff
    }
    fn pack(self, lanes: u32, to: *mut u32) {
        let indices = LANE_INDICES[lanes as usize & 0xff].as_ptr();
        let order = _mm256_cvtepu16_epi32(_mm_loadu_si128(indices.cast()));
        _mm256_storeu_si256(to.cast(), _mm256_permutevar8x32_epi32(self.0, order))
    }
}
