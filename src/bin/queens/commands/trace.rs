//! `queens trace`: the steps, a line each.

use std::io::Write;

use super::shared::{locate, output};
use crate::cli::args::Trace;
use crate::formats::{Style, steps};
use crate::geometry::Base;
use crate::run::{Language, Run, Target};
use crate::text::Lang;

pub fn run(args: &Trace, lang: Lang) -> anyhow::Result<()> {
    let setup = args.search.required()?;
    let first = match args.moment.target() {
        // Nothing happens at step 0.
        None | Some(Target::Step(0)) => Target::Step(1),
        Some(target) => target,
    };
    let mut run = locate(&setup, &first, lang)?;
    let base = args.search.base();
    let mut out = output();
    for _ in 0..args.limit.unwrap_or(u128::MAX) {
        let code = args
            .code
            .and_then(|language| statement(&*run, language, base));
        let step = run.account(base);
        match args.format.unwrap_or_default() {
            Style::Text => steps::write_text(&mut out, &step, code.as_deref(), lang)?,
            Style::Json => steps::write_json(&mut out, &step, code.as_deref())?,
        }
        if !run.step() {
            break;
        }
    }
    out.flush()?;
    Ok(())
}

/// The line of code that the latest step ran.
fn statement(run: &dyn Run, language: Language, base: Base) -> Option<String> {
    let ran = *run.snapshot(base).ran.first()?;
    let listing = run.listing(language, base);
    let line = &listing.lines[listing.number(ran)? - 1];
    Some(line.code.clone())
}
