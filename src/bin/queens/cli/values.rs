//! Reading one option's value. Each refusal names what would do.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::Square;
use strum::{ParseError, VariantArray};

use crate::run::Target;
use crate::text::{Message, half_width, msg, name_of, numbers};

pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = ParseError> + Into<&'static str> + Copy + Send + Sync,
{
    let names = T::VARIANTS.iter().copied().map(name_of);
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub fn count_in(
    what: &'static str,
    first: u128,
    last: u128,
) -> impl TypedValueParser<Value = u128> {
    move |text: &str| {
        let range = match last {
            u128::MAX => msg!(error.from, first),
            _ => msg!(error.range, first, last),
        };
        match numbers::parse(text) {
            Some(count) if (first..=last).contains(&count) => Ok(count),
            _ => Err(msg!(error.not_a_number, text, what, range)),
        }
    }
}

/// Whether the step exists is only known once the search is.
pub fn step(what: &'static str) -> impl TypedValueParser<Value = Target> {
    move |text: &str| Target::parse_step(text).ok_or_else(|| no_moment(text, what, 0))
}

pub fn solution(what: &'static str) -> impl TypedValueParser<Value = Target> {
    move |text: &str| Target::parse_solution(text).ok_or_else(|| no_moment(text, what, 1))
}

fn no_moment(text: &str, what: &str, first: u128) -> Message {
    let range = msg!(error.from_or_last, first);
    msg!(error.not_a_number, text, what, range)
}

pub fn speed_in(slowest: f64, fastest: f64) -> impl TypedValueParser<Value = f64> {
    move |text: &str| {
        if text.eq_ignore_ascii_case("max") {
            return Ok(fastest);
        }
        let whole = numbers::parse(text).map(|whole| whole as f64);
        if let Some(speed) = whole.or_else(|| text.parse().ok())
            && (slowest..=fastest).contains(&speed)
        {
            return Ok(speed);
        }
        let first = slowest.to_string();
        let range = if fastest.is_finite() {
            msg!(error.range, first, last = fastest.to_string())
        } else {
            msg!(error.from, first)
        };
        Err(msg!(error.speed, text, range))
    }
}

/// `3,4`, or `(3, 4)` as the screen shows it.
pub fn square(text: &str) -> Result<Square, Message> {
    let plain: String = text.chars().map(half_width).collect();
    let pair = plain.trim().trim_start_matches('(').trim_end_matches(')');
    let (row, col) = pair.split_once(',').unwrap_or_default();
    match (row.trim().parse(), col.trim().parse()) {
        (Ok(row), Ok(col)) => Ok(Square::new(row, col)),
        _ => Err(msg!(error.square, text)),
    }
}
