//! `queens check`: what is wrong with a program's output.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use super::shared::{output, total};
use crate::check::read::Options;
use crate::check::{MOST_BYTES, Report};
use crate::cli::args::Check;
use crate::formats::{Style, input, write_json_line};
use crate::text::{Lang, msg};

pub fn run(args: &Check, lang: Lang) -> anyhow::Result<ExitCode> {
    let path = args.file.as_deref().filter(|&path| path != Path::new("-"));
    if path.is_none() && io::stdin().is_terminal() {
        _ = writeln!(io::stderr(), "{}", msg!(check.paste).text(lang));
    }
    let options = Options {
        n: args.n,
        shape: args.shape,
        base: args.base.map(|base| base as i64),
    };
    let text = input::read(path, MOST_BYTES)?;
    let report = Report::of(text, options, args.partial, |setup| total(setup, lang))?;
    let mut out = output();
    match args.format.unwrap_or_default() {
        Style::Text => writeln!(out, "{}", report.text(lang))?,
        Style::Json => write_json_line(&mut out, &report.summary())?,
    }
    out.flush()?;
    if report.is_ok() {
        Ok(ExitCode::SUCCESS)
    } else {
        Ok(ExitCode::FAILURE)
    }
}
