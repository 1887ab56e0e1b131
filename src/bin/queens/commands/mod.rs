//! A file for each command, and the little that they share.

mod check;
mod compare;
mod count;
mod export;
mod learn;
mod manual;
mod solve;
mod trace;
pub mod visualize;

use std::io::{self, BufWriter, StdoutLock};
use std::process::ExitCode;

use queens::{Search, Seeker, Stepper, Target};

use crate::cli::args::Command;
use crate::terminal::progress::Meter;
use crate::text::{Lang, Message, msg, searches};

pub fn run(command: Command, lang: Lang) -> anyhow::Result<ExitCode> {
    match command {
        Command::Visualize(args) => return visualize::run(&args, lang),
        Command::Learn(args) => return learn::run(&args, lang),
        Command::Check(args) => return check::run(&args, lang),
        Command::Trace(args) => trace::run(&args, lang)?,
        Command::Solve(args) => solve::run(&args, lang)?,
        Command::Count(args) => count::run(&args, lang)?,
        Command::Compare(args) => compare::run(&args, lang)?,
        Command::Export(args) => export::run(&args, lang)?,
        Command::Completions { shell } => manual::completions(shell, lang)?,
        Command::Man => manual::man_page(lang)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn output() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// The moment that the user named, with progress while it is sought.
fn locate(
    search: &Search,
    seeker: &Seeker,
    target: &Target,
    lang: Lang,
) -> Result<Stepper, Message> {
    searches::refuse_impossible(search, target)?;
    let meter = Meter::new(lang);
    let found = seeker.seek_from(&Stepper::new(search), target, |progress| {
        meter.show(
            || msg!("progress.seeking", step = progress.moment.counters().steps),
            progress.share,
        )
    });
    found.map_err(|error| searches::out_of_range(target, error))
}

/// Classes exist only where turning a solution gives another.
fn require_symmetry(search: &Search) -> Result<(), Message> {
    if search.puzzle().is_plain() && search.bug().is_none() {
        Ok(())
    } else {
        Err(msg!("error.unique_plain"))
    }
}
