//! From a command line to the code that carries it out, and to the exit status.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use super::{check, compare, count, debug, export, manual, puzzle, solve, trace, visualize};
use crate::cli;
use crate::cli::args::Command;
use crate::formats::input::Disk;
use crate::terminal;
use crate::text::{Lang, msg};

const BAD_USAGE_OR_INPUT: u8 = 2;

pub fn run(words: Vec<OsString>) -> ExitCode {
    let lang = cli::named_language(&words).unwrap_or_else(terminal::language);
    let outcome = cli::parse(words, lang).and_then(|command| carry_out(command, lang));
    let error = match outcome {
        Ok(status) if status == ExitCode::from(BAD_USAGE_OR_INPUT) => return keep_in_view(lang),
        Ok(status) => return status,
        Err(error) if is_closed_pipe(&error) => return ExitCode::SUCCESS,
        Err(error) => error,
    };
    if let Some(help) = cli::as_help(&error) {
        help.exit();
    }
    _ = writeln!(io::stderr(), "{}", cli::report(&error, lang));
    keep_in_view(lang)
}

/// Ends with a refusal, once that has been read.
fn keep_in_view(lang: Lang) -> ExitCode {
    terminal::keep_window_open(&msg!(error.close_window).text(lang));
    ExitCode::from(BAD_USAGE_OR_INPUT)
}

/// A reader that has seen enough, such as `head`, is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

fn carry_out(command: Command, lang: Lang) -> anyhow::Result<ExitCode> {
    terminal::survive_size_limit()?;
    match command {
        Command::Visualize(args) => {
            let launch = args.launch(&Disk)?;
            return visualize::run(launch, &args.display, lang);
        }
        Command::Learn(args) => {
            let launch = args.launch(&Disk)?;
            return visualize::run(launch, &args.display, lang);
        }
        Command::Debug(args) => return debug::run(&args, lang),
        Command::Check(args) => return check::run(&args, lang),
        Command::Trace(args) => trace::run(&args, lang)?,
        Command::Solve(args) => solve::run(&args, lang)?,
        Command::Count(args) => count::run(&args, lang)?,
        Command::Compare(args) => compare::run(&args, lang)?,
        Command::Puzzle(args) => puzzle::run(&args)?,
        Command::Export(args) => export::run(&args, lang)?,
        Command::Completions { shell } => manual::completions(shell, lang)?,
        Command::Man => manual::man_page(lang)?,
    }
    Ok(ExitCode::SUCCESS)
}
