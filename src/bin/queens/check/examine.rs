//! What is right and wrong with a program's boards, taken one by one.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use queens::{MAX_N, Orientation, Search, Solutions, Square};

use super::Board;
use super::faults::Fingerprint;

/// How many wrong boards and duplicates are shown.
const MOST_SHOWN: usize = 3;
pub const NO_QUEEN: u8 = u8::MAX;

/// The `queens` array of a board.
pub type Array = [u8; MAX_N];

pub const ORIENTATIONS: [Orientation; 2] = [Orientation::ByRow, Orientation::ByColumn];

pub struct Findings {
    pub n: usize,
    pub read: usize,
    pub invalid: usize,
    pub wrong_boards: Vec<Board>,
    pub duplicates: usize,
    /// The line of a repeated solution, and the line it was first on.
    pub repeats: Vec<(usize, usize)>,
    /// Each different solution, by row, with its first line and how often it came.
    solutions: HashMap<Array, (u32, u32)>,
    /// By orientation: the latest new solution, for as long as each has come after the one before.
    ascending: [Option<Array>; 2],
    pub fingerprints: [Fingerprint; 2],
    first_queens: Vec<Square>,
    pub are_all_alike: bool,
}

/// The first solution that a program did not print.
pub struct Gap {
    pub number: usize,
    pub queens: Vec<usize>,
}

impl Findings {
    pub fn new(n: usize) -> Self {
        Self {
            n,
            read: 0,
            invalid: 0,
            wrong_boards: Vec::new(),
            duplicates: 0,
            repeats: Vec::new(),
            solutions: HashMap::new(),
            ascending: [Some([0; MAX_N]); 2],
            fingerprints: Default::default(),
            first_queens: Vec::new(),
            are_all_alike: true,
        }
    }

    pub fn add(&mut self, board: Board) {
        let arrays = ORIENTATIONS.map(|orientation| array(&board.queens, orientation));
        for (fingerprint, array) in self.fingerprints.iter_mut().zip(&arrays) {
            fingerprint.add(&array[..self.n]);
        }
        if self.read == 0 {
            self.first_queens.clone_from(&board.queens);
        }
        self.are_all_alike &= board.queens == self.first_queens;
        self.read += 1;
        if !board.is_solution(self.n) {
            self.invalid += 1;
            self.wrong_boards
                .extend((self.invalid <= MOST_SHOWN).then_some(board));
            return;
        }
        match self.solutions.entry(arrays[0]) {
            Entry::Occupied(mut known) => {
                known.get_mut().1 += 1;
                self.duplicates += 1;
                self.repeats.extend(
                    (self.duplicates <= MOST_SHOWN).then_some((board.line, known.get().0 as usize)),
                );
            }
            Entry::Vacant(new) => {
                new.insert((board.line as u32, 1));
                for (latest, array) in self.ascending.iter_mut().zip(arrays) {
                    *latest = latest.filter(|latest| *latest < array).and(Some(array));
                }
            }
        }
    }

    /// The number of different solutions.
    pub fn distinct(&self) -> usize {
        self.solutions.len()
    }

    pub fn has_each_twice(&self) -> bool {
        self.duplicates > 0 && self.solutions.values().all(|&(_, times)| times == 2)
    }

    /// The search whose order the solutions are in.
    pub fn order(&self) -> Option<Orientation> {
        ORIENTATIONS
            .into_iter()
            .zip(self.ascending)
            .find_map(|(orientation, latest)| latest.and(Some(orientation)))
    }

    /// This lists at most one solution more than were read.
    pub fn first_gap(&self, search: &Search) -> Option<Gap> {
        let is_missing = |queens: &[usize]| {
            !self.solutions.contains_key(&array(
                &crate::model::squares_of(search, queens),
                Orientation::ByRow,
            ))
        };
        (1..)
            .zip(Solutions::new(search))
            .find(|(_, queens)| is_missing(queens))
            .map(|(number, queens)| Gap { number, queens })
    }
}

fn array(queens: &[Square], orientation: Orientation) -> Array {
    let mut array = [NO_QUEEN; MAX_N];
    for &Square { row, col } in queens {
        let (depth, choice) = if orientation == Orientation::ByRow {
            (row, col)
        } else {
            (col, row)
        };
        // Two queens on one line must not pass for either of them.
        array[depth] = if array[depth] == NO_QUEEN {
            choice as u8
        } else {
            NO_QUEEN - 1
        };
    }
    array
}
