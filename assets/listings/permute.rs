//! Generate and test: try every order of the columns, and check the diagonals of each full board.

const EMPTY: usize = usize::MAX;

struct Search {
    n: usize,
    queens: Vec<usize>,
    used: Vec<bool>,
    found: u64,
}

impl Search {
    fn solve(&mut self, row: usize) { // call
        if row == self.n {
            if self.valid() { // invalid
                self.record(); // solution
            }
            return; // return (full)
        }
        for col in 0..self.n {
            if self.used[col] { // column
                continue;
            }
            self.queens[row] = col; // place
            self.used[col] = true; // place
            self.solve(row + 1); // recurse
            self.queens[row] = EMPTY; // remove
            self.used[col] = false; // remove
        }
    } // return

    fn valid(&self) -> bool { // helper
        let q = &self.queens;
        (0..self.n).all(|j| {
            (0..j).all(|i| q[j].abs_diff(q[i]) != j - i) // found diagonal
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
        used: vec![false; n],
        found: 0,
    };
    search.solve(0);
    if search.found == 0 {
        println!("no solute!");
    }
}
