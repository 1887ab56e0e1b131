//! From the options that describe a search to the search.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use queens::Search;

use super::args::SearchArgs;
use crate::formats::{board, input};
use crate::text::{Lang, Message, msg, searches};

const DEFAULT_N: usize = 8;
/// More than this before the first word is no N.
const MOST_READ: u64 = 4096;

impl SearchArgs {
    pub fn or_default(&self) -> Result<Search, Message> {
        self.resolve(|| Ok(DEFAULT_N))
    }

    pub fn required(&self) -> Result<Search, Message> {
        self.resolve(|| Err(msg!("error.no_n", most = queens::MAX_N)))
    }

    /// Without N, it is the first word of standard input, as for a judge's program.
    pub fn or_from_input(&self, lang: Lang) -> Result<Search, Message> {
        self.resolve(|| {
            if io::stdin().is_terminal() && io::stderr().is_terminal() {
                _ = write!(io::stderr(), "{}", msg!("progress.ask_n").text(lang));
            }
            let mut lines = io::stdin()
                .lock()
                .take(MOST_READ)
                .split(b'\n')
                .map_while(Result::ok);
            let first_word = |line: Vec<u8>| {
                encoding_rs::UTF_8
                    .decode(&line)
                    .0
                    .split_whitespace()
                    .next()
                    .map(searches::parse_n)
            };
            lines
                .find_map(first_word)
                .ok_or_else(|| msg!("error.no_n", most = queens::MAX_N))?
        })
    }

    fn resolve(
        &self,
        fallback: impl FnOnce() -> Result<usize, Message>,
    ) -> Result<Search, Message> {
        let (mut queens, mut blocks) = (self.queen.clone(), self.block.clone());
        let n = match &self.board {
            None => self.n.map_or_else(fallback, Ok)?,
            Some(path) => {
                let in_file = |cause: Message| msg!("error.in_file", path = path.as_path(), cause);
                let drawn =
                    board::parse(&input::read(Some(path), board::MOST_BYTES)?).map_err(in_file)?;
                if let Some(n) = self.n.filter(|&n| n != drawn.n()) {
                    return Err(in_file(msg!("board.other_n", n, size = drawn.n())));
                }
                queens.extend(drawn.queens());
                blocks.extend(drawn.blocks());
                drawn.n()
            }
        };
        searches::search(
            searches::puzzle(n, &queens, &blocks)?,
            self.algorithm,
            self.by.unwrap_or_default(),
            self.bug,
        )
    }
}
