//! Which board a search is on, and what it calls the first row.
//!
//! A right program leaves no doubt. A wrong one may loop too far or stop too soon, so what it does
//! is weighed against the numbers that it holds.

use std::ops::RangeInclusive;

use queens::MAX_N;

use crate::debug::outline::Outline;
use crate::debug::recording::{Scope, Value};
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

fn width(choices: &RangeInclusive<i64>) -> usize {
    choices.clone().count()
}

impl Evidence<'_> {
    pub fn n(&self) -> usize {
        let widths = [width(&self.tried), width(&self.placed)];
        if self.stops_there && widths.contains(&self.most_queens) {
            return self.most_queens.clamp(1, MAX_N);
        }
        (1..=MAX_N).max_by_key(|&n| self.weight(n)).unwrap_or(1)
    }

    fn weight(&self, n: usize) -> usize {
        let nearness = |other: usize| match n.abs_diff(other) {
            0 => 3,
            1 => 1,
            _ => 0,
        };
        // A search that breaks off says little about how far it would have gone.
        let is_telling = |count: usize| count >= 3 || self.asked.is_some_and(|asked| asked < 4);
        let seen = [width(&self.tried), self.most_queens].into_iter();
        let seen: usize = seen.filter(|&count| is_telling(count)).map(nearness).sum();
        let is_too_small = n + 1 < width(&self.tried);
        if is_too_small {
            0
        } else {
            1 + seen + self.attestation(n)
        }
    }

    /// How strongly the program's own numbers speak for this size.
    fn attestation(&self, n: usize) -> usize {
        let Scope { trace, call, .. } = self.scope;
        let first = trace.calls[call].first;
        let function = self.outline.function_at(trace.line(first));
        let mut constants = self.outline.constants.clone();
        let mut has_length = false;
        for name in self.scope.names() {
            let value = self.scope.get(name);
            has_length |= value.and_then(Value::length) == Some(n);
            let history = self.scope.history(name);
            let is_steady = history.iter().skip(1).all(|change| change.step() <= first);
            let number = value.and_then(Value::integer).filter(|_| is_steady);
            constants.extend(number.map(|number| (name.to_owned(), number)));
        }
        let weight = |(name, _): &(String, i64)| {
            let field = name.rsplit('.').next().unwrap_or(name);
            let is_used = function.is_some_and(|it| it.names.iter().any(|own| own == field));
            let is_named = SIZE_NAMES.contains(&field.to_lowercase().as_str());
            1 + 3 * usize::from(is_used) + 2 * usize::from(is_named)
        };
        let equal = constants.iter().filter(|(_, value)| *value == n as i64);
        let named = equal.map(weight).max().unwrap_or(0);
        let is_written = n > 3 && function.is_some_and(|it| it.numbers.contains(&(n as i64)));
        let own = named.max(3 * usize::from(is_written)) + 2 * usize::from(has_length);
        let is_asked = self.asked == Some(n) && own > 0;
        own + 4 * usize::from(is_asked)
    }

    pub fn base(&self, n: usize) -> Base {
        let whole = [&self.placed, &self.tried]
            .into_iter()
            .find(|it| width(it) == n);
        let first = match (whole, self.first_level) {
            (Some(choices), _) => *choices.start(),
            (None, Some(level @ (0 | 1))) => level,
            _ => i64::from(*self.tried.start() > 0 && *self.tried.end() >= n as i64),
        };
        if first >= 1 { Base::One } else { Base::Zero }
    }
}
