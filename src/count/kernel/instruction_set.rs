//! Chooses among the kernels that the running processor can execute.

use super::method::Method;
use super::portable;

/// The instruction set that counts. Only those that the running processor has can be obtained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(InstructionSet);

/// A row for each vector kernel, slowest first: where it is compiled, its variant and its name.
macro_rules! instruction_sets {
    ($(#[$target:meta] $variant:ident($proof:ty): $name:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        enum InstructionSet {
            Portable,
            $(#[$target] $variant($proof),)*
        }

        impl Kernel {
            /// The kernels that run on this processor, slowest first.
            pub fn available() -> Vec<Kernel> {
                let sets = [
                    Some(InstructionSet::Portable),
                    $(#[$target] <$proof>::new().map(InstructionSet::$variant),)*
                ];
                sets.into_iter().flatten().map(Kernel).collect()
            }

            /// The name of the instruction set, such as `avx2`.
            pub fn name(self) -> &'static str {
                match self.0 {
                    InstructionSet::Portable => "portable",
                    $(#[$target] InstructionSet::$variant(_) => $name,)*
                }
            }

            /// How to count in up to 16 columns.
            pub(in crate::count) fn narrow(self) -> Method<u16> {
                match self.0 {
                    InstructionSet::Portable => portable::NARROW,
                    $(#[$target] InstructionSet::$variant(detected) => detected.narrow(),)*
                }
            }

            /// How to count in up to 32 columns.
            pub(in crate::count) fn wide(self) -> Method<u32> {
                match self.0 {
                    InstructionSet::Portable => portable::WIDE,
                    $(#[$target] InstructionSet::$variant(detected) => detected.wide(),)*
                }
            }
        }
    };
}

instruction_sets! {
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon(super::neon::Detected): "neon";
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(super::simd128::Detected): "simd128";
    #[cfg(target_arch = "x86_64")]
    Ssse3(super::ssse3::Detected): "ssse3";
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Detected): "avx2";
    #[cfg(target_arch = "x86_64")]
    Avx512(super::avx512::Detected): "avx512";
}

impl Kernel {
    /// The last of [`available`](Self::available).
    pub fn fastest() -> Kernel {
        let portable = Kernel(InstructionSet::Portable);
        Self::available().pop().unwrap_or(portable)
    }
}
