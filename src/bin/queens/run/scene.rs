//! What the board shows, whether it is drawn in a terminal or into a picture.

use queens::{Puzzle, Square};

use super::account::Objections;
use crate::geometry::{Axis, Base, Clash, all_squares, direction};
use crate::program::Origin;

/// What is on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    Blocked,
    /// Under attack, and not tested.
    Threatened,
    /// Rejected earlier on this path.
    Rejected,
    /// Tried earlier on this path, and taken back.
    TakenBack,
    /// Being rejected now.
    Refused,
    /// Being taken back now.
    Lifted,
    /// Left by a queen whose flags are still set.
    Stale,
    /// Pointed out as a good square.
    Suggested,
    /// In its row's domain.
    Possible,
    /// The same, in the row that this step is about.
    Considered,
    /// Given back to its domain now.
    Restored,
    /// In an open row, and not in its domain.
    Struck,
    /// Being struck now.
    Striking,
    /// Struck earlier, in a row that has no square left.
    Emptied,
    Queen,
    /// A queen that is put down now.
    Placed,
    /// A queen at one end of an attack.
    Attacker,
    /// A queen of a solution.
    Solved,
}

impl Mark {
    pub fn is_queen(self) -> bool {
        use Mark::{Attacker, Placed, Queen, Solved};
        matches!(self, Queen | Placed | Attacker | Solved)
    }
}

/// A line of attack between the centres of two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ray {
    pub from: Square,
    pub to: Square,
    /// It is drawn broken if the program does not look for it, or no queen stands there yet.
    pub is_noticed: bool,
}

impl Ray {
    /// The step from one of its squares to the next, in rows and columns.
    pub fn direction(self) -> (isize, isize) {
        direction(self.from, self.to)
    }

    /// Its squares, both ends included.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let (down, right) = self.direction();
        let next = move |&square: &Square| {
            let row = square.row.wrapping_add_signed(down);
            let col = square.col.wrapping_add_signed(right);
            (square != self.to).then_some(Square::new(row, col))
        };
        std::iter::successors(Some(self.from), next)
    }
}

/// The sizes of the domains, which stand beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sizes {
    pub axis: Axis,
    /// For each row, or column, that is open.
    pub counts: Vec<Option<usize>>,
    /// The one that the latest step is about.
    pub lit: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub n: usize,
    /// How its rows and columns are numbered.
    pub base: Base,
    marks: Vec<Mark>,
    pub given: Vec<Square>,
    pub rays: Vec<Ray>,
    /// Where things are happening, as far as anywhere.
    pub active_row: Option<usize>,
    pub active_col: Option<usize>,
    pub sizes: Option<Sizes>,
    /// For some squares, how many others a queen there would strike.
    pub strikes: Vec<(Square, usize)>,
}

impl Scene {
    pub fn empty(n: usize, base: Base) -> Self {
        Self {
            n,
            base,
            marks: vec![Mark::Empty; n * n],
            given: Vec::new(),
            rays: Vec::new(),
            active_row: None,
            active_col: None,
            sizes: None,
            strikes: Vec::new(),
        }
    }

    pub fn of_puzzle(puzzle: &Puzzle, base: Base) -> Self {
        let mut scene = Self::empty(puzzle.n(), base);
        scene.set_all(puzzle.blocks(), Mark::Blocked);
        scene.set_all(puzzle.queens(), Mark::Queen);
        scene.given = puzzle.queens().to_vec();
        scene
    }

    /// A solution alone, without the way to it.
    pub fn of_solution(puzzle: &Puzzle, queens: &[Square], base: Base) -> Self {
        let mut scene = Self::of_puzzle(puzzle, base);
        scene.set_all(queens, Mark::Solved);
        scene
    }

    pub fn get(&self, square: Square) -> Mark {
        self.marks[square.row * self.n + square.col]
    }

    pub fn strikes_of(&self, square: Square) -> Option<usize> {
        let counted = self.strikes.iter().find(|&&(other, _)| other == square);
        counted.map(|&(_, count)| count)
    }

    pub fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    pub fn set(&mut self, square: Square, mark: Mark) {
        self.marks[square.row * self.n + square.col] = mark;
    }

    pub fn set_all(&mut self, squares: &[Square], mark: Mark) {
        for &square in squares {
            self.set(square, mark);
        }
    }

    pub fn activate(&mut self, axis: Axis, index: Option<usize>) {
        match axis {
            Axis::Row => self.active_row = index,
            Axis::Column => self.active_col = index,
        }
    }

    /// Marks a tested square, and joins every attacker to it.
    pub fn show_test(&mut self, square: Square, objections: &Objections, mark: Mark) {
        for reason in &objections.reasons {
            let from = reason.attack.from;
            match reason.attack.origin {
                Origin::Stale => self.set(from, Mark::Stale),
                Origin::Given | Origin::Placed => self.set(from, Mark::Attacker),
            }
            if from != square {
                self.rays.push(Ray {
                    from,
                    to: square,
                    is_noticed: reason.is_noticed(),
                });
            }
        }
        self.set(square, mark);
    }

    /// Drops the test that is shown, to make room for another.
    pub fn hide_test(&mut self) {
        self.rays.clear();
        self.replace(Mark::Attacker, Mark::Queen);
        self.replace(Mark::Refused, Mark::Rejected);
        self.replace(Mark::Stale, Mark::Empty);
    }

    pub fn show_clashes(&mut self, clashes: impl IntoIterator<Item = Clash>) {
        for Clash { earlier, later, .. } in clashes {
            self.set_all(&[earlier, later], Mark::Attacker);
            self.rays.push(Ray {
                from: earlier,
                to: later,
                is_noticed: true,
            });
        }
    }

    /// Marks the empty squares, among the `wanted` ones, that the queens attack.
    pub fn show_threats(&mut self, queens: &[Square], wanted: impl Fn(Square) -> bool) {
        for square in all_squares(self.n).filter(|&square| wanted(square)) {
            let attacks = |queen: &Square| queen.line_to(square).is_some();
            if self.get(square) == Mark::Empty && queens.iter().any(attacks) {
                self.set(square, Mark::Threatened);
            }
        }
    }

    /// Drops the marks that would give away where the next queen goes.
    pub fn hide_threats(&mut self) {
        self.replace(Mark::Threatened, Mark::Empty);
    }

    /// Lights up the domain of a row, or of a column.
    pub fn consider(&mut self, index: usize) {
        let Some(sizes) = &mut self.sizes else {
            return;
        };
        sizes.lit = Some(index);
        let axis = sizes.axis;
        for square in (0..self.n).map(|choice| axis.square(index, choice)) {
            if self.get(square) == Mark::Possible {
                self.set(square, Mark::Considered);
            }
        }
    }

    /// They would give away which row is picked. Their room stays.
    pub fn hide_sizes(&mut self) {
        if let Some(sizes) = &mut self.sizes {
            sizes.counts.fill(None);
        }
    }

    fn replace(&mut self, old: Mark, new: Mark) {
        for mark in &mut self.marks {
            if *mark == old {
                *mark = new;
            }
        }
    }
}
