//! The argument parser's refusals in our own words, as its own are in English alone.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use crate::run::parse_n;
use crate::text::{Message, msg};

/// Our own message where we have one, and else clap's.
pub fn explained(error: clap::Error, command: &Command) -> anyhow::Error {
    let of_a_value = error.source().and_then(|cause| cause.downcast_ref());
    let own: Option<Message> = of_a_value.cloned();
    match own.or_else(|| reworded(&error, command)) {
        Some(message) => message.into(),
        None => error.into(),
    }
}

fn reworded(error: &clap::Error, command: &Command) -> Option<Message> {
    let context = |kind: ContextKind| error.get(kind).map(ToString::to_string);
    let given = context(ContextKind::InvalidArg)?;
    // It is written as in the usage line, such as `--base <0|1>`.
    let option = given.split(' ').next()?;
    let example = command.get_after_help()?.to_string();
    let example = example.lines().nth(1)?.split("  ").nth(1)?;
    Some(match error.kind() {
        ErrorKind::UnknownArgument => match context(ContextKind::SuggestedArg) {
            Some(similar) => msg!(error.similar_option, option, similar),
            None => unknown_word(&given, command, example),
        },
        ErrorKind::MissingRequiredArgument => msg!(error.missing, what = given.as_str(), example),
        ErrorKind::TooManyValues => msg!(error.takes_no_value, option),
        ErrorKind::ArgumentConflict => {
            let other = context(ContextKind::PriorArg)?;
            msg!(error.conflict, option, other = other.split(' ').next()?)
        }
        ErrorKind::InvalidValue if context(ContextKind::InvalidValue)?.is_empty() => {
            let mut args = command.get_arguments();
            let arg = args.find(|arg| spelling(arg).as_deref() == Some(option))?;
            msg!(error.no_value, option, help = arg.get_help()?.to_string())
        }
        _ => return None,
    })
}

fn unknown_word(word: &str, command: &Command, example: &str) -> Message {
    let known: Vec<String> = command.get_arguments().filter_map(spelling).collect();
    let has_n = known.iter().any(|known| known == "-n");
    match (word.as_bytes(), parse_n(word)) {
        (b"-n" | b"-N", _) if !has_n => msg!(error.bare_n),
        ([b'-', b'0'..=b'9', ..], Err(refusal)) => refusal,
        ([b'-', ..], _) => msg!(error.no_option, option = word, known = known.join(" ")),
        _ => msg!(error.extra_word, word, example),
    }
}

fn spelling(arg: &Arg) -> Option<String> {
    match arg.get_long() {
        Some(long) => Some(format!("--{long}")),
        None => arg.get_short().map(|short| format!("-{short}")),
    }
}
