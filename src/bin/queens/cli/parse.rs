//! From the words of a command line to a command, with our own answers to the usual slips.

use std::error::Error;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgMatches, FromArgMatches};
use queens::MAX_N;

use super::args::{Cli, Command};
use super::help::described;
use super::values;
use crate::debug::Dialect;
use crate::formats::command_line::CommandLine;
use crate::run::parse_n;
use crate::text::{Lang, Message, msg};

const OPTIONS_WITH_TEXT: [&str; 2] = ["--seed", "--input"];
const OPTIONS_WITH_SQUARES: [&str; 3] = ["--queen", "--block", "--place"];

/// The language is needed before parsing, for the help and the errors.
pub fn named_language(words: &[OsString]) -> Option<Lang> {
    for pair in words.windows(2).rev() {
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

pub fn parse(mut words: Vec<OsString>, lang: Lang) -> anyhow::Result<Command> {
    drop_comment(&mut words);
    // Clap's own `help` command cannot be described in Chinese.
    if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    let mut grammar = described(lang);
    let first = words.get(1).cloned().unwrap_or_default();
    let first = first.to_string_lossy();
    refuse_unknown_command(&first, &grammar)?;
    let matches = match grammar.try_get_matches_from_mut(spread_squares(words)) {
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

/// The manual's examples end in comments, which cmd and a plain zsh pass on as words.
fn drop_comment(words: &mut Vec<OsString>) {
    let starts_comment = |three: &[OsString]| {
        three[1] == "#" && !OPTIONS_WITH_TEXT.iter().any(|name| three[0] == *name)
    };
    if let Some(last) = words.windows(3).position(starts_comment) {
        words.truncate(last + 1);
    }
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

/// Our own message where we have one, and else clap's.
fn explained(error: clap::Error, command: &clap::Command) -> anyhow::Error {
    let of_a_value = error.source().and_then(|cause| cause.downcast_ref());
    let own: Option<Message> = of_a_value.cloned();
    match own.or_else(|| unknown_option(&error, command)) {
        Some(message) => message.into(),
        None => error.into(),
    }
}

/// Where clap knows no similar option, it advises passing the word as a value, which is never what
/// was meant.
fn unknown_option(error: &clap::Error, command: &clap::Command) -> Option<Message> {
    let has_suggestion = error.get(ContextKind::SuggestedArg).is_some();
    if error.kind() != ErrorKind::UnknownArgument || has_suggestion {
        return None;
    }
    let option = error.get(ContextKind::InvalidArg)?.to_string();
    let known: Vec<String> = command.get_arguments().filter_map(spelling).collect();
    let has_n = known.iter().any(|known| known == "-n");
    match option.as_bytes() {
        b"-n" | b"-N" if !has_n => Some(msg!(error.bare_n)),
        [b'-', b'0'..=b'9', ..] => parse_n(&option).err(),
        [b'-', ..] => {
            let command = command.get_name();
            Some(msg!(
                error.no_option,
                option,
                command,
                known = known.join(" ")
            ))
        }
        _ => None,
    }
}

fn spelling(arg: &clap::Arg) -> Option<String> {
    match arg.get_long() {
        Some(long) => Some(format!("--{long}")),
        None => arg.get_short().map(|short| format!("-{short}")),
    }
}

/// Makes `--queen 0,1 2,3` two options. An option with many values would swallow an N after it.
fn spread_squares(words: Vec<OsString>) -> Vec<OsString> {
    let mut spread: Vec<OsString> = Vec::new();
    for word in words {
        if let [.., option, _] = spread.as_slice()
            && OPTIONS_WITH_SQUARES.iter().any(|name| option == name)
            && values::square(&word.to_string_lossy()).is_ok()
        {
            spread.push(option.clone());
        }
        spread.push(word);
    }
    spread
}
