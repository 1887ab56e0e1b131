//! `queens count`: the number of solutions.

use std::io::{self, Write};

use queens::{Search, Seeker, Target, count_classes, count_with};

use crate::cli::args::Count;
use crate::terminal::progress::Meter;
use crate::text::{Lang, Message, msg};

pub fn run(args: &Count, lang: Lang) -> anyhow::Result<()> {
    let search = args.search.or_from_input(lang)?;
    if args.unique {
        super::require_symmetry(&search)?;
    }
    if let Some(threads) = args.threads {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads as usize)
            .build_global()?;
    }
    let solutions = total(&search, lang)?;
    let number = if args.unique {
        count_classes(search.n(), solutions)?
    } else {
        solutions
    };
    Ok(writeln!(io::stdout(), "{number}")?)
}

/// The boards that this search's program would print.
pub fn total(search: &Search, lang: Lang) -> Result<u128, Message> {
    if search.bug().is_some() {
        return Ok(
            super::locate(search, &Seeker::new(search), &Target::End, lang)?
                .counters()
                .solutions,
        );
    }
    let meter = Meter::new(lang);
    let counted = count_with(search.puzzle(), |share| {
        meter.show(|| msg!("progress.counting"), Some(share))
    });
    counted.map_err(|_| msg!("notice.cancelled"))
}
