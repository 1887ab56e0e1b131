//! `queens count`: the number of solutions.

use std::io::{self, Write};

use queens::count_classes;

use super::shared::{require_symmetry, total};
use crate::cli::args::Count;
use crate::text::Lang;

pub fn run(args: &Count, lang: Lang) -> anyhow::Result<()> {
    let setup = args.search.or_from_input(lang)?;
    if args.unique {
        require_symmetry(&setup)?;
    }
    if let Some(threads) = args.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize);
        pool.build_global()?;
    }
    let mut number = total(&setup, lang)?;
    // One solution alone is a class of its own.
    if args.unique && !setup.stops_at_first() {
        number = count_classes(setup.n(), number)?;
    }
    writeln!(io::stdout(), "{number}")?;
    Ok(())
}
