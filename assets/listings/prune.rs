//! Backtracking: skip used columns, and check the diagonals before a queen goes down.

const FIRST: usize = 0;
const EMPTY: usize = usize::MAX;

struct Search {
    n: usize,
    queens: Vec<usize>,
    used: Vec<bool>,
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
            if self.used[col] { // column
                continue;
            }
            if !self.safe(row, col) { // reject
                continue;
            }
            self.queens[row] = col; // place
            self.used[col] = true; // set flags
            self.solve(row + 1); // recurse
            self.queens[row] = EMPTY; // remove
            self.used[col] = false; // clear flags
        }
    } // return

    fn safe(&self, row: usize, col: usize) -> bool { // helper
        for i in 0..row {
            let q = self.queens[i];
            if col.abs_diff(q) == row - i { // found diagonal
                return false;
            }
        }
        true // passed
    }

    fn record(&mut self) {
        self.found += 1;
        let number = |q: &usize| (q + 1 - FIRST).to_string();
        let numbers: Vec<String> = self.queens[FIRST..].iter().map(number).collect();
        println!("{}", numbers.join(" "));
    }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).expect("N on standard input");
    let n: usize = line.trim().parse().expect("a whole number");
    let mut search = Search {
        n,
        queens: vec![EMPTY; FIRST + n],
        used: vec![false; FIRST + n],
        found: 0,
    };
    search.solve(FIRST);
    if search.found == 0 {
        println!("no solute!");
    }
}
