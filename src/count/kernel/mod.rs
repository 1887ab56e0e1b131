//! The inner loop of counting, once for each kind of processor.
//!
//! A *pass* takes the newest batch of a row's open nodes. It gives each the child of its lowest remaining choice,
//! appends the children that have a free square to the next row, and keeps the parents that have choices left.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
#[cfg(target_arch = "x86_64")]
mod vector;

/// The nodes that one pass takes.
pub(super) const BATCH: usize = 512;
/// A row gets a batch of children only while it holds less than a batch; a vector may be stored beyond that.
const CAPACITY: usize = 2 * BATCH + 32;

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
        Self::available()
            .pop()
            .unwrap_or(Kernel(InstructionSet::Portable))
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
    pub(super) fn narrow(self) -> Method<u16> {
        match self.0 {
            InstructionSet::Portable => portable::NARROW,
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(detected) => detected.narrow(),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(detected) => detected.narrow(),
        }
    }

    /// How to count in up to 32 columns.
    pub(super) fn wide(self) -> Method<u32> {
        match self.0 {
            InstructionSet::Portable => portable::WIDE,
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(detected) => detected.wide(),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(detected) => detected.wide(),
        }
    }
}

/// A kernel for masks of one width. It alone knows how its nodes lie in a buffer.
#[derive(Clone, Copy)]
pub(super) struct Method<W> {
    /// Writes a buffer's first node: columns, diagonals, antidiagonals and choices.
    pub start: fn(&mut Buffer<W>, [u32; 4]),
    /// One pass from a row's buffer of parents to the next row's, which must hold less than a batch.
    pub pass: fn(&mut Buffer<W>, &mut Buffer<W>, Descent),
}

/// The children's row: its allowed choices, and how far it lies below the parents'.
#[derive(Clone, Copy, Debug)]
pub(super) struct Descent {
    pub allowed: u32,
    pub distance: u32,
    /// The same for the row after it, when children must leave a square free there too.
    pub after_next: Option<(u32, u32)>,
}

/// A row's open nodes, each with at least one choice left.
#[repr(C, align(64))]
pub(super) struct Buffer<W> {
    masks: [[W; CAPACITY]; 4],
    pub len: usize,
}

impl<W: Copy + Default> Default for Buffer<W> {
    fn default() -> Self {
        Self {
            masks: [[W::default(); CAPACITY]; 4],
            len: 0,
        }
    }
}
