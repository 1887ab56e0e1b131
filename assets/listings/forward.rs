//! Forward checking: each open row keeps the squares that are still possible.

#![allow(dead_code, unused_mut, reason = "each variant uses a part")]

use std::collections::{BTreeMap, VecDeque};

type Domains = BTreeMap<usize, Vec<usize>>;
type Arcs = VecDeque<(usize, usize)>;

const FIRST: usize = 0;
const EMPTY: usize = usize::MAX;

struct Search {
    n: usize,
    queens: Vec<usize>,
    found: u64,
}

impl Search {
    fn solve(&mut self, depth: usize, mut domains: Domains) { // call
        if depth == self.n { // base case
            self.record(); // solution
            return; // return (full)
        }
        let row = first_open(&domains); // pick
        //mrv= let row = smallest(&domains); // pick smallest
        //lcv+ sort_by_strikes(&mut domains, row); // order
        for &col in &domains[&row] { // loop
            self.queens[row] = col; // place
            let mut rest = without(&domains, row); // copy
            let ok = strike(&mut rest, row, col); // filter
            //arc+ let ok = ok && revise(&mut rest); // revise
            if ok { // survives
                self.solve(depth + 1, rest); // recurse
            }
            self.queens[row] = EMPTY; // remove
        }
    } // return

    fn all_squares(&self) -> Domains {
        let mut domains = Domains::new();
        for row in 0..self.n {
            let domain = domains.entry(row).or_default();
            for col in 0..self.n {
                //+ if !allowed(row, col) {
                //+     continue;
                //+ }
                domain.push(col);
            }
        }
        domains
    }

    fn record(&mut self) {
        self.found += 1;
        let number = |q: &usize| (q + 1 - FIRST).to_string();
        let numbers: Vec<String> = self.queens[FIRST..].iter().map(number).collect();
        println!("{}", numbers.join(" "));
    }
}

fn strike(domains: &mut Domains, row: usize, col: usize) -> bool { // helper
    for (&r, domain) in domains {
        domain.retain(|&c| !attacks(row, col, r, c)); // strike
        if domain.is_empty() {
            return false; // emptied
        }
    }
    true
}

fn revise(domains: &mut Domains) -> bool { // helper
    let mut arcs = all_pairs(domains);
    while let Some((a, b)) = arcs.pop_front() {
        let mut kept = domains[&a].clone();
        kept.retain(|&x| supported(domains, a, x, b)); // unsupported
        if kept.is_empty() {
            return false; // revised away
        }
        if kept != domains[&a] {
            domains.insert(a, kept);
            add_arcs(&mut arcs, domains, a, b);
        }
    }
    true
}

fn attacks(a: usize, x: usize, b: usize, y: usize) -> bool {
    x == y || x.abs_diff(y) == a.abs_diff(b)
}

fn supported(domains: &Domains, a: usize, x: usize, b: usize) -> bool {
    domains[&b].iter().any(|&y| !attacks(a, x, b, y))
}

fn all_pairs(domains: &Domains) -> Arcs {
    let mut arcs = Arcs::new();
    for &a in domains.keys() {
        arcs.extend(domains.keys().filter(|&&b| b != a).map(|&b| (a, b)));
    }
    arcs
}

fn add_arcs(arcs: &mut Arcs, domains: &Domains, a: usize, b: usize) {
    for &other in domains.keys() {
        if other != a && other != b && !arcs.contains(&(other, a)) {
            arcs.push_back((other, a));
        }
    }
}

fn without(domains: &Domains, row: usize) -> Domains {
    let mut rest = domains.clone();
    rest.remove(&row);
    rest
}

fn first_open(domains: &Domains) -> usize {
    *domains.keys().next().expect("an open one")
}

fn smallest(domains: &Domains) -> usize {
    *domains.keys().min_by_key(|r| domains[r].len()).expect("an open one")
}

fn sort_by_strikes(domains: &mut Domains, row: usize) {
    let rest = without(domains, row);
    let strikes = |&col: &usize| {
        let mut count = 0;
        for (&r, domain) in &rest {
            count += domain.iter().filter(|&&c| attacks(row, col, r, c)).count();
        }
        count
    };
    domains.entry(row).or_default().sort_by_key(strikes);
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
    search.solve(FIRST, search.all_squares());
    if search.found == 0 {
        println!("no solute!");
    }
}
