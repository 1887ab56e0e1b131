//! The grammar with its descriptions, in the user's language.

use clap::{Arg, ArgAction, Command, CommandFactory};

use super::args::Cli;
use crate::text::{Lang, msg};

pub fn described(lang: Lang) -> Command {
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .display_order(902);
    describe(
        Cli::command()
            .disable_help_subcommand(true)
            .disable_version_flag(true)
            .arg(version),
        lang,
    )
}

fn describe(command: Command, lang: Lang) -> Command {
    let say = |key: String| msg!(key).text(lang);
    let name = command.get_name().to_owned();
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .display_order(901);
    let describe_arg = |arg: Arg| {
        let heading = say(format!(
            "heading.{}",
            if arg.is_positional() {
                "arguments"
            } else {
                "options"
            }
        ));
        let (description, takes_value) = (
            say(format!("option.{}", arg.get_id())),
            arg.get_action().takes_values(),
        );
        // The descriptions name the choices. A negative number is let through, to be refused with the valid range.
        let arg = if takes_value {
            arg.hide_possible_values(true)
                .ignore_case(true)
                .allow_negative_numbers(true)
        } else {
            arg
        };
        arg.help(description).help_heading(heading)
    };
    let [usage, commands, examples] =
        ["usage", "commands", "examples"].map(|heading| say(format!("heading.{heading}")));
    let (header, lines) = (
        command.get_styles().get_header(),
        say(format!("example.{name}")),
    );
    let template =
        format!("{{about}}\n\n{header}{usage}:{header:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    let examples = format!(
        "{header}{examples}:{header:#}\n  {}",
        lines.trim_end().replace('\n', "\n  ")
    );
    command
        .about(say(format!("command.{name}")))
        .help_template(template)
        .subcommand_help_heading(commands)
        .after_help(examples)
        .max_term_width(110)
        .disable_help_flag(true)
        .arg(help)
        .mut_args(describe_arg)
        .mut_subcommands(|subcommand| describe(subcommand, lang))
}
