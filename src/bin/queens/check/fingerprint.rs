//! Comparing two programs' boards without keeping them.

/// Stands for a collection of `queens` arrays, whatever their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint {
    pub whole: u64,
    /// A program that stops a row early never writes the last entry.
    pub without_last: u64,
}

impl Fingerprint {
    pub fn add(&mut self, array: &[u8]) {
        let mut hash = 0;
        let mut hash_without_last = 0;
        for &entry in array {
            hash_without_last = hash;
            hash = mix(hash, entry);
        }
        // A sum is the same in any order.
        self.whole = self.whole.wrapping_add(hash);
        self.without_last = self.without_last.wrapping_add(hash_without_last);
    }
}

fn mix(hash: u64, entry: u8) -> u64 {
    /// 2⁶⁴ divided by the golden ratio. Multiplying by it spreads each bit over the higher ones.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    /// Shifting by about half a word brings the high bits back down.
    const FOLD: u32 = 29;

    // Without the 1, zeros at the start would leave no trace.
    let entry = u64::from(entry) + 1;
    let spread = (hash ^ entry).wrapping_mul(SPREAD);
    spread ^ (spread >> FOLD)
}
