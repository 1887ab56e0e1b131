//! `queens solve`: the solutions, as they are found.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;

use queens::{Seeker, Solutions};

use super::shared::{is_hopeless, locate, output, require_symmetry, total};
use crate::cli::args::Solve;
use crate::formats::solutions::Printer;
use crate::run::{SeekJob, Setup, Target};
use crate::solutions::classes::Firsts;
use crate::solutions::finds::Finds;
use crate::terminal::progress::{Meter, Pulse};
use crate::text::{Lang, Message, msg};

/// What is listed.
enum Wanted {
    All(Finds),
    FirstOfEachClass(Firsts),
}

pub fn run(args: &Solve, lang: Lang) -> anyhow::Result<()> {
    let setup = args.search.or_from_input(lang)?;
    if args.unique {
        require_symmetry(&setup)?;
    }
    let solutions = match &args.from {
        from if setup.program().reorders() => in_own_order(&setup, from.as_ref(), lang)?,
        Some(target) => Finds::Ascending(solutions_from(&setup, target, lang)?.into()),
        None => Finds::Ascending(Solutions::new(setup.search()).into()),
    };
    let mut wanted = if args.unique {
        Wanted::FirstOfEachClass(Firsts::among(solutions))
    } else {
        Wanted::All(solutions)
    };
    let limit = args.limit.unwrap_or(u128::MAX);
    let found_at_most = match (is_hopeless(&setup, lang), setup.stops_at_first()) {
        (true, _) => 0,
        (false, true) => 1,
        (false, false) => u128::MAX,
    };
    let mut printer = Printer::new(setup.axis(), args.format.unwrap_or_default());
    let mut out = output();
    let mut pulse = Pulse::starting_in(Duration::ZERO);
    while printer.printed() < limit.min(found_at_most) {
        // On a large board solutions are rare, and those found should not wait in the buffer.
        let flush = || {
            if pulse.is_due() && out.flush().is_err() {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        };
        let next = match &mut wanted {
            Wanted::All(solutions) => solutions.next_while(flush),
            Wanted::FirstOfEachClass(firsts) => firsts.next_while(flush),
        };
        let Ok(Some(queens)) = next else { break };
        printer.print(&mut out, &queens)?;
    }
    out.flush()?;
    let has_gone_through_all = printer.printed() < limit && args.from.is_none();
    printer.finish(&mut out, has_gone_through_all && printer.printed() == 0)?;
    out.flush()?;
    if args.total {
        let count = if has_gone_through_all && !args.unique {
            printer.printed()
        } else {
            total(&setup, lang)?
        };
        writeln!(out, "{count}")?;
        out.flush()?;
    }
    Ok(())
}

fn in_own_order(setup: &Setup, from: Option<&Target>, lang: Lang) -> Result<Finds, Message> {
    let Some(target) = from else {
        return Ok(Finds::of_run(setup.start(), 1));
    };
    let first = locate(setup, target, lang)?;
    let number = first.counters().solutions;
    Ok(Finds::of_run(first, number))
}

/// The solutions in ascending order, from the one that the user named.
fn solutions_from(setup: &Setup, target: &Target, lang: Lang) -> Result<Solutions, Message> {
    if setup.stops_at_first() {
        // Its only solution is the first, so all there is to find out is whether that was meant.
        locate(setup, target, lang)?;
        return Ok(Solutions::new(setup.search()));
    }
    setup.start().refuse_impossible(target)?;
    let search = setup.search();
    let seek = SeekJob::from_start(&Seeker::new(search), search, target);
    let outcome = Meter::new(lang).drive(seek, |meter, passing| {
        if let Some((moment, share)) = passing {
            meter.show(
                msg!(progress.seeking, step = moment.counters().steps),
                share,
            );
        }
    });
    let mut first = outcome.map_err(|miss| miss.explain(target))?;
    first.step_back();
    Ok(Solutions::after(&first))
}
