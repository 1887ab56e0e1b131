//! One test of a square, as a program's count of its checks needs it.

/// By column, rows and columns are exchanged: the checks are the same.
#[derive(Clone, Copy)]
pub struct SquareTest {
    pub n: usize,
    /// It is also the number of earlier queens.
    pub row: usize,
    pub col: usize,
    pub attackers: Attackers,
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

impl SquareTest {
    /// Of a square in the row after these queens, which are given by their columns.
    pub fn new(n: usize, queens: &[usize], col: usize) -> Self {
        let row = queens.len();
        let mut attackers = Attackers {
            column: row,
            diagonal: row,
            antidiagonal: row,
        };
        for (earlier, &queen) in queens.iter().enumerate().rev() {
            let distance = row - earlier;
            if queen == col {
                attackers.column = earlier;
            } else if queen + distance == col {
                attackers.diagonal = earlier;
            } else if queen == col + distance {
                attackers.antidiagonal = earlier;
            }
        }
        Self {
            n,
            row,
            col,
            attackers,
        }
    }

    pub fn is_free(self) -> bool {
        self.attackers.column.min(self.attackers.slanted()) == self.row
    }
}
