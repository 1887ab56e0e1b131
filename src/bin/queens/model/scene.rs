//! What the board shows at a moment, whether it is drawn in a terminal or into a picture.

use queens::{Algorithm, Event, Puzzle, Search, Square, Stepper};

use super::obstacles::{Source, attacks, clashes};
use super::{all_squares, depth_and_choice, running_depth, squares_of};

/// What is on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    Blocked,
    /// Not visited on this path, and under attack.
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
        matches!(
            self,
            Mark::Queen | Mark::Placed | Mark::Attacker | Mark::Solved
        )
    }
}

/// A line of attack between the centres of two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ray {
    pub from: Square,
    pub to: Square,
    /// An attack that the program does not look for is drawn broken.
    pub noticed: bool,
}

impl Ray {
    /// The step from one of its squares to the next, in rows and columns.
    pub fn direction(self) -> (isize, isize) {
        (
            self.to.row.cmp(&self.from.row) as isize,
            self.to.col.cmp(&self.from.col) as isize,
        )
    }

    /// Its squares, both ends included.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let (down, right) = self.direction();
        let length = self
            .from
            .row
            .abs_diff(self.to.row)
            .max(self.from.col.abs_diff(self.to.col)) as isize;
        (0..=length).map(move |index| {
            Square::new(
                self.from.row.wrapping_add_signed(index * down),
                self.from.col.wrapping_add_signed(index * right),
            )
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub n: usize,
    marks: Vec<Mark>,
    pub given: Vec<Square>,
    pub rays: Vec<Ray>,
    /// The row and the column where things are happening, as far as there are any.
    pub active: (Option<usize>, Option<usize>),
}

impl Scene {
    /// Queens and blocked squares, and nothing else.
    pub fn with(n: usize, queens: &[Square], blocks: &[Square], mark: Mark) -> Self {
        let mut scene = Self {
            n,
            marks: vec![Mark::Empty; n * n],
            given: Vec::new(),
            rays: Vec::new(),
            active: (None, None),
        };
        blocks
            .iter()
            .for_each(|&block| scene.set(block, Mark::Blocked));
        queens.iter().for_each(|&queen| scene.set(queen, mark));
        scene
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self {
            given: puzzle.queens().to_vec(),
            ..Self::with(puzzle.n(), puzzle.queens(), puzzle.blocks(), Mark::Queen)
        }
    }

    pub fn of_solution(search: &Search, queens: &[usize]) -> Self {
        let mut scene = Self::of_puzzle(search.puzzle());
        squares_of(search, queens)
            .into_iter()
            .for_each(|queen| scene.set(queen, Mark::Solved));
        scene
    }

    /// The board after the latest step.
    pub fn of(moment: &Stepper) -> Self {
        let mut scene = Self::without_threats(moment);
        let Some(frame) = moment.running() else {
            return scene;
        };
        let search = moment.search();
        let queens = [
            squares_of(search, &moment.queens()).as_slice(),
            search.puzzle().queens(),
        ]
        .concat();
        let first_open = frame.depth + usize::from(matches!(frame.event, Event::Place(_)));
        scene.threaten(&queens, |square| {
            depth_and_choice(search, square).0 >= first_open
        });
        scene
    }

    /// The board without the shading that would give away where the next queen goes.
    pub fn without_threats(moment: &Stepper) -> Self {
        let search = moment.search();
        let mut scene = Self::of_puzzle(search.puzzle());
        let Some(running) = moment.running() else {
            return scene;
        };
        scene.remember_path(moment);
        let queens = squares_of(search, &moment.queens());
        queens
            .iter()
            .for_each(|&queen| scene.set(queen, Mark::Queen));
        match running.event {
            Event::Reject(choice) => scene.test(moment, choice, Mark::Refused),
            Event::Place(choice) => scene.test(moment, choice, Mark::Placed),
            Event::Remove(choice) => scene.set(search.square(running.depth, choice), Mark::Lifted),
            Event::Solution if clashes(&queens).next().is_none() => queens
                .iter()
                .for_each(|&queen| scene.set(queen, Mark::Solved)),
            Event::Solution => scene.show_clashes(&queens, usize::MAX),
            Event::Invalid => scene.show_clashes(&queens, 1),
            Event::Call | Event::Return => {}
        }
        let depth = Some(running.depth).filter(|&depth| depth < search.n());
        let choice = running.event.choice();
        scene.active = if search.square(0, 1).row == 0 {
            (depth, choice)
        } else {
            (choice, depth)
        };
        scene
    }

    pub fn get(&self, square: Square) -> Mark {
        self.marks[square.row * self.n + square.col]
    }

    pub fn set(&mut self, square: Square, mark: Mark) {
        self.marks[square.row * self.n + square.col] = mark;
    }

    /// Marks this choice of the running frame, and joins every attacker to it.
    pub fn test(&mut self, moment: &Stepper, choice: usize, mark: Mark) {
        let square = moment.search().square(running_depth(moment), choice);
        for attack in attacks(moment, choice) {
            self.set(
                attack.from,
                if attack.source == Source::Stale {
                    Mark::Stale
                } else {
                    Mark::Attacker
                },
            );
            self.rays.extend((attack.from != square).then_some(Ray {
                from: attack.from,
                to: square,
                noticed: attack.noticed,
            }));
        }
        self.set(square, mark);
    }

    /// Drops the attack that is shown, to make room for another.
    pub fn calm(&mut self) {
        self.rays.clear();
        for mark in &mut self.marks {
            *mark = match *mark {
                Mark::Attacker => Mark::Queen,
                Mark::Refused => Mark::Rejected,
                Mark::Stale => Mark::Empty,
                other => other,
            };
        }
    }

    /// Joins the first few pairs of queens that attack each other.
    pub fn show_clashes(&mut self, queens: &[Square], most: usize) {
        for (from, _, to) in clashes(queens).take(most) {
            self.set(from, Mark::Attacker);
            self.set(to, Mark::Attacker);
            self.rays.push(Ray {
                from,
                to,
                noticed: true,
            });
        }
    }

    /// Shades the empty squares, among the `wanted` ones, that the queens attack.
    pub fn threaten(&mut self, queens: &[Square], wanted: impl Fn(Square) -> bool) {
        for square in all_squares(self.n).filter(|&square| wanted(square)) {
            if self.get(square) == Mark::Empty
                && queens.iter().any(|queen| queen.line_to(square).is_some())
            {
                self.set(square, Mark::Threatened);
            }
        }
    }

    /// What each open frame has done with the choices that its loop has passed.
    fn remember_path(&mut self, moment: &Stepper) {
        let (search, path) = (moment.search(), moment.queens());
        for frame in moment
            .frames()
            .iter()
            .filter(|frame| frame.depth < search.n())
        {
            let passed = frame
                .event
                .choice()
                .unwrap_or(if frame.event == Event::Return {
                    search.n()
                } else {
                    0
                });
            let tried = search.placements(&path[..frame.depth]).unwrap_or_default();
            for choice in 0..passed {
                let square = search.square(frame.depth, choice);
                match self.get(square) {
                    Mark::Empty if tried.contains(&choice) => self.set(square, Mark::TakenBack),
                    Mark::Empty if search.algorithm() == Algorithm::Bits => {
                        self.set(square, Mark::Threatened)
                    }
                    Mark::Empty => self.set(square, Mark::Rejected),
                    _ => {}
                }
            }
        }
    }
}
