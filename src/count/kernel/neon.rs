//! NEON, for 64-bit Arm processors: 8 or 4 nodes a vector.
#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::method::{Buffer, Descent, Method};
use super::packing::{BYTE_PAIRS, BYTE_QUADRUPLES};
use super::vector::{Vector, vector};

/// Proof that the processor has the instructions used here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Detected(());

impl Detected {
    pub fn new() -> Option<Self> {
        std::arch::is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

vector! {
    Narrow(uint16x8_t): 8 x u16, narrow, "neon";
    fn load(from: *const u16) -> Self { Self(vld1q_u16(from)) }
    fn splat(mask: u32) -> Self { Self(vdupq_n_u16(mask as u16)) }
    fn or(self, other: Self) -> Self { Self(vorrq_u16(self.0, other.0)) }
    fn without(self, other: Self) -> Self { Self(vbicq_u16(self.0, other.0)) }
    fn minus_one(self) -> Self { Self(vsubq_u16(self.0, vdupq_n_u16(1))) }
    fn shift_left(self, distance: u32) -> Self {
        Self(vshlq_u16(self.0, vdupq_n_s16(distance as i16)))
    }
    fn shift_right(self, distance: u32) -> Self {
        Self(vshlq_u16(self.0, vdupq_n_s16(-(distance as i16))))
    }
    fn nonzero(self) -> u32 {
        let bits = vld1q_u16([1, 2, 4, 8, 16, 32, 64, 128].as_ptr());
        u32::from(vaddvq_u16(vandq_u16(vtstq_u16(self.0, self.0), bits)))
    }
    fn pack(self, lanes: u32, to: *mut u16) {
        let order = vld1q_u8(BYTE_PAIRS[lanes as usize & 0xff].as_ptr().cast());
        vst1q_u8(to.cast(), vqtbl1q_u8(vreinterpretq_u8_u16(self.0), order))
    }
}

vector! {
    Wide(uint32x4_t): 4 x u32, wide, "neon";
    fn load(from: *const u32) -> Self { Self(vld1q_u32(from)) }
    fn splat(mask: u32) -> Self { Self(vdupq_n_u32(mask)) }
    fn or(self, other: Self) -> Self { Self(vorrq_u32(self.0, other.0)) }
    fn without(self, other: Self) -> Self { Self(vbicq_u32(self.0, other.0)) }
    fn minus_one(self) -> Self { Self(vsubq_u32(self.0, vdupq_n_u32(1))) }
    fn shift_left(self, distance: u32) -> Self {
        Self(vshlq_u32(self.0, vdupq_n_s32(distance as i32)))
    }
    fn shift_right(self, distance: u32) -> Self {
        Self(vshlq_u32(self.0, vdupq_n_s32(-(distance as i32))))
    }
    fn nonzero(self) -> u32 {
        let bits = vld1q_u32([1, 2, 4, 8].as_ptr());
        vaddvq_u32(vandq_u32(vtstq_u32(self.0, self.0), bits))
    }
    fn pack(self, lanes: u32, to: *mut u32) {
        let order = vld1q_u8(BYTE_QUADRUPLES[lanes as usize & 0xf].as_ptr().cast());
        vst1q_u8(to.cast(), vqtbl1q_u8(vreinterpretq_u8_u32(self.0), order))
    }
}
