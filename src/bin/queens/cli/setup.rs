//! From the options that describe a search to the search.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;

use queens::{MAX_N, Puzzle};

use super::args::{Check, Compare, ProblemArgs, PuzzleArgs, SearchArgs};
use crate::check::Task;
use crate::check::read::Options;
use crate::formats::board;
use crate::formats::input::{Disk, Shelf};
use crate::geometry::Base;
use crate::program::{Bug, Program, cost};
use crate::run::{self, DEFAULT_N, Givens, Setup};
use crate::text::{Lang, Message, msg, name_of};

/// More than this before the first word is no N.
const MOST_READ: u64 = 4096;

impl SearchArgs {
    pub fn base(&self) -> Base {
        self.problem.numbering.base()
    }

    /// The program that is named, or that an ordering implies.
    pub fn program(&self) -> Result<Option<Program>, Message> {
        if !self.mrv && !self.lcv {
            return Ok(self.algorithm);
        }
        let named = self.algorithm.unwrap_or(Program::FORWARD);
        let Some(method) = named.method() else {
            return Err(msg!(error.ordering, algorithm = name_of(named)));
        };
        let method = method.with_mrv(method.mrv || self.mrv);
        Ok(Some(Program::Constraint(
            method.with_lcv(method.lcv || self.lcv),
        )))
    }

    pub fn or_default(&self, shelf: &dyn Shelf) -> Result<Setup, Message> {
        self.resolve(shelf, || Ok(DEFAULT_N))
    }

    pub fn required(&self) -> Result<Setup, Message> {
        self.resolve(&Disk, || Err(msg!(error.no_n, most = MAX_N)))
    }

    /// Without N, it is the first word of standard input, as for a judge's program.
    pub fn or_from_input(&self, lang: Lang) -> Result<Setup, Message> {
        self.resolve(&Disk, || read_n(lang))
    }

    fn resolve(
        &self,
        shelf: &dyn Shelf,
        fallback: impl FnOnce() -> Result<usize, Message>,
    ) -> Result<Setup, Message> {
        let puzzle = self.problem.puzzle(self.n, shelf, fallback)?;
        self.problem.setup(puzzle, self.program()?, self.bug)
    }
}

impl ProblemArgs {
    /// The fallback is asked where neither `n` nor a board file gives the size.
    fn puzzle(
        &self,
        n: Option<usize>,
        shelf: &dyn Shelf,
        fallback: impl FnOnce() -> Result<usize, Message>,
    ) -> Result<Puzzle, Message> {
        let givens = self.puzzle.givens(n, self.numbering.base(), shelf)?;
        givens.puzzle(givens.n.map_or_else(fallback, Ok)?)
    }

    fn setup(
        &self,
        puzzle: Puzzle,
        program: Option<Program>,
        bug: Option<Bug>,
    ) -> Result<Setup, Message> {
        let setup = Setup::new(puzzle, program, self.by.unwrap_or_default(), bug)?;
        Ok(setup.with_first(self.first))
    }
}

impl PuzzleArgs {
    pub fn givens(
        &self,
        n: Option<usize>,
        base: Base,
        shelf: &dyn Shelf,
    ) -> Result<Givens, Message> {
        let mut givens = Givens {
            n,
            queens: self.queen.clone(),
            blocks: self.block.clone(),
            base,
        };
        if let Some(path) = &self.board {
            givens.add(&self.read_board(path, n, base, shelf)?);
        }
        Ok(givens)
    }

    fn read_board(
        &self,
        path: &Path,
        n: Option<usize>,
        base: Base,
        shelf: &dyn Shelf,
    ) -> Result<Puzzle, Message> {
        let file = shelf.read(path, board::MOST_BYTES, self.decoding.encoding)?;
        let in_file = |cause: Message| file.refusal(path, cause);
        let drawn = board::parse(&file.text, base).map_err(in_file)?;
        match n {
            Some(n) if n != drawn.n() => Err(in_file(msg!(board.other_n, n, size = drawn.n()))),
            _ => Ok(drawn),
        }
    }
}

impl Compare {
    /// A search for each line of the table.
    pub fn setups(&self) -> Result<Vec<Setup>, Message> {
        let no_n = || Err(msg!(error.no_n, most = MAX_N));
        let puzzle = self.problem.puzzle(self.n, &Disk, no_n)?;
        let n = puzzle.n();
        let mut programs = self.programs.clone();
        if programs.is_empty() {
            programs.extend(Program::COMPARED);
            programs.retain(|program| puzzle.is_plain() || program.takes_puzzles());
        }
        let mut setups = Vec::new();
        for program in programs {
            let setup = self.problem.setup(puzzle.clone(), Some(program), None)?;
            let is_small_puzzle = || !puzzle.is_plain() && setup.start().extent().is_quick;
            if n > cost::MAX_N && !setup.stops_at_first() && !is_small_puzzle() {
                return Err(msg!(error.long_race, n, most = cost::MAX_N));
            }
            setups.push(setup);
        }
        Ok(setups)
    }
}

impl Check {
    pub fn task(&self) -> Result<Task, Message> {
        let givens = self
            .puzzle
            .givens(self.n, self.base.unwrap_or_default(), &Disk)?;
        if let Some(n) = givens.n {
            givens.puzzle(n)?;
        }
        Ok(Task {
            options: Options {
                n: givens.n,
                shape: self.shape,
                base: self.base.map(|base| base.number(0) as i64),
            },
            givens,
            accepts_missing: self.partial,
        })
    }
}

fn read_n(lang: Lang) -> Result<usize, Message> {
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        _ = write!(io::stderr(), "{}", msg!(progress.ask_n).text(lang));
    }
    let lines = io::stdin().lock().take(MOST_READ).split(b'\n');
    for line in lines.map_while(Result::ok) {
        let (line, ..) = encoding_rs::UTF_8.decode(&line);
        if let Some(word) = line.split_whitespace().next() {
            return run::parse_n(word);
        }
    }
    Err(msg!(error.no_n, most = MAX_N))
}
