//! `queens compare`: what each program's whole search costs.

use std::io::{self, Write};

use super::shared::output;
use crate::cli::args::Compare;
use crate::formats::{Style, costs};
use crate::program::Program;
use crate::program::cost::Costing;
use crate::terminal::progress::Meter;
use crate::text::wrap::wrap;
use crate::text::{Lang, msg};

const TEXT_WIDTH: usize = 78;

pub fn run(args: &Compare, lang: Lang) -> io::Result<()> {
    let mut costs = Meter::new(lang).drive(Costing::new(args.n as usize), |meter, _| {
        meter.show(msg!(progress.counting), None);
    });
    costs.retain(|cost| Program::COMPARED.contains(&cost.program));
    let mut out = output();
    match args.format.unwrap_or_default() {
        Style::Json => {
            for cost in &costs {
                costs::write_json(&mut out, cost)?;
            }
        }
        Style::Text => {
            let table = costs::table(&costs, lang).join("\n");
            let meaning = wrap(&msg!(costs.meaning).text(lang), TEXT_WIDTH).join("\n");
            writeln!(out, "{table}\n\n{meaning}")?;
        }
    }
    out.flush()
}
