//! Reading one option's value. Each refusal names what would do.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use queens::{Square, Target};

use crate::text::{Message, Named, half_width, msg, numbers, searches};

pub fn one_of<T: Named>() -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(T::all().map(|value| PossibleValue::new(value.name())));
    names.try_map(|name| T::named(&name).ok_or(std::fmt::Error))
}

pub fn count_in(
    what: &'static str,
    first: u128,
    last: u128,
) -> impl TypedValueParser<Value = u128> {
    move |text: &str| {
        let range = if last == u128::MAX {
            msg!("error.from", first)
        } else {
            msg!("error.range", first, last)
        };
        let count = numbers::parse(text).filter(|count| (first..=last).contains(count));
        count.ok_or_else(|| msg!("error.not_a_number", text, what, range))
    }
}

pub fn step(what: &'static str) -> impl TypedValueParser<Value = Target> {
    move |text: &str| moment(text, what, 0, Target::Step, Target::End)
}

pub fn solution(what: &'static str) -> impl TypedValueParser<Value = Target> {
    move |text: &str| moment(text, what, 1, Target::Solution, Target::LastSolution)
}

/// Whether the moment exists is only known once the search is.
fn moment(
    text: &str,
    what: &str,
    first: u128,
    numbered: fn(u128) -> Target,
    last: Target,
) -> Result<Target, Message> {
    let target = searches::parse_target(text, numbered, last);
    target.ok_or_else(|| {
        msg!(
            "error.not_a_number",
            text,
            what,
            range = msg!("error.from_or_last", first)
        )
    })
}

pub fn speed_in(slowest: f64, fastest: f64) -> impl TypedValueParser<Value = f64> {
    move |text: &str| {
        let speed = match numbers::parse(text) {
            _ if text.eq_ignore_ascii_case("max") => Some(fastest),
            Some(whole) => Some(whole as f64),
            None => text.parse().ok(),
        };
        let (first, last) = (slowest.to_string(), fastest.to_string());
        let range = if fastest.is_finite() {
            msg!("error.range", first, last)
        } else {
            msg!("error.from", first)
        };
        speed
            .filter(|speed| (slowest..=fastest).contains(speed))
            .ok_or_else(|| msg!("error.speed", text, range))
    }
}

/// `3,4`, or `(3, 4)` as the screen shows it.
pub fn square(text: &str) -> Result<Square, Message> {
    let plain: String = text.chars().map(half_width).collect();
    let halves = plain
        .trim()
        .trim_start_matches('(')
        .trim_end_matches(')')
        .split_once(',');
    let square = halves.and_then(|(row, col)| {
        Some(Square::new(
            row.trim().parse().ok()?,
            col.trim().parse().ok()?,
        ))
    });
    square.ok_or_else(|| msg!("error.square", text))
}
