//! From the options to the saved file.

use std::io::{self, Write};

use super::kind::Kind;
use super::{animation, graph, handouts};
use crate::cli::args::Export;
use crate::formats::input::Disk;
use crate::formats::output::Destination;
use crate::terminal::progress::ignore_interruptions;
use crate::text::{Lang, msg};

pub fn run(args: &Export, lang: Lang) -> anyhow::Result<()> {
    let path = args.output.as_path();
    let kind = Kind::of(args)?;
    let setup = args.search.or_default(&Disk)?;
    let destination = Destination::check(path)?;
    let bytes = match kind {
        Kind::Still => handouts::still(args, &setup, lang)?.into_bytes(),
        Kind::Sheet => handouts::sheet(args, &setup, lang)?.into_bytes(),
        Kind::Animation => animation::draw(args, &setup, lang)?,
        Kind::Graph => graph::draw(args, &setup, lang)?.into_bytes(),
    };
    ignore_interruptions()?;
    destination.write(&bytes)?;
    _ = writeln!(io::stderr(), "{}", msg!(notice.saved, path).text(lang));
    Ok(())
}
