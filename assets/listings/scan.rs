//! Backtracking with one array: compare each square with the queens above it.

const EMPTY: usize = usize::MAX;

struct Search {
    n: usize,
    queens: Vec<usize>,
    found: u64,
}

impl Search {
    fn solve(&mut self, row: usize) { // call
        if row == self.n {
            self.record(); // solution
            return; // return (full)
        }
        for col in 0..self.n {
            //+ if !allowed(row, col) { // puzzle
            //+     continue;
            //+ }
            if !self.safe(row, col) { // reject
                continue;
            }
            self.queens[row] = col; // place
            self.solve(row + 1); // recurse
            self.queens[row] = EMPTY; // remove
        }
    } // return

    fn safe(&self, row: usize, col: usize) -> bool { // helper
        (0..row).all(|i| {
            let q = self.queens[i];
            q != col // found column
                && col.abs_diff(q) != row - i // found diagonal
        })
    }

    fn record(&mut self) {
        self.found += 1;
        let numbers: Vec<String> = self.queens.iter().map(|q| (q + 1).to_string()).collect();
        println!("{}", numbers.join(" "));
    }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).expect("N on standard input");
    let n: usize = line.trim().parse().expect("a whole number");
    let mut search = Search {
        n,
        queens: vec![EMPTY; n],
        found: 0,
    };
    search.solve(0);
    if search.found == 0 {
        println!("no solute!");
    }
}
