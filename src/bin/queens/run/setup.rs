//! Which of our own searches is meant, checked, or else why there is no such search.

use queens::{Algorithm, MAX_N, Puzzle, PuzzleError, Search, SearchError, Square};

use super::constraint::ConstraintRun;
use super::interface::Run;
use super::search::{SearchRun, is_quick};
use crate::geometry::{Axis, Base, SquareName};
use crate::program::{Bug, Family, Program};
use crate::text::{Message, msg, name_of, numbers};

/// The size of the board where none is named.
pub const DEFAULT_N: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    program: Program,
    /// For a program that keeps domains, plain backtracking on its board.
    search: Search,
    stops_at_first: bool,
}

impl Setup {
    /// A bug implies its program, so naming another with it is a mistake.
    pub fn new(
        puzzle: Puzzle,
        program: Option<Program>,
        axis: Axis,
        bug: Option<Bug>,
    ) -> Result<Self, Message> {
        let n = puzzle.n();
        let implied = bug.map(|_| Program::BREAKABLE);
        let program = program.or(implied).unwrap_or_default();
        let algorithm = match program.family() {
            Family::Testing(definition) => definition.facts().algorithm,
            Family::Constraint(_) => Algorithm::Scan,
        };
        let search = match bug {
            None => Search::new(puzzle, algorithm, axis.into()),
            Some(bug) if program == Program::BREAKABLE => {
                Search::with_bug(puzzle, bug.in_library(), axis.into())
            }
            Some(_) => return Err(msg!(error.bug_needs_marks, algorithm = name_of(program))),
        };
        match search {
            Ok(search) => Ok(Self {
                program,
                search,
                stops_at_first: false,
            }),
            Err(SearchError::TooLargeForBug) => Err(msg!(error.bug_size, n, most = Bug::MAX_N)),
            Err(_) => Err(msg!(error.permute_puzzle)),
        }
    }

    /// A correct search of the board without givens.
    #[cfg(test)]
    pub fn plain(n: usize, program: Program, axis: Axis) -> Result<Self, Message> {
        Self::new(plain_board(n)?, Some(program), axis, None)
    }

    /// The same search, stopping at its first solution or not.
    pub fn with_first(self, stops_at_first: bool) -> Self {
        Self {
            stops_at_first,
            ..self
        }
    }

    /// The correct search of the same board, by another program.
    pub fn with_program(&self, program: Program) -> Result<Self, Message> {
        self.on_board(self.puzzle().clone(), program)
    }

    /// A correct search with the same axis and the same ending.
    pub fn on_board(&self, puzzle: Puzzle, program: Program) -> Result<Self, Message> {
        let setup = Self::new(puzzle, Some(program), self.axis(), None)?;
        Ok(setup.with_first(self.stops_at_first))
    }

    pub fn with_other_ending(&self) -> Self {
        self.clone().with_first(!self.stops_at_first)
    }

    pub fn stops_at_first(&self) -> bool {
        self.stops_at_first
    }

    /// Whether it looks for every solution of a board without givens.
    pub fn is_whole(&self) -> bool {
        self.puzzle().is_plain() && !self.stops_at_first
    }

    /// The run at step 0.
    pub fn start(&self) -> Box<dyn Run> {
        let (program, search, is_first) = (self.program, &self.search, self.stops_at_first);
        match program.family() {
            Family::Testing(it) => Box::new(SearchRun::new(program, it, search, is_first)),
            Family::Constraint(method) => Box::new(ConstraintRun::new(method, search, is_first)),
        }
    }

    pub fn n(&self) -> usize {
        self.search.n()
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.search.puzzle()
    }

    pub fn program(&self) -> Program {
        self.program
    }

    pub fn axis(&self) -> Axis {
        self.search.orientation().into()
    }

    pub fn bug(&self) -> Option<Bug> {
        Bug::of(&self.search)
    }

    /// For work that wants the solutions and none of the steps. It does not stop at the first, and
    /// has them in ascending order even if the program does not.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// Compare races correct programs, which can both take the board.
    pub fn require_comparable(&self, rival: Option<Program>) -> Result<(), Message> {
        if self.bug().is_some() {
            return Err(msg!(error.compare_bug));
        }
        self.with_program(rival.unwrap_or_default()).map(drop)
    }

    /// Whether the whole search can be counted within seconds.
    pub fn is_quick(&self) -> bool {
        is_quick(self.puzzle(), self.axis())
    }

    /// The first step at which its bug makes it do something else than the correct program.
    pub fn first_difference(&self) -> Option<u128> {
        self.bug()?;
        let mut wrong = self.start();
        let mut right = self.with_program(self.program).ok()?.start();
        while wrong.step() && right.step() {
            if wrong.spot() != right.spot() {
                return Some(wrong.steps());
            }
        }
        None
    }
}

/// A puzzle as a person has described it, perhaps before its size is known.
#[derive(Clone, Debug, Default)]
pub struct Givens {
    pub n: Option<usize>,
    pub queens: Vec<SquareName>,
    pub blocks: Vec<SquareName>,
    pub base: Base,
}

impl Givens {
    pub fn add(&mut self, drawn: &Puzzle) {
        let name = |&square: &Square| self.base.name(square);
        self.queens.extend(drawn.queens().iter().map(name));
        self.blocks.extend(drawn.blocks().iter().map(name));
        self.n = Some(drawn.n());
    }

    pub fn puzzle(&self, n: usize) -> Result<Puzzle, Message> {
        let queens = squares(&self.queens, n, self.base)?;
        let blocks = squares(&self.blocks, n, self.base)?;
        puzzle(n, &queens, &blocks, self.base)
    }
}

pub fn parse_n(text: &str) -> Result<usize, Message> {
    match numbers::parse(text) {
        Some(n) if (1..=MAX_N as u128).contains(&n) => Ok(n as usize),
        _ => {
            let range = msg!(error.range, first = 1usize, last = MAX_N);
            Err(msg!(error.not_a_number, text, what = "N", range))
        }
    }
}

pub fn plain_board(n: usize) -> Result<Puzzle, Message> {
    puzzle(n, &[], &[], Base::Zero)
}

/// `base` is for naming the squares that are at fault.
pub fn puzzle(
    n: usize,
    queens: &[Square],
    blocks: &[Square],
    base: Base,
) -> Result<Puzzle, Message> {
    Puzzle::with(n, queens, blocks).map_err(|error| match error {
        PuzzleError::OffBoard(square) => off_board(base.name(square), n, base),
        PuzzleError::Clash(one, other) => {
            msg!(error.clash, one = base.name(one), other = base.name(other))
        }
        PuzzleError::BlockedQueen(square) => msg!(error.blocked_queen, square = base.name(square)),
        _ => msg!(error.size, n, most = MAX_N),
    })
}

/// The squares that a person has named so.
pub fn squares(names: &[SquareName], n: usize, base: Base) -> Result<Vec<Square>, Message> {
    let square = |&name: &SquareName| base.square(name).ok_or_else(|| off_board(name, n, base));
    names.iter().map(square).collect()
}

fn off_board(square: SquareName, n: usize, base: Base) -> Message {
    let (first, last) = (base.number(0), base.number(n - 1));
    msg!(error.off_board, square, n, first, last)
}
