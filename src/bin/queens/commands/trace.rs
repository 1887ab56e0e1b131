//! `queens trace`: the steps, a line each.

use std::io::Write;

use super::shared::{locate, output};
use crate::cli::args::Trace;
use crate::formats::{Style, steps};
use crate::run::Target;
use crate::text::Lang;

pub fn run(args: &Trace, lang: Lang) -> anyhow::Result<()> {
    let setup = args.search.required()?;
    let first = match args.moment.target() {
        // Nothing happens at step 0.
        None | Some(Target::Step(0)) => Target::Step(1),
        Some(target) => target,
    };
    let mut run = locate(&setup, &first, lang)?;
    let mut out = output();
    for _ in 0..args.limit.unwrap_or(u128::MAX) {
        match args.format.unwrap_or_default() {
            Style::Text => steps::write_text(&mut out, &run.account(), lang)?,
            Style::Json => steps::write_json(&mut out, &run.account())?,
        }
        if !run.step() {
            break;
        }
    }
    out.flush()?;
    Ok(())
}
