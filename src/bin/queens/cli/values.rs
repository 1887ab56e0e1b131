//! Reading one option's value. Each refusal names what would do.

use std::ffi::OsStr;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, TypedValueParser};
use encoding_rs::Encoding;
use strum::VariantArray;

use crate::geometry::SquareName;
use crate::program::Program;
use crate::run::Target;
use crate::text::{Message, msg, name_of, narrowed, numbers};

const LONGEST_TIMEOUT: usize = 3600;

/// A parser of ours, which also tells completion scripts the names that it takes.
#[derive(Clone)]
struct Named<P> {
    parser: P,
    names: Vec<&'static str>,
}

impl<P: TypedValueParser> TypedValueParser for Named<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.parser.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}

fn names<T: VariantArray + Into<&'static str> + Copy>() -> Vec<&'static str> {
    T::VARIANTS.iter().copied().map(name_of).collect()
}

pub fn one_of<T>(option: &'static str) -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr + Into<&'static str> + Copy + Send + Sync,
{
    let parser = move |text: &str| {
        let refusal = |_| {
            msg!(
                error.no_choice,
                option,
                known = names::<T>().join(", "),
                text
            )
        };
        narrowed(text).parse::<T>().map_err(refusal)
    };
    let names = names::<T>();
    Named { parser, names }
}

/// A name such as `dfs` fits every program, so the refusal says what tells them apart.
pub fn program() -> impl TypedValueParser<Value = Program> {
    let parser = |text: &str| {
        let refusal = |_| {
            if numbers::parse(text).is_some() {
                return msg!(error.n_as_algorithm, text);
            }
            let heading = msg!(error.no_algorithm, text);
            let named = Program::VARIANTS
                .iter()
                .filter(|program| !program.reorders());
            let entries = named
                .map(|program| program.summary())
                .chain([msg!(error.orderings)]);
            entries.fold(heading, |earlier, entry| msg!(error.listed, earlier, entry))
        };
        narrowed(text).parse::<Program>().map_err(refusal)
    };
    let names = names::<Program>();
    Named { parser, names }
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

/// From 1. A number past the end stands for the last, since the classes are not yet counted.
pub fn class(text: &str) -> Result<u128, Message> {
    // No board has as many.
    const LAST: u128 = 10u128.pow(24);
    match numbers::parse(text) {
        Some(number) if number > 0 => Ok(number.min(LAST)),
        _ if text.eq_ignore_ascii_case("last") => Ok(LAST),
        _ => Err(no_moment(text, "--class", 1)),
    }
}

/// Where `debug` opens.
#[derive(Clone)]
pub enum FirstMoment {
    Fault,
    At(Target),
}

pub fn debugged_step(text: &str) -> Result<FirstMoment, Message> {
    if text.eq_ignore_ascii_case("fault") {
        return Ok(FirstMoment::Fault);
    }
    let target = Target::parse_step(text).ok_or_else(|| msg!(unrun.step, text))?;
    Ok(FirstMoment::At(target))
}

pub fn encoding(name: &str) -> Result<&'static Encoding, Message> {
    let known = Encoding::for_label_no_replacement(name.as_bytes());
    known.ok_or_else(|| msg!(unrun.encoding, name))
}

/// An empty one is a script's unset variable, and would give a whole class the same board.
pub fn seed(text: &str) -> Result<String, Message> {
    if text.trim().is_empty() {
        return Err(msg!(homework.no_seed));
    }
    Ok(text.to_owned())
}

pub fn timeout(text: &str) -> Result<Duration, Message> {
    match text.trim_end_matches('s').parse() {
        Ok(seconds) if (0.1..=LONGEST_TIMEOUT as f64).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(msg!(unrun.timeout, text, most = LONGEST_TIMEOUT)),
    }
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
pub fn square(text: &str) -> Result<SquareName, Message> {
    let plain = narrowed(text);
    let pair = plain.trim().trim_start_matches('(').trim_end_matches(')');
    let (row, col) = pair.split_once(',').unwrap_or_default();
    match (row.trim().parse(), col.trim().parse()) {
        (Ok(row), Ok(col)) => Ok(SquareName { row, col }),
        _ => Err(msg!(error.square, text)),
    }
}
