//! The search as a learner would write it: recursive, with flag arrays, and sharing no code with the library.

use queens::{Algorithm, Bug, Event, Orientation, Search};

#[derive(Debug, PartialEq, Clone)]
pub struct Step {
    pub event: Event,
    pub depth: usize,
    pub queens: Vec<usize>,
}

struct Program<'a> {
    search: &'a Search,
    queens: Vec<usize>,
    flags: [[bool; 64]; 3],
    steps: Vec<Step>,
}

pub fn steps(search: &Search) -> Vec<Step> {
    let mut program = Program {
        search,
        queens: vec![],
        flags: [[false; 64]; 3],
        steps: vec![],
    };
    program.solve(0);
    program.steps
}

impl Program<'_> {
    fn log(&mut self, depth: usize, event: Event) {
        self.steps.push(Step {
            event,
            depth,
            queens: self.queens.clone(),
        });
    }

    fn solve(&mut self, depth: usize) {
        let (n, algorithm, bug) = (self.search.n(), self.search.algorithm(), self.search.bug());
        self.log(depth, Event::Call);
        if depth == n {
            let clash =
                (0..n).any(|i| (0..i).any(|j| self.queens[i].abs_diff(self.queens[j]) == i - j));
            self.log(
                depth,
                if clash && algorithm == Algorithm::Permute {
                    Event::Invalid
                } else {
                    Event::Solution
                },
            );
            return self.log(depth, Event::Return);
        }
        for choice in 0..n {
            let (row, col) = if self.search.orientation() == Orientation::ByRow {
                (depth, choice)
            } else {
                (choice, depth)
            };
            let cells = [choice, row + n - 1 - col, row + col];
            let prunes = algorithm != Algorithm::Permute;
            let looked_up = [
                true,
                prunes && bug != Some(Bug::NoDiagonal),
                prunes && bug != Some(Bug::NoAntidiagonal),
            ];
            if self.ruled_out(row, col)
                || (0..3).any(|kind| looked_up[kind] && self.flags[kind][cells[kind]])
            {
                if algorithm != Algorithm::Bits {
                    self.log(depth, Event::Reject(choice));
                }
                continue;
            }
            self.queens.push(choice);
            (0..3).for_each(|kind| self.flags[kind][cells[kind]] = true);
            self.log(depth, Event::Place(choice));
            self.solve(depth + 1);
            self.queens.pop();
            if bug != Some(Bug::NoUndo) {
                (0..3).for_each(|kind| self.flags[kind][cells[kind]] = false);
            }
            self.log(depth, Event::Remove(choice));
        }
        self.log(depth, Event::Return);
    }

    fn ruled_out(&self, row: usize, col: usize) -> bool {
        let puzzle = self.search.puzzle();
        puzzle
            .blocks()
            .iter()
            .any(|block| (block.row, block.col) == (row, col))
            || puzzle
                .queens()
                .iter()
                .filter(|queen| (queen.row, queen.col) != (row, col))
                .any(|queen| {
                    queen.row == row
                        || queen.col == col
                        || queen.row.abs_diff(row) == queen.col.abs_diff(col)
                })
    }
}
