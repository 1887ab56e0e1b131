//! Backtracking with three bit masks: the loop visits free squares only.

const FIRST: usize = 0;
const EMPTY: usize = usize::MAX;

struct Search {
    n: usize,
    queens: Vec<usize>,
    found: u64,
}

impl Search {
    fn solve(&mut self, row: usize, cols: u32, dia: u32, anti: u32) { // call
        if row == self.n { // base case
            self.record(); // solution
            return; // return (full)
        }
        let full = u32::MAX >> (32 - self.n);
        let mut free = full & !(cols | dia | anti); // free
        //+ free &= allowed(row); // puzzle
        while free != 0 { // loop
            let bit = free & free.wrapping_neg(); // lowest bit
            free ^= bit;
            let col = bit.trailing_zeros();
            self.queens[row] = col as usize; // place
            self.solve(row + 1, cols | bit, // recurse
                (dia | bit) << 1 & full, // recurse
                (anti | bit) >> 1); // recurse
            self.queens[row] = EMPTY; // remove
        }
    } // return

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
        found: 0,
    };
    search.solve(FIRST, 0, 0, 0);
    if search.found == 0 {
        println!("no solute!");
    }
}
