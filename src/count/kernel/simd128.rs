//! WebAssembly's `simd128`: 8 or 4 nodes a vector.
#![allow(unsafe_code)]
// Here most instructions are safe, and `vector!` wraps them all alike.
#![allow(unused_unsafe)]

use std::arch::wasm32::*;

use super::method::{Buffer, Descent, Method};
use super::packing::{BYTE_PAIRS, BYTE_QUADRUPLES};
use super::vector::{Vector, vector};

/// Proof that the processor has the instructions used here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Detected(());

impl Detected {
    /// This file is compiled only into modules that need `simd128` to load at all.
    pub fn new() -> Option<Self> {
        Some(Self(()))
    }
}

vector! {
    Narrow(v128): 8 x u16, narrow, "simd128";
    fn load(from: *const u16) -> Self { Self(v128_load(from.cast())) }
    fn splat(mask: u32) -> Self { Self(u16x8_splat(mask as u16)) }
    fn or(self, other: Self) -> Self { Self(v128_or(self.0, other.0)) }
    fn without(self, other: Self) -> Self { Self(v128_andnot(self.0, other.0)) }
    fn minus_one(self) -> Self { Self(u16x8_sub(self.0, u16x8_splat(1))) }
    fn shift_left(self, distance: u32) -> Self {
        Self(u16x8_shl(self.0, distance))
    }
    fn shift_right(self, distance: u32) -> Self {
        Self(u16x8_shr(self.0, distance))
    }
    fn nonzero(self) -> u32 {
        u32::from(u16x8_bitmask(u16x8_eq(self.0, u16x8_splat(0)))) ^ 0xff
    }
    fn pack(self, lanes: u32, to: *mut u16) {
        let order = v128_load(BYTE_PAIRS[lanes as usize & 0xff].as_ptr().cast());
        v128_store(to.cast(), u8x16_swizzle(self.0, order))
    }
}

vector! {
    Wide(v128): 4 x u32, wide, "simd128";
    fn load(from: *const u32) -> Self { Self(v128_load(from.cast())) }
    fn splat(mask: u32) -> Self { Self(u32x4_splat(mask)) }
    fn or(self, other: Self) -> Self { Self(v128_or(self.0, other.0)) }
    fn without(self, other: Self) -> Self { Self(v128_andnot(self.0, other.0)) }
    fn minus_one(self) -> Self { Self(u32x4_sub(self.0, u32x4_splat(1))) }
    fn shift_left(self, distance: u32) -> Self {
        Self(u32x4_shl(self.0, distance))
    }
    fn shift_right(self, distance: u32) -> Self {
        Self(u32x4_shr(self.0, distance))
    }
    fn nonzero(self) -> u32 {
        u32::from(u32x4_bitmask(u32x4_eq(self.0, u32x4_splat(0)))) ^ 0xf
    }
    fn pack(self, lanes: u32, to: *mut u32) {
        let order = v128_load(BYTE_QUADRUPLES[lanes as usize & 0xf].as_ptr().cast());
        v128_store(to.cast(), u8x16_swizzle(self.0, order))
    }
}
