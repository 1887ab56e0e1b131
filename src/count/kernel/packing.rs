//! The shuffles that move a vector's chosen lanes to its front, where no instruction does that.

/// For each set of eight lanes, `first + stride × lane` for its members, lowest first.
pub(super) const fn packing_table(first: u16, stride: u16) -> [[u16; 8]; 256] {
    let mut table = [[0; 8]; 256];
    let mut set = 0;
    while set < 256 {
        let mut rest = set;
        let mut slot = 0;
        while rest != 0 {
            let lane = usize::trailing_zeros(rest) as u16;
            table[set][slot] = first + stride * lane;
            rest &= rest - 1;
            slot += 1;
        }
        set += 1;
    }
    table
}

/// The two byte indices of each 16-bit lane.
pub(super) static BYTE_PAIRS: [[u16; 8]; 256] = packing_table(0x0100, 0x0202);

/// The four byte indices of each 32-bit lane, which is packed as its two halves.
pub(super) static BYTE_QUADRUPLES: [[u16; 8]; 16] = {
    let mut table = [[0; 8]; 16];
    let mut set = 0;
    while set < 16 {
        let mut halves = 0;
        let mut lane = 0;
        while lane < 4 {
            halves |= (set >> lane & 1) * (0b11 << (2 * lane));
            lane += 1;
        }
        table[set] = BYTE_PAIRS[halves];
        set += 1;
    }
    table
};
