//! Predict's questions about domains in words, and why each answer is right or wrong.

use queens::Square;

use super::forecast::{Forecast, squares};
use crate::narration::{Remark, listed_squares, shared_line};
use crate::run::Account;
use crate::text::{Message, msg};

/// More would push the right answer off a small screen.
const MOST_SLIPS: usize = 2;

pub struct ForecastWording {
    /// The step that is asked about.
    pub now: Account,
    pub truth: Forecast,
}

impl ForecastWording {
    fn queen(&self) -> Square {
        self.now.event.square().unwrap_or_default()
    }

    fn number(&self, index: usize) -> usize {
        self.now.base.number(index)
    }

    pub fn prompt(&self) -> Message {
        let (square, line) = (self.now.base.name(self.queen()), self.now.axis);
        match self.truth {
            Forecast::Strikes { index, .. } => {
                msg!(foresee.strikes, square, line, index = self.number(index))
            }
            Forecast::Empties(_) => msg!(foresee.empties, square),
            Forecast::Picks(_) => msg!(foresee.row, line, call = self.now.call.as_str()),
        }
    }

    pub fn describe(&self, forecast: Forecast) -> Message {
        let line = self.now.axis;
        match forecast {
            Forecast::Strikes { choices: 0, .. } => msg!(foresee.no_squares),
            Forecast::Strikes { index, choices } => {
                let squares = squares(&self.now, index, choices);
                let list = listed_squares(&self.now, &squares);
                msg!(foresee.these, list, count = squares.len())
            }
            Forecast::Empties(None) => msg!(foresee.no, line),
            Forecast::Empties(Some(index)) => msg!(foresee.yes, line, index = self.number(index)),
            Forecast::Picks(index) => msg!(foresee.picked, line, index = self.number(index)),
        }
    }

    pub fn explain(&self, forecast: Forecast) -> Vec<Remark> {
        match (forecast, self.truth) {
            (Forecast::Strikes { index, choices }, Forecast::Strikes { choices: right, .. }) => {
                self.of_striking(index, choices, right)
            }
            (Forecast::Picks(index), Forecast::Picks(right)) => {
                vec![self.of_picking(index, right).into()]
            }
            (Forecast::Empties(row), Forecast::Empties(right)) => {
                vec![self.of_emptying(row.or(right)).into()]
            }
            _ => Vec::new(),
        }
    }

    /// Each square of a right answer, or those that a wrong one is wrong about.
    fn of_striking(&self, index: usize, guessed: u32, right: u32) -> Vec<Remark> {
        let (queen, base) = (self.queen(), self.now.base);
        let fate = |square: Square| match queen.line_to(square) {
            None => msg!(foresee.unattacked, square = base.name(square)).into(),
            Some(line) if self.now.domain(index).contains(&square) => {
                shared_line(queen, line, square, base)
            }
            Some(_) => msg!(foresee.gone, square = base.name(square)).into(),
        };
        let mut squares = squares(&self.now, index, guessed ^ right);
        squares.truncate(MOST_SLIPS);
        if squares.is_empty() {
            squares = self.now.domain(index);
            squares.retain(|&square| queen.line_to(square).is_some());
        }
        squares.into_iter().map(fate).collect()
    }

    fn of_picking(&self, guessed: usize, right: usize) -> Message {
        let (size, least) = (self.now.domain(guessed).len(), self.now.domain(right).len());
        let (index, line) = (self.number(guessed), self.now.axis);
        if guessed == right {
            msg!(foresee.smallest, size)
        } else if size == least {
            msg!(foresee.later, size)
        } else {
            msg!(
                foresee.larger,
                size,
                line,
                index,
                least,
                right = self.number(right)
            )
        }
    }

    /// What becomes of a row that was named, by the user or by the truth.
    fn of_emptying(&self, row: Option<usize>) -> Message {
        let line = self.now.axis;
        let Some(row) = row else {
            return msg!(foresee.all_keep, line);
        };
        let (domain, index) = (self.now.domain(row), self.number(row));
        let is_spared = |&&square: &&Square| self.queen().line_to(square).is_none();
        match domain.iter().find(is_spared) {
            Some(&square) => msg!(
                foresee.keeps,
                square = self.now.base.name(square),
                line,
                index
            ),
            None if domain.is_empty() => msg!(foresee.never_had, line, index),
            None => msg!(
                foresee.loses,
                line,
                index,
                list = listed_squares(&self.now, &domain)
            ),
        }
    }
}
