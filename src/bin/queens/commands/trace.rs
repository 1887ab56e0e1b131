//! `queens trace`: the steps, a line each.

use std::io::Write;

use queens::{Seeker, Target};

use crate::cli::args::Trace;
use crate::formats::{Style, steps};
use crate::text::Lang;

pub fn run(args: &Trace, lang: Lang) -> anyhow::Result<()> {
    let search = args.search.required()?;
    let target = args
        .position
        .target()
        .filter(|target| *target != Target::Step(0))
        .unwrap_or(Target::Step(1));
    let mut moment = super::locate(&search, &Seeker::new(&search), &target, lang)?;
    let mut out = super::output();
    for _ in 0..args.limit.unwrap_or(u128::MAX) {
        match args.format.unwrap_or_default() {
            Style::Text => steps::write_text(&mut out, &moment, lang)?,
            Style::Json => steps::write_json(&mut out, &moment)?,
        }
        if moment.step().is_none() {
            break;
        }
    }
    Ok(out.flush()?)
}
