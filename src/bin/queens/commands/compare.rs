//! `queens compare`: what each program's search costs.

use std::io::Write;

use super::shared::output;
use crate::cli::args::Compare;
use crate::formats::Style;
use crate::formats::costs::{self, CostTable};
use crate::run::Race;
use crate::terminal::progress::Meter;
use crate::text::wrap::wrap;
use crate::text::{Lang, msg};

const TEXT_WIDTH: usize = 78;

pub fn run(args: &Compare, lang: Lang) -> anyhow::Result<()> {
    let costs = Meter::new(lang).drive(Race::new(args.setups()?), |meter, _| {
        meter.show(msg!(progress.counting), None);
    });
    let mut out = output();
    match args.format.unwrap_or_default() {
        Style::Json => {
            for cost in &costs {
                costs::write_json(&mut out, cost)?;
            }
        }
        Style::Text => {
            let table = CostTable {
                costs: &costs,
                shows_placed: !args.programs.is_empty(),
                lang,
            };
            writeln!(out, "{}\n", table.lines().join("\n"))?;
            for note in table.notes() {
                writeln!(out, "{}", wrap(&note.text(lang), TEXT_WIDTH).join("\n"))?;
            }
        }
    }
    Ok(out.flush()?)
}
