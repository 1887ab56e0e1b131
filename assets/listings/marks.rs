//! Backtracking with three flag arrays: one look-up for each line through a square.

const FIRST: usize = 0;
const EMPTY: usize = usize::MAX;

struct Search {
    n: usize,
    queens: Vec<usize>,
    cols: Vec<bool>,
    dia: Vec<bool>,
    anti: Vec<bool>,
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
            let d = row + (self.n - 1) - col; // diagonal
            let a = row + col; // antidiagonal
            if self.cols[col] || self.dia[d] || self.anti[a] { // reject
                continue;
            }
            self.queens[row] = col; // place
            self.mark(col, d, a, true); // set flags
            self.solve(row + 1); // recurse
            self.queens[row] = EMPTY; // remove
            self.mark(col, d, a, false); // clear flags
        }
    } // return

    fn mark(&mut self, col: usize, d: usize, a: usize, taken: bool) { // helper
        self.cols[col] = taken;
        self.dia[d] = taken;
        self.anti[a] = taken;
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
        cols: vec![false; FIRST + n],
        dia: vec![false; 2 * n - 1],
        anti: vec![false; 2 * (FIRST + n) - 1],
        found: 0,
    };
    search.solve(FIRST);
    if search.found == 0 {
        println!("no solute!");
    }
}
