//! Backtracking on a two-dimensional board: walk from each square along its three lines.

use std::iter::zip;

const FIRST: usize = 0;

struct Search {
    n: usize,
    board: Vec<Vec<u8>>,
    found: u64,
}

impl Search {
    fn solve(&mut self, row: usize) { // call
        if row == self.n { // base case
            self.record(); // solution
            return; // return (full)
        }
        for col in 0..self.n { // loop
            //+ if !allowed(row, col) { // puzzle
            //+     continue;
            //+ }
            if !self.safe(row, col) { // reject
                continue;
            }
            self.board[row][col] = 1; // place
            self.solve(row + 1); // recurse
            self.board[row][col] = 0; // remove
        }
    } // return

    fn safe(&self, row: usize, col: usize) -> bool { // helper
        for r in 0..row {
            if self.board[r][col] == 1 { // found column
                return false;
            }
        }
        let earlier = (0..row).rev();
        for (r, c) in zip(earlier, (0..col).rev()) {
            if self.board[r][c] == 1 { // found on diagonal
                return false;
            }
        }
        let earlier = (0..row).rev();
        for (r, c) in zip(earlier, col + 1..self.n) {
            if self.board[r][c] == 1 { // found on antidiagonal
                return false;
            }
        }
        true // passed
    }

    fn record(&mut self) {
        self.found += 1;
        let mut numbers = Vec::new();
        for r in 0..self.n {
            for c in 0..self.n {
                if self.board[r][c] == 1 {
                    numbers.push((c + 1 - FIRST).to_string());
                }
            }
        }
        println!("{}", numbers.join(" "));
    }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).expect("N on standard input");
    let n: usize = line.trim().parse().expect("a whole number");
    let mut search = Search {
        n,
        board: vec![vec![0; FIRST + n]; FIRST + n],
        found: 0,
    };
    search.solve(FIRST);
    if search.found == 0 {
        println!("no solute!");
    }
}
