//! From the options that describe a search to the search.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;

use queens::{MAX_N, Puzzle};

use super::args::SearchArgs;
use crate::formats::{board, input};
use crate::geometry::Base;
use crate::run::{self, DEFAULT_N, Setup};
use crate::text::{Lang, Message, msg};

/// More than this before the first word is no N.
const MOST_READ: u64 = 4096;

impl SearchArgs {
    pub fn base(&self) -> Base {
        self.numbering.base()
    }

    pub fn or_default(&self) -> Result<Setup, Message> {
        self.resolve(|| Ok(DEFAULT_N))
    }

    pub fn required(&self) -> Result<Setup, Message> {
        self.resolve(|| Err(msg!(error.no_n, most = MAX_N)))
    }

    /// Without N, it is the first word of standard input, as for a judge's program.
    pub fn or_from_input(&self, lang: Lang) -> Result<Setup, Message> {
        self.resolve(|| read_n(lang))
    }

    fn resolve(&self, fallback: impl FnOnce() -> Result<usize, Message>) -> Result<Setup, Message> {
        let base = self.base();
        let mut queens = Vec::new();
        let mut blocks = Vec::new();
        let n = match (&self.board, self.n) {
            (Some(path), _) => {
                let drawn = self.read_board(path)?;
                queens.extend(drawn.queens());
                blocks.extend(drawn.blocks());
                drawn.n()
            }
            (None, Some(n)) => n,
            (None, None) => fallback()?,
        };
        let queens = [run::squares(&self.queen, n, base)?, queens].concat();
        let blocks = [run::squares(&self.block, n, base)?, blocks].concat();
        let puzzle = run::puzzle(n, &queens, &blocks, base)?;
        let axis = self.by.unwrap_or_default();
        let setup = Setup::new(puzzle, self.algorithm, axis, self.bug)?;
        Ok(setup.with_first(self.first))
    }

    fn read_board(&self, path: &Path) -> Result<Puzzle, Message> {
        let in_file = |cause: Message| msg!(error.in_file, path, cause);
        let text = input::read(Some(path), board::MOST_BYTES)?;
        let drawn = board::parse(&text, self.base()).map_err(in_file)?;
        match self.n {
            Some(n) if n != drawn.n() => Err(in_file(msg!(board.other_n, n, size = drawn.n()))),
            _ => Ok(drawn),
        }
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
