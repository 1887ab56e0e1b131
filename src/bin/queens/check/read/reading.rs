//! The ways in which a text could be read, and how much sense each makes of it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::cells::Spacing;
use super::fragments::Fragment;
use super::{Reader, grid, numbers, pairs};
use crate::check::{Board, Shape};

/// What the user has settled.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub n: Option<usize>,
    pub shape: Option<Shape>,
    pub base: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub n: usize,
    pub(super) base: i64,
    pub(super) form: Form,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Numbers(numbers::Layout),
    Pairs { wording: String },
    Grid(grid::Signs),
}

impl Reading {
    pub fn shape(&self) -> Shape {
        match self.form {
            Form::Numbers(layout) if layout.are_digits => Shape::Digits,
            Form::Numbers(_) => Shape::Numbers,
            Form::Pairs { .. } => Shape::Pairs,
            Form::Grid(_) => Shape::Grid,
        }
    }

    /// The number of the first row and column, where boards are written in numbers.
    pub fn base(&self) -> Option<i64> {
        (self.shape() != Shape::Grid).then_some(self.base)
    }

    /// The signs that are taken for queens.
    pub fn queens(&self) -> &[char] {
        if let Form::Grid(signs) = &self.form {
            &signs.queens
        } else {
            &[]
        }
    }

    /// Whether the first number of each board is left out.
    pub fn skips_first(&self) -> bool {
        matches!(self.form, Form::Numbers(layout) if layout.length > self.n)
    }

    /// Whether an option can choose between the two.
    pub(super) fn differs_from(&self, other: &Reading) -> bool {
        (self.n, self.shape(), self.base()) != (other.n, other.shape(), other.base())
    }

    pub(super) fn reader(&self) -> Box<dyn Reader> {
        match &self.form {
            Form::Numbers(layout) => Box::new(numbers::Reader::new(self.n, self.base, *layout)),
            Form::Pairs { wording } => Box::new(pairs::Reader::new(self.n, self.base, wording)),
            Form::Grid(signs) => Box::new(grid::Reader::new(self.n, signs)),
        }
    }

    /// How well a board bears this reading out, times the numbers or signs that it accounts for.
    fn evidence(&self, board: &Board) -> usize {
        let (n, queens, shape) = (self.n, board.queens.len(), self.shape());
        let quality = match queens {
            _ if board.is_solution(n) => 8,
            _ if queens + 1 == n && n > 3 && board.is_peaceful() && board.flaw.is_none() => 5,
            // Headings such as `3 of 10` make pairs too.
            _ if shape == Shape::Pairs
                && board
                    .queens
                    .iter()
                    .all(|queen| queen.col == board.queens[0].col) =>
            {
                0
            }
            _ if board.flaw.is_some() => usize::from(queens + 1 >= n && n > 3),
            _ if queens == n || shape == Shape::Grid => 4,
            0 if shape == Shape::Numbers && n > 3 => 1,
            _ => 0,
        };
        quality
            * match &self.form {
                Form::Numbers(layout) => layout.length,
                Form::Pairs { .. } => 2 * n,
                // Outer rules can pass for two more empty columns, so a reading without them must do clearly better.
                Form::Grid(signs) if signs.spacing == Spacing::Ruled => n * n / 2,
                Form::Grid(_) => n * n,
            }
    }
}

pub(super) struct Trial {
    pub reading: Reading,
    pub score: usize,
    pub boards: usize,
    pub solutions: usize,
    /// Those that only count up or down, as the labels over a drawn board do.
    pub rulers: usize,
    pub first_line: usize,
}

impl Trial {
    fn weigh(&mut self, board: &Board) {
        let evidence = self.reading.evidence(board);
        self.score += evidence;
        self.boards += 1;
        self.solutions += usize::from(board.is_solution(self.reading.n));
        self.rulers += usize::from(
            board
                .queens
                .windows(2)
                .all(|pair| pair[0].col.abs_diff(pair[1].col) == 1),
        );
        self.first_line = self
            .first_line
            .min(if evidence > 0 { board.line } else { usize::MAX });
    }
}

/// The readings that make any sense of the sample, the best first. Of equals, the plainer comes first.
pub(super) fn rank(sample: &[Fragment<'_>], options: Options) -> Vec<Trial> {
    let mut readings = [grid::suggest, numbers::suggest, pairs::suggest]
        .map(|suggest| suggest(sample, options))
        .concat();
    readings.retain(|reading| {
        let base_fits = options
            .base
            .zip(reading.base())
            .is_none_or(|(wanted, base)| wanted == base);
        options.n.is_none_or(|n| n == reading.n)
            && options.shape.is_none_or(|shape| shape == reading.shape())
            && base_fits
    });
    let attempt = |reading: Reading| {
        let mut reader = reading.reader();
        let mut trial = Trial {
            reading,
            score: 0,
            boards: 0,
            solutions: 0,
            rulers: 0,
            first_line: usize::MAX,
        };
        sample
            .iter()
            .for_each(|fragment| _ = reader.take(fragment, &mut |board| trial.weigh(&board)));
        reader.finish(&mut |board| trial.weigh(&board));
        trial
    };
    let mut trials: Vec<Trial> = readings
        .into_iter()
        .map(attempt)
        .filter(|trial| trial.score > 0)
        .collect();
    trials.sort_by_key(|trial| Reverse(trial.score));
    trials
}

pub(super) fn most_common<T: Ord>(items: impl Iterator<Item = T>, most: usize) -> Vec<T> {
    let mut counts: BTreeMap<T, usize> = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    ranked
        .into_iter()
        .take(most)
        .map(|(item, _)| item)
        .collect()
}
