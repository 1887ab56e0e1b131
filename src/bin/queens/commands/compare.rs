//! `queens compare`: what each algorithm's whole search costs.

use std::io::Write;

use serde::Serialize;

use crate::cli::args::Compare;
use crate::formats::{Style, write_json_line};
use crate::model::cost::{self, Cost};
use crate::terminal::progress::Meter;
use crate::text::wrap::wrap;
use crate::text::{self, Lang, Named, msg};

#[derive(Serialize)]
struct Row {
    algorithm: &'static str,
    calls: u128,
    tests: u128,
    steps: u128,
    checks: u128,
    solutions: u128,
}

pub fn run(args: &Compare, lang: Lang) -> anyhow::Result<()> {
    let meter = Meter::new(lang);
    let costs = cost::of_all(args.n as usize, &|| {
        meter.show(|| msg!("progress.counting"), None)
    })
    .unwrap_or_default();
    drop(meter);
    let mut out = super::output();
    if args.format == Some(Style::Json) {
        for Cost {
            algorithm,
            totals,
            checks,
        } in costs
        {
            let queens::Counters {
                calls,
                tests,
                steps,
                solutions,
                ..
            } = totals;
            write_json_line(
                &mut out,
                &Row {
                    algorithm: algorithm.name(),
                    calls,
                    tests,
                    steps,
                    checks,
                    solutions,
                },
            )?;
        }
    } else {
        let meaning = wrap(&msg!("costs.meaning").text(lang), 78);
        writeln!(
            out,
            "{}\n\n{}",
            text::costs::lines(&costs, lang).join("\n"),
            meaning.join("\n")
        )?;
    }
    Ok(out.flush()?)
}
