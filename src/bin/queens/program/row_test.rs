//! One call of the pruned search, as a program's count of its checks needs it.

/// The squares of the row that a call fills.
pub struct RowTest<'a> {
    /// The row, which is also the number of earlier queens.
    pub row: usize,
    pub squares: &'a [Attackers],
}

/// The row of the queen that attacks a square along each line. Where none does, it is the square's
/// own row, at which a loop over the earlier queens ends too.
#[derive(Clone, Copy)]
pub struct Attackers {
    pub column: usize,
    pub diagonal: usize,
    pub antidiagonal: usize,
}

impl Attackers {
    /// The first attacker along either diagonal.
    pub fn slanted(self) -> usize {
        self.diagonal.min(self.antidiagonal)
    }
}

impl RowTest<'_> {
    pub fn sum(&self, checks: impl Fn(Attackers) -> u64) -> u64 {
        self.squares.iter().copied().map(checks).sum()
    }
}
