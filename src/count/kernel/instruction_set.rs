//! Chooses among the kernels that the running processor can execute.

use super::method::Method;
use super::portable;
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};

/// The instruction set that counts. Only those that the running processor has can be obtained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Detected),
}

impl Kernel {
    /// The kernels that run on this processor, slowest first.
    pub fn available() -> Vec<Kernel> {
        let sets = [
            Some(InstructionSet::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Detected::new().map(InstructionSet::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Detected::new().map(InstructionSet::Avx512),
        ];
        sets.into_iter().flatten().map(Kernel).collect()
    }

    /// The last of [`available`](Self::available).
    pub fn fastest() -> Kernel {
        let portable = Kernel(InstructionSet::Portable);
        Self::available().pop().unwrap_or(portable)
    }

    /// The name of the instruction set, such as `avx2`.
    pub fn name(self) -> &'static str {
        match self.0 {
            InstructionSet::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(_) => "avx512",
        }
    }

    /// How to count in up to 16 columns.
    pub(in crate::count) fn narrow(self) -> Method<u16> {
        match self.0 {
            InstructionSet::Portable => portable::NARROW,
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(detected) => detected.narrow(),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(detected) => detected.narrow(),
        }
    }

    /// How to count in up to 32 columns.
    pub(in crate::count) fn wide(self) -> Method<u32> {
        match self.0 {
            InstructionSet::Portable => portable::WIDE,
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(detected) => detected.wide(),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(detected) => detected.wide(),
        }
    }
}
