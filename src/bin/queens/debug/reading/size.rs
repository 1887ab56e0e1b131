//! Which board a search is on, and what it calls the first row.
//!
//! A right program leaves no doubt. A wrong one may loop too far or stop too soon, so what it does
//! is weighed against the numbers that it holds.

use std::ops::RangeInclusive;

use queens::MAX_N;

use super::moves::FARTHEST;
use crate::debug::outline::Outline;
use crate::debug::recording::{Scope, StepId, Value};
use crate::geometry::Base;

const SIZE_NAMES: [&str; 9] = [
    "n",
    "size",
    "board_size",
    "boardsize",
    "num",
    "queens",
    "num_queens",
    "dim",
    "max",
];

/// What speaks for a size: the search uses it, it has one of those names, an array is that long,
/// or it was typed.
const USED: usize = 3;
const NAMED: usize = 2;
const LENGTH: usize = 2;
const TYPED: usize = 4;

pub struct Evidence<'a> {
    /// As the search ends.
    pub scope: Scope<'a>,
    pub outline: &'a Outline,
    /// The choices that it tries, and those that it places.
    pub tried: RangeInclusive<i64>,
    pub placed: RangeInclusive<i64>,
    /// The most queens that it ever has.
    pub most_queens: usize,
    /// Whether it stops at that many, without looking for another place.
    pub stops_there: bool,
    /// What the first call takes for its row.
    pub first_level: Option<i64>,
    /// The size that was typed for it.
    pub asked: Option<usize>,
}

/// That of a loop that has run away counts for nothing.
fn width(choices: &RangeInclusive<i64>) -> usize {
    let width = choices.start().abs_diff(*choices.end()) + 1;
    if width > 2 * FARTHEST as u64 + 1 {
        return 0;
    }
    width as usize
}

impl Evidence<'_> {
    /// `None` if nothing speaks for any size, or the board is too large to be shown.
    pub fn n(&self) -> Option<usize> {
        let n = if self.is_square() && !self.could_be_a_row_short() {
            self.most_queens
        } else {
            let sizes = 1..=FARTHEST as usize + 1;
            let possible = sizes.filter(|&n| self.weight(n) > 0);
            possible.max_by_key(|&n| self.weight(n))?
        };
        (1..=MAX_N).contains(&n).then_some(n)
    }

    /// Whether it stops at as many queens as it has choices.
    fn is_square(&self) -> bool {
        let widths = [width(&self.tried), width(&self.placed)];
        self.stops_there && widths.contains(&self.most_queens)
    }

    /// The first five queens of a larger board are a solution for N = 5.
    fn could_be_a_row_short(&self) -> bool {
        let is_unknown = self.attestation(self.most_queens) == 0;
        let is_next_known = self.attestation(self.most_queens + 1) > USED;
        *self.tried.start() == 0 && is_unknown && is_next_known
    }

    fn weight(&self, n: usize) -> usize {
        let nearness = |other: usize| match n.abs_diff(other) {
            0 => 3,
            1 => 1,
            _ => 0,
        };
        // A search that breaks off says little about how far it would have gone.
        let is_tiny = self.asked.is_some_and(|asked| asked < 4);
        let is_telling = |count: usize| count >= 3 || is_tiny;
        let seen = [width(&self.tried), self.most_queens].into_iter();
        let seen: usize = seen.filter(|&count| is_telling(count)).map(nearness).sum();
        let is_too_small = n + 1 < width(&self.tried);
        if is_too_small {
            0
        } else {
            seen + self.attestation(n)
        }
    }

    /// How strongly the program's own numbers speak for this size.
    fn attestation(&self, n: usize) -> usize {
        let scope = self.scope;
        let function = self
            .outline
            .function_at(scope.trace.line(self.first_step()));
        let is_written = n > 3 && function.is_some_and(|it| it.numbers.contains(&(n as i64)));
        let mut weight = if is_written { USED } else { 0 };
        for name in self.constants_equal_to(n as i64) {
            let field = name.rsplit('.').next().unwrap_or(name);
            let is_used = function.is_some_and(|it| it.names.iter().any(|own| own == field));
            let is_named = SIZE_NAMES.contains(&field.to_lowercase().as_str());
            weight = weight.max(1 + USED * usize::from(is_used) + NAMED * usize::from(is_named));
        }
        let is_that_long = |name: &&str| scope.get(name).and_then(Value::length) == Some(n);
        if scope.names().iter().any(is_that_long) {
            weight += LENGTH;
        }
        // A search with masks may be told nothing but them.
        let is_near = n > 3 && n.abs_diff(width(&self.tried)) <= 1;
        if self.asked == Some(n) && (weight > 0 || is_near) {
            weight += TYPED;
        }
        weight
    }

    fn first_step(&self) -> StepId {
        self.scope.trace.calls[self.scope.call].first
    }

    /// A variable that the search never changes is one too.
    fn constants_equal_to(&self, number: i64) -> Vec<&str> {
        let mut names = self.scope.names();
        names.retain(|name| {
            let mut later = self.scope.history(name).iter().skip(1);
            let is_steady = later.all(|change| change.step() <= self.first_step());
            is_steady && self.scope.integer(name) == Some(number)
        });
        for (name, value) in &self.outline.constants {
            if *value == number {
                names.push(name);
            }
        }
        names
    }

    pub fn base(&self, n: usize) -> Base {
        let ranges = [&self.placed, &self.tried];
        let whole = ranges.into_iter().find(|choices| width(choices) == n);
        let is_from_one = match (whole, self.first_level) {
            (Some(choices), _) => *choices.start() >= 1,
            (None, Some(level @ (0 | 1))) => level == 1,
            _ => *self.tried.start() > 0 && *self.tried.end() >= n as i64,
        };
        if is_from_one { Base::One } else { Base::Zero }
    }
}
