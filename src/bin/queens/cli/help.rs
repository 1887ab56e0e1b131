//! The grammar with its descriptions, in the user's language.

use clap::{Arg, ArgAction, Command, CommandFactory};

use super::args::Cli;
use super::wording::{say, speak};
use crate::text::{Lang, msg};

const WIDEST_HELP: usize = 110;

/// Each command has its bare examples as its "after help".
pub fn worded(lang: Lang) -> Command {
    speak(lang);
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .help(say(msg!(option.version)))
        .display_order(902);
    let grammar = Cli::command()
        .disable_help_subcommand(true)
        .disable_version_flag(true);
    with_own_help(grammar.arg(version))
}

/// As `--help` shows it.
pub fn described(lang: Lang) -> Command {
    with_headings(worded(lang))
}

/// Clap's own flag is described in English.
fn with_own_help(command: Command) -> Command {
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .help(say(msg!(option.help)))
        .display_order(901);
    command
        .disable_help_flag(true)
        .arg(help)
        .mut_args(adjusted)
        .mut_subcommands(with_own_help)
}

fn adjusted(arg: Arg) -> Arg {
    let heading = if arg.is_positional() {
        msg!(heading.arguments)
    } else {
        msg!(heading.options)
    };
    let arg = arg.help_heading(say(heading));
    if !arg.get_action().takes_values() {
        return arg;
    }
    // The descriptions name the choices. A negative number is let through, to be refused with the
    // valid range.
    let arg = arg.hide_possible_values(true).ignore_case(true);
    arg.allow_negative_numbers(true)
}

fn with_headings(command: Command) -> Command {
    let style = command.get_styles().get_header();
    let heading = |message| format!("{style}{}:{style:#}", say(message));
    let usage = heading(msg!(heading.usage));
    let template = format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}");
    let mut examples = heading(msg!(heading.examples));
    let bare = command.get_after_help().unwrap_or_default().to_string();
    for example in bare.lines() {
        examples += &format!("\n  {example}");
    }
    command
        .help_template(template)
        .subcommand_help_heading(say(msg!(heading.commands)))
        .after_help(examples)
        .max_term_width(WIDEST_HELP)
        .mut_subcommands(with_headings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_option_is_described() {
        let grammar = worded(Lang::Zh);
        for command in grammar.get_subcommands().chain([&grammar]) {
            let name = command.get_name();
            assert!(command.get_about().is_some(), "{name}");
            assert!(command.get_after_help().is_some(), "{name}");
            for arg in command.get_arguments() {
                let help = arg.get_help().unwrap_or_default().to_string();
                assert!(!help.is_ascii(), "{} of {name}: {help:?}", arg.get_id());
            }
        }
    }
}
