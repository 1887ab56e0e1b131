//! `queens solve`: the solutions, as they are found.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;

use queens::{Seeker, Solutions, Stepper};

use crate::cli::args::Solve;
use crate::formats::solutions::Printer;
use crate::model::classes::next_first;
use crate::terminal::progress::Pulse;
use crate::text::Lang;

pub fn run(args: &Solve, lang: Lang) -> anyhow::Result<()> {
    let search = args.search.or_from_input(lang)?;
    if args.unique {
        super::require_symmetry(&search)?;
    }
    let mut start = match &args.from {
        Some(target) => super::locate(&search, &Seeker::new(&search), target, lang)?,
        None => Stepper::new(&search),
    };
    start.step_back();
    let (mut solutions, limit) = (Solutions::after(&start), args.limit.unwrap_or(u128::MAX));
    let mut printer = Printer::new(&search, args.format.unwrap_or_default());
    let (mut out, mut pulse) = (super::output(), Pulse::starting_in(Duration::ZERO));
    while printer.printed() < limit {
        // On a large board solutions are rare, and those found should not wait in the buffer for the next.
        let flush = || {
            if pulse.is_due() && out.flush().is_err() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let next = if args.unique {
            next_first(&mut solutions, flush).map(|(queens, _)| queens)
        } else {
            solutions.next_while(flush).unwrap_or_default()
        };
        let Some(queens) = next else { break };
        printer.print(&mut out, &queens)?;
    }
    out.flush()?;
    let has_none = limit > 0 && printer.printed() == 0 && args.from.is_none();
    printer.finish(&mut out, has_none)?;
    if args.total {
        out.flush()?;
        let has_printed_all = printer.printed() < limit && args.from.is_none() && !args.unique;
        writeln!(
            out,
            "{}",
            if has_printed_all {
                printer.printed()
            } else {
                super::count::total(&search, lang)?
            }
        )?;
    }
    Ok(out.flush()?)
}
