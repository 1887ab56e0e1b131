//! From the words of a command line to a command.

use std::ffi::OsString;
use std::path::Path;

use clap::parser::ValueSource;
use clap::{ArgMatches, FromArgMatches};
use queens::MAX_N;

use super::args::{Cli, Command};
use super::help::described;
use super::refusals::explained;
use super::tidying::tidied;
use crate::debug::Dialect;
use crate::formats::command_line::CommandLine;
use crate::text::{Lang, Message, msg};

/// The language is needed before parsing, for the help and the errors.
pub fn named_language(words: &[OsString]) -> Option<Lang> {
    for pair in tidied(words.to_vec()).windows(2).rev() {
        let word = pair[1].to_string_lossy();
        let value = match word.strip_prefix("--lang=") {
            Some(value) => value,
            None if pair[0] == "--lang" => &word,
            None => continue,
        };
        if let Ok(lang) = value.parse() {
            return Some(lang);
        }
    }
    None
}

pub fn parse(words: Vec<OsString>, lang: Lang) -> anyhow::Result<Command> {
    let mut words = tidied(words);
    // Clap's own `help` command cannot be described in Chinese.
    if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    let mut grammar = described(lang);
    let first = words.get(1).cloned().unwrap_or_default();
    let first = first.to_string_lossy();
    refuse_unknown_command(&first, &grammar)?;
    let matches = match grammar.try_get_matches_from_mut(words) {
        Ok(matches) => matches,
        Err(error) => {
            let command = grammar.find_subcommand(&*first).unwrap_or(&grammar);
            return Err(explained(error, command));
        }
    };
    refuse_options_before_command(&matches, &grammar)?;
    let cli = Cli::from_arg_matches(&matches)?;
    Ok(cli.command.unwrap_or(Command::Visualize(cli.visualize)))
}

/// The command that takes a program or a lesson, by the ending of its name.
pub fn command_for_file(path: &Path) -> Option<CommandLine> {
    let is_lesson = path.extension()?.eq_ignore_ascii_case("toml");
    let command = match Dialect::of_file(path) {
        Ok(_) => "debug",
        Err(_) if is_lesson => "learn",
        Err(_) => return None,
    };
    Some(CommandLine::new(command).path(path))
}

fn refuse_unknown_command(text: &str, grammar: &clap::Command) -> Result<(), Message> {
    // This is what a file that is dropped on the program's icon gives.
    if let Some(command) = command_for_file(Path::new(text)).filter(|_| !text.starts_with('-')) {
        return Err(msg!(error.bare_file, command = command.to_string()));
    }
    if !text.starts_with(char::is_alphabetic) || grammar.find_subcommand(text).is_some() {
        return Ok(());
    }
    let names = grammar.get_subcommands().map(clap::Command::get_name);
    let known = Vec::from_iter(names).join(", ");
    Err(msg!(error.no_command, text, known, most = MAX_N))
}

/// They would go to the visualizer, and be ignored.
fn refuse_options_before_command(
    matches: &ArgMatches,
    grammar: &clap::Command,
) -> Result<(), Message> {
    let is_given = |arg: &clap::Arg| {
        let source = matches.value_source(arg.get_id().as_str());
        !arg.is_global_set() && source == Some(ValueSource::CommandLine)
    };
    match matches.subcommand_name() {
        Some(command) if grammar.get_arguments().any(is_given) => {
            Err(msg!(error.before_command, command))
        }
        _ => Ok(()),
    }
}
