//! AVX-512: 32 or 16 nodes a vector, packed by the compress instructions.
//!
//! They compress into a register, which is then stored: compressing straight to memory is many
//! times slower on AMD.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::method::{Buffer, Descent, Method};
use super::vector::{Vector, vector};

/// Proof that the processor has the instructions used here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Detected(());

impl Detected {
    pub fn new() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

vector! {
    Narrow(__m512i): 32 x u16, narrow, "avx512f,avx512bw,avx512vbmi2,bmi2,popcnt";
    fn load(from: *const u16) -> Self { Self(_mm512_loadu_si512(from.cast())) }
    fn splat(mask: u32) -> Self { Self(_mm512_set1_epi16(mask as i16)) }
    fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
    fn without(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
    fn minus_one(self) -> Self { Self(_mm512_sub_epi16(self.0, _mm512_set1_epi16(1))) }
    fn shift_left(self, distance: u32) -> Self {
        Self(_mm512_sllv_epi16(self.0, Self::splat(distance).0))
    }
    fn shift_right(self, distance: u32) -> Self {
        Self(_mm512_srlv_epi16(self.0, Self::splat(distance).0))
    }
    fn nonzero(self) -> u32 { _mm512_test_epi16_mask(self.0, self.0) }
    fn pack(self, lanes: u32, to: *mut u16) {
        _mm512_storeu_si512(to.cast(), _mm512_mask_compress_epi16(self.0, lanes, self.0))
    }
}

vector! {
    Wide(__m512i): 16 x u32, wide, "avx512f,bmi2,popcnt";
    fn load(from: *const u32) -> Self { Self(_mm512_loadu_si512(from.cast())) }
    fn splat(mask: u32) -> Self { Self(_mm512_set1_epi32(mask as i32)) }
    fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
    fn without(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
    fn minus_one(self) -> Self { Self(_mm512_sub_epi32(self.0, _mm512_set1_epi32(1))) }
    fn shift_left(self, distance: u32) -> Self {
        Self(_mm512_sllv_epi32(self.0, Self::splat(distance).0))
    }
    fn shift_right(self, distance: u32) -> Self {
        Self(_mm512_srlv_epi32(self.0, Self::splat(distance).0))
    }
    fn nonzero(self) -> u32 { u32::from(_mm512_test_epi32_mask(self.0, self.0)) }
    fn pack(self, lanes: u32, to: *mut u32) {
        _mm512_storeu_si512(to.cast(), _mm512_mask_compress_epi32(self.0, lanes as u16, self.0))
    }
}
