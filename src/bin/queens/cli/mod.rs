//! The command line: from its words to checked settings.

pub mod args;
mod help;
mod search;
mod values;

use std::error::Error;
use std::ffi::OsString;

use args::{Cli, Command};
use clap::FromArgMatches;
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
pub use help::described;

use crate::text::{Lang, Message, Named, msg, searches};

/// The language is needed before parsing, for the help and the errors.
pub fn language(words: &[OsString]) -> Lang {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let asked = words.windows(2).rev().find_map(|pair| {
        Lang::named(if pair[0] == "--lang" {
            &pair[1]
        } else {
            pair[1].strip_prefix("--lang=")?
        })
    });
    asked.unwrap_or_else(|| Lang::of_locale(&sys_locale::get_locale().unwrap_or_default()))
}

/// Prints the help or the version and exits, if that is what was asked for.
pub fn parse(mut words: Vec<OsString>, lang: Lang) -> anyhow::Result<Command> {
    // Clap's own `help` command cannot be described in Chinese.
    if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    let mut grammar = described(lang);
    let first = words
        .get(1)
        .map(|word| word.to_string_lossy().into_owned())
        .unwrap_or_default();
    if first.starts_with(char::is_alphabetic) && grammar.find_subcommand(&first).is_none() {
        let known: Vec<_> = grammar
            .get_subcommands()
            .map(clap::Command::get_name)
            .collect();
        return Err(msg!(
            "error.no_command",
            text = first,
            known = known.join(", "),
            most = queens::MAX_N
        )
        .into());
    }
    let matches = grammar
        .try_get_matches_from_mut(spread_squares(words))
        .map_err(|error| {
            match error
                .source()
                .and_then(|cause| cause.downcast_ref::<Message>())
            {
                Some(message) => anyhow::Error::from(message.clone()),
                None if error.use_stderr() => {
                    unknown_option(&error, grammar.find_subcommand(&first).unwrap_or(&grammar))
                        .map_or_else(|| error.into(), anyhow::Error::from)
                }
                None => error.exit(),
            }
        })?;
    let is_given =
        |id: &str| id != "lang" && matches.value_source(id) == Some(ValueSource::CommandLine);
    if let Some(command) = matches.subcommand_name()
        && grammar
            .get_arguments()
            .any(|arg| is_given(arg.get_id().as_str()))
    {
        return Err(msg!("error.before_command", command).into());
    }
    let cli = Cli::from_arg_matches(&matches)?;
    Ok(cli.command.unwrap_or(Command::Visualize(cli.visualize)))
}

/// Where clap knows no similar option, it advises passing the word as a value, which is never what was meant.
fn unknown_option(error: &clap::Error, command: &clap::Command) -> Option<Message> {
    let is_unknown = error.kind() == ErrorKind::UnknownArgument
        && error.get(ContextKind::SuggestedArg).is_none();
    let option = error
        .get(ContextKind::InvalidArg)
        .filter(|_| is_unknown)?
        .to_string();
    let spelling = |arg: &clap::Arg| {
        arg.get_long()
            .map(|long| format!("--{long}"))
            .or(arg.get_short().map(|short| format!("-{short}")))
    };
    let known: Vec<_> = command.get_arguments().filter_map(spelling).collect();
    match option.as_bytes() {
        b"-n" | b"-N" if !known.iter().any(|known| known == "-n") => Some(msg!("error.bare_n")),
        [b'-', b'0'..=b'9', ..] => searches::parse_n(&option).err(),
        [b'-', ..] => Some(msg!(
            "error.no_option",
            option,
            command = command.get_name(),
            known = known.join(" ")
        )),
        _ => None,
    }
}

/// Makes `--queen 0,1 2,3` two options. An option with many values would swallow an N that follows it.
fn spread_squares(words: Vec<OsString>) -> Vec<OsString> {
    let mut spread: Vec<OsString> = Vec::new();
    for word in words {
        if let [.., option, _] = spread.as_slice()
            && ["--queen", "--block", "--place"]
                .iter()
                .any(|name| option == name)
            && word
                .to_str()
                .is_some_and(|word| values::square(word).is_ok())
        {
            spread.push(option.clone());
        }
        spread.push(word);
    }
    spread
}
