//! The command line: from its words to checked settings.

pub mod args;
mod help;
mod search;
mod values;

use std::error::Error;
use std::ffi::OsString;

use args::{Cli, Command};
use clap::FromArgMatches;
use clap::parser::ValueSource;
pub use help::described;

use crate::text::{Lang, Message, Named, msg};

/// The language is needed before parsing, for the help and the errors.
pub fn language(words: &[OsString]) -> Lang {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let asked = words
        .windows(2)
        .rev()
        .find_map(|pair| Lang::named(if pair[0] == "--lang" { &pair[1] } else { pair[1].strip_prefix("--lang=")? }));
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
    let matches = grammar.try_get_matches_from_mut(spread_squares(words)).map_err(|error| {
        match error.source().and_then(|cause| cause.downcast_ref::<Message>()) {
            Some(message) => anyhow::Error::from(message.clone()),
            None if error.use_stderr() => error.into(),
            None => error.exit(),
        }
    })?;
    let is_given = |id: &str| id != "lang" && matches.value_source(id) == Some(ValueSource::CommandLine);
    if let Some(command) = matches.subcommand_name()
        && grammar.get_arguments().any(|arg| is_given(arg.get_id().as_str()))
    {
        return Err(msg!("error.before_command", command).into());
    }
    let cli = Cli::from_arg_matches(&matches)?;
    Ok(cli.command.unwrap_or(Command::Visualize(cli.visualize)))
}

/// Makes `--queen 0,1 2,3` two options. An option with many values would swallow an N that follows it.
fn spread_squares(words: Vec<OsString>) -> Vec<OsString> {
    let mut spread: Vec<OsString> = Vec::new();
    for word in words {
        if let [.., option, _] = spread.as_slice()
            && ["--queen", "--block", "--place"].iter().any(|name| option == name)
            && word.to_str().is_some_and(|word| values::square(word).is_ok())
        {
            spread.push(option.clone());
        }
        spread.push(word);
    }
    spread
}
