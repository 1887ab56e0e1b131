//! `queens check`: what is wrong with a program's output.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::check::MOST_BYTES;
use crate::check::read::Options;
use crate::check::verdict::Report;
use crate::cli::args::Check;
use crate::formats::{Style, input, write_json_line};
use crate::text::{Lang, msg};

pub fn run(args: &Check, lang: Lang) -> anyhow::Result<ExitCode> {
    let path = args.file.as_deref().filter(|&path| path != Path::new("-"));
    if path.is_none() && io::stdin().is_terminal() {
        _ = writeln!(io::stderr(), "{}", msg!("check.paste").text(lang));
    }
    let options = Options {
        n: args.n,
        shape: args.shape,
        base: args.base.map(|base| base as i64),
    };
    let report = Report::of(
        input::read(path, MOST_BYTES)?,
        options,
        args.partial,
        |search| super::count::total(search, lang),
    )?;
    let mut out = super::output();
    match args.format.unwrap_or_default() {
        Style::Text => writeln!(out, "{}", report.text(lang))?,
        Style::Json => write_json_line(&mut out, &report.summary())?,
    }
    out.flush()?;
    Ok(if report.is_ok() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
