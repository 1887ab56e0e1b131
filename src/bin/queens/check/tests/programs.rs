//! Learners' programs, written apart from the solver that `check` compares them with.

/// A square whose coordinates can be subtracted.
#[derive(Clone, Copy)]
pub struct Spot {
    row: i32,
    col: i32,
}

impl Spot {
    fn new(row: usize, col: usize) -> Self {
        Self {
            row: row as i32,
            col: col as i32,
        }
    }

    fn difference(self) -> i32 {
        self.row - self.col
    }
}

/// One of a program's tests: whether it takes a queen to attack a square in a later row.
pub type Clash = fn(Spot, Spot) -> bool;

pub const ALL_LINES: &[Clash] = &[column, diagonal, antidiagonal];

pub fn column(queen: Spot, tried: Spot) -> bool {
    queen.col == tried.col
}

pub fn diagonal(queen: Spot, tried: Spot) -> bool {
    queen.difference() == tried.difference()
}

pub fn antidiagonal(queen: Spot, tried: Spot) -> bool {
    queen.row + queen.col == tried.row + tried.col
}

pub fn corner_to_corner(queen: Spot, tried: Spot) -> bool {
    queen.row + 1 == tried.row && queen.col.abs_diff(tried.col) == 1
}

pub fn absolute_diagonal(queen: Spot, tried: Spot) -> bool {
    queen.difference().abs() == tried.difference().abs()
}

pub fn wrapped_diagonal<const N: i32>(queen: Spot, tried: Spot) -> bool {
    (queen.difference() - tried.difference()) % N == 0
}

/// What a program prints that fills `rows` rows and asks `clashes` about each earlier queen.
pub fn program(n: usize, rows: usize, clashes: &[Clash]) -> Vec<Vec<usize>> {
    let mut boards = vec![Vec::new()];
    for row in 0..rows {
        let mut longer = Vec::new();
        for queens in &boards {
            for col in 0..n {
                if is_safe(queens, Spot::new(row, col), clashes) {
                    longer.push([queens.as_slice(), &[col]].concat());
                }
            }
        }
        boards = longer;
    }
    boards
}

pub fn solutions(n: usize) -> Vec<Vec<usize>> {
    program(n, n, ALL_LINES)
}

fn is_safe(queens: &[usize], tried: Spot, clashes: &[Clash]) -> bool {
    queens.iter().enumerate().all(|(row, &col)| {
        let queen = Spot::new(row, col);
        !clashes.iter().any(|clash| clash(queen, tried))
    })
}
