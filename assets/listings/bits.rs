//! Backtracking with three bit masks: the loop visits free squares only.

const EMPTY: usize = usize::MAX;

struct Search {
    n: usize,
    queens: Vec<usize>,
    found: u64,
}

impl Search {
    fn solve(&mut self, row: usize, cols: u32, dia: u32, anti: u32) { // call
        if row == self.n {
            self.record(); // solution
            return; // return (full)
        }
        let full = u32::MAX >> (32 - self.n);
        let mut free = full & !(cols | dia | anti);
        //+ free &= allowed(row); // puzzle
        while free != 0 {
            let col = free.trailing_zeros();
            let bit = 1 << col;
            free ^= bit;
            self.queens[row] = col as usize; // place
            self.solve(row + 1, cols | bit, (dia | bit) << 1 & full, (anti | bit) >> 1); // recurse
            self.queens[row] = EMPTY; // remove
        }
    } // return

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
    search.solve(0, 0, 0, 0);
    if search.found == 0 {
        println!("no solute!");
    }
}
