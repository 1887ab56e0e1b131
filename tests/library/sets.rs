//! Constraint search as a textbook has it: plain recursion over sets, a square at a time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use queens::constraint::{Event, Inference, Method};
use queens::{Orientation, Puzzle, Square};

pub type Sets = BTreeMap<usize, BTreeSet<usize>>;

/// The state after a step.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub event: Event,
    pub depth: usize,
    pub queens: Vec<Square>,
    pub domains: Sets,
    pub checks: u128,
}

struct Recursion {
    method: Method,
    orientation: Orientation,
    stops_at_first: bool,
    queens: Vec<Square>,
    checks: u128,
    steps: Vec<Step>,
}

pub fn steps(puzzle: &Puzzle, method: Method, orientation: Orientation, first: bool) -> Vec<Step> {
    let mut recursion = Recursion {
        method,
        orientation,
        stops_at_first: first,
        queens: Vec::new(),
        checks: 0,
        steps: Vec::new(),
    };
    let mut domains = Sets::new();
    for row in 0..puzzle.n() {
        let allowed = (0..puzzle.n()).filter(|&col| puzzle.allows(recursion.square(row, col)));
        domains.insert(row, allowed.collect());
    }
    recursion.solve(0, &domains);
    recursion.steps
}

fn attacks(row: usize, col: usize, other_row: usize, other_col: usize) -> bool {
    col == other_col || col.abs_diff(other_col) == row.abs_diff(other_row)
}

impl Recursion {
    fn square(&self, row: usize, col: usize) -> Square {
        match self.orientation {
            Orientation::ByRow => Square::new(row, col),
            Orientation::ByColumn => Square::new(col, row),
        }
    }

    fn note(&mut self, event: Event, depth: usize, domains: &Sets) {
        self.steps.push(Step {
            event,
            depth,
            queens: self.queens.clone(),
            domains: domains.clone(),
            checks: self.checks,
        });
    }

    fn solve(&mut self, depth: usize, domains: &Sets) -> bool {
        self.note(Event::Call, depth, domains);
        if domains.is_empty() {
            self.note(Event::Solution, depth, domains);
            self.note(Event::Return, depth, domains);
            return self.stops_at_first;
        }
        let size = |row: &usize| {
            if self.method.mrv {
                domains[row].len()
            } else {
                0
            }
        };
        let row = domains.keys().copied().min_by_key(size).unwrap();
        let mut others = domains.clone();
        let mut cols = Vec::from_iter(others.remove(&row).unwrap());
        if self.method.lcv {
            cols.sort_by_key(|&col| {
                let squares = others
                    .iter()
                    .flat_map(|(&r, set)| set.iter().map(move |&c| (r, c)));
                squares.filter(|&(r, c)| attacks(row, col, r, c)).count()
            });
        }
        self.note(Event::Pick, depth, domains);
        for col in cols {
            let mut rest = others.clone();
            self.queens.push(self.square(row, col));
            self.note(Event::Place(col), depth, &rest);
            if self.infer(depth, row, col, &mut rest) && self.solve(depth + 1, &rest) {
                self.note(Event::Return, depth, &Sets::new());
                return true;
            }
            self.queens.pop();
            self.note(Event::Remove(col), depth, domains);
        }
        self.note(Event::Return, depth, domains);
        false
    }

    fn infer(&mut self, depth: usize, row: usize, col: usize, domains: &mut Sets) -> bool {
        if domains.is_empty() {
            return true;
        }
        let survives = domains.iter_mut().all(|(&r, set)| {
            self.checks += set.len() as u128;
            set.retain(|&c| !attacks(row, col, r, c));
            !set.is_empty()
        });
        self.note(Event::Filter(col), depth, domains);
        if !survives || self.method.inference == Inference::Forward {
            return survives;
        }
        let survives = self.ac3(depth, col, domains);
        self.steps.last_mut().unwrap().checks = self.checks;
        survives
    }

    fn ac3(&mut self, depth: usize, col: usize, domains: &mut Sets) -> bool {
        let rows: Vec<usize> = domains.keys().copied().collect();
        let pairs = rows.iter().flat_map(|&a| rows.iter().map(move |&b| (a, b)));
        let mut arcs: VecDeque<_> = pairs.filter(|(a, b)| a != b).collect();
        let mut revisions = 0;
        while let Some((a, b)) = arcs.pop_front() {
            let mut kept = domains[&a].clone();
            kept.retain(|&x| {
                domains[&b].iter().any(|&y| {
                    self.checks += 1;
                    !attacks(a, x, b, y)
                })
            });
            if kept == domains[&a] {
                continue;
            }
            domains.insert(a, kept);
            revisions += 1;
            self.note(Event::Revise(col, revisions), depth, domains);
            if domains[&a].is_empty() {
                return false;
            }
            for &r in &rows {
                if r != a && r != b && !arcs.contains(&(r, a)) {
                    arcs.push_back((r, a));
                }
            }
        }
        true
    }
}
