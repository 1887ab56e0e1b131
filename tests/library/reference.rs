//! The search as a learner would write it: recursive, with flag arrays, and sharing no code with
//! the library.

use queens::{Algorithm, Bug, Event, Orientation, Search, Square};

#[derive(Debug, PartialEq, Clone)]
pub struct Step {
    pub event: Event,
    pub depth: usize,
    pub queens: Vec<usize>,
}

struct Program<'a> {
    search: &'a Search,
    queens: Vec<usize>,
    columns: [bool; 64],
    diagonals: [bool; 64],
    antidiagonals: [bool; 64],
    steps: Vec<Step>,
}

pub fn steps(search: &Search) -> Vec<Step> {
    let mut program = Program {
        search,
        queens: vec![],
        columns: [false; 64],
        diagonals: [false; 64],
        antidiagonals: [false; 64],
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
        self.log(depth, Event::Call);
        if depth == self.search.n() {
            self.log(depth, self.verdict());
            self.log(depth, Event::Return);
            return;
        }
        for choice in 0..self.search.n() {
            let square = if self.search.orientation() == Orientation::ByRow {
                Square::new(depth, choice)
            } else {
                Square::new(choice, depth)
            };
            if self.is_ruled_out(square) || self.is_flagged(choice, square) {
                if self.search.algorithm() != Algorithm::Bits {
                    self.log(depth, Event::Reject(choice));
                }
                continue;
            }
            self.queens.push(choice);
            self.set_flags(choice, square, true);
            self.log(depth, Event::Place(choice));
            self.solve(depth + 1);
            self.queens.pop();
            if self.search.bug() != Some(Bug::NoUndo) {
                self.set_flags(choice, square, false);
            }
            self.log(depth, Event::Remove(choice));
        }
        self.log(depth, Event::Return);
    }

    fn verdict(&self) -> Event {
        let share_a_diagonal =
            |i: usize, j: usize| self.queens[i].abs_diff(self.queens[j]) == i - j;
        let clash = (0..self.queens.len()).any(|i| (0..i).any(|j| share_a_diagonal(i, j)));
        if clash && self.search.algorithm() == Algorithm::Permute {
            Event::Invalid
        } else {
            Event::Solution
        }
    }

    fn diagonal(&self, square: Square) -> usize {
        square.row + self.search.n() - 1 - square.col
    }

    fn set_flags(&mut self, choice: usize, square: Square, taken: bool) {
        self.columns[choice] = taken;
        self.diagonals[self.diagonal(square)] = taken;
        self.antidiagonals[square.row + square.col] = taken;
    }

    fn is_flagged(&self, choice: usize, square: Square) -> bool {
        let prunes = self.search.algorithm() != Algorithm::Permute;
        let tests_diagonal = prunes && self.search.bug() != Some(Bug::NoDiagonal);
        let tests_antidiagonal = prunes && self.search.bug() != Some(Bug::NoAntidiagonal);
        self.columns[choice]
            || (tests_diagonal && self.diagonals[self.diagonal(square)])
            || (tests_antidiagonal && self.antidiagonals[square.row + square.col])
    }

    fn is_ruled_out(&self, square: Square) -> bool {
        let attacks = |&queen: &Square| {
            let rows = queen.row.abs_diff(square.row);
            let cols = queen.col.abs_diff(square.col);
            queen != square && (rows == 0 || cols == 0 || rows == cols)
        };
        let puzzle = self.search.puzzle();
        puzzle.blocks().contains(&square) || puzzle.queens().iter().any(attacks)
    }
}
