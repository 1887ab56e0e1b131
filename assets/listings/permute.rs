//! Generate and test: try every order of the columns, and check the diagonals of each full board.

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
            if self.valid() { // invalid
                self.record(); // solution
            }
            return; // return (full)
        }
        for col in 0..self.n { // loop
            if self.used[col] { // column
                continue;
            }
            self.queens[row] = col; // place
            self.used[col] = true; // set flags
            self.solve(row + 1); // recurse
            self.queens[row] = EMPTY; // remove
            self.used[col] = false; // clear flags
        }
    } // return

    fn valid(&self) -> bool { // helper
        let q = &self.queens;
        for j in 0..self.n {
            for i in 0..j {
                if q[j].abs_diff(q[i]) == j - i { // found diagonal
                    return false;
                }
            }
        }
        true // valid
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
