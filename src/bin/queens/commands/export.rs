//! `queens export`: a picture, an animation or the search tree, by the file's ending.

use std::io::{self, Write};

use strum::EnumString;

use super::shared::locate;
use crate::cli::args::Export;
use crate::formats::dot;
use crate::formats::output::Destination;
use crate::formats::picture::{self, DEFAULT_WIDTH, Picture, gif, svg};
use crate::narration::narrate;
use crate::run::tree::{self, Overgrown};
use crate::run::{EventKind, Run, Setup, Target};
use crate::terminal::progress::{Meter, ignore_interruptions};
use crate::text::{Lang, Message, msg};

/// Up to this size a whole search takes no time, so a refusal can wait for what it shows.
const SMALL_N: usize = 8;
/// Up to this size, the last solution is found at once.
const QUICKLY_ENDED_N: usize = 10;

#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "lowercase")]
enum Extension {
    Svg,
    Gif,
    Dot,
}

pub fn run(args: &Export, lang: Lang) -> anyhow::Result<()> {
    let path = args.output.as_path();
    let extension = checked_extension(args)?;
    let setup = args.search.or_default()?;
    let destination = Destination::check(path)?;
    let bytes = match extension {
        Extension::Svg => still(args, &setup, lang)?.into_bytes(),
        Extension::Gif => animation(args, &setup, lang)?,
        Extension::Dot => graph(args, &setup, lang)?.into_bytes(),
    };
    ignore_interruptions()?;
    destination.write(&bytes)?;
    _ = writeln!(io::stderr(), "{}", msg!(notice.saved, path).text(lang));
    Ok(())
}

/// The format, if it is one that all the options given have a meaning for.
fn checked_extension(args: &Export) -> Result<Extension, Message> {
    let path = args.output.as_path();
    let ending = path.extension().unwrap_or_default();
    let ending = ending.to_string_lossy().to_lowercase();
    let format: Extension = ending.parse().map_err(|_| msg!(export.ending, path))?;
    let option = match format {
        Extension::Svg if args.until.is_some() => "--until",
        Extension::Svg | Extension::Dot if args.speed.is_some() => "--speed",
        Extension::Dot if args.size.is_some() => "--size",
        _ => return Ok(format),
    };
    Err(msg!(export.unused, option, ending))
}

fn start(args: &Export, setup: &Setup, lang: Lang) -> Result<Box<dyn Run>, Message> {
    let target = args.moment.target().unwrap_or(Target::Step(0));
    locate(setup, &target, lang)
}

fn still(args: &Export, setup: &Setup, lang: Lang) -> Result<String, Message> {
    let run = start(args, setup, lang)?;
    let snapshot = run.snapshot(args.search.base());
    let mut columns = vec![vec![picture::board(&snapshot.scene)]];
    if let Some(language) = args.code {
        let listing = run.listing(language, args.search.base());
        columns.push(vec![picture::code(&snapshot, &listing, lang)]);
    }
    let caption = narrate(&snapshot.account);
    let pixels = args.size.map(|size| size as u16);
    Ok(svg::draw(Picture { columns, caption }, pixels, lang))
}

fn animation(args: &Export, setup: &Setup, lang: Lang) -> anyhow::Result<Vec<u8>> {
    // Seeking can take long, so what is sure to be refused is refused before.
    if let Some(Target::Step(first)) = args.moment.target() {
        check_span(args, setup, first)?;
    }
    let first = start(args, setup, lang)?;
    check_span(args, setup, first.steps())?;
    let moments = moments(first, args.until.as_ref())?;
    let meter = Meter::new(lang);
    let progress = |share: f64| meter.show(msg!(progress.drawing), Some(share));
    let speed = args.speed.unwrap_or(gif::DEFAULT_SPEED);
    let width = args.size.map_or(DEFAULT_WIDTH, |size| size as u16);
    let bytes = gif::draw(&moments, args.search.base(), width, speed, progress)?;
    Ok(bytes)
}

fn check_span(args: &Export, setup: &Setup, first: u128) -> Result<(), Message> {
    let Some(Target::Step(until)) = args.until else {
        return Ok(());
    };
    if until < first {
        return Err(msg!(export.backwards, until, first));
    }
    // On a short search, the range of steps is the more useful answer.
    if until - first >= gif::MOST_FRAMES && setup.n() > SMALL_N {
        return Err(too_many_frames(first));
    }
    Ok(())
}

fn too_many_frames(first: u128) -> Message {
    let last = (first + gif::MOST_FRAMES - 1).to_string();
    msg!(export.frames, most = gif::MOST_FRAMES, first, last)
}

/// Each moment from this one to the step `until`, or without that to the next solution.
fn moments(mut run: Box<dyn Run>, until: Option<&Target>) -> Result<Vec<Box<dyn Run>>, Message> {
    let first = run.steps();
    let mut moments = vec![run.fork()];
    while until != Some(&Target::Step(run.steps())) {
        if !run.step() {
            if let Some(&Target::Step(step)) = until {
                return Err(msg!(error.no_step, step, last = run.steps()));
            }
            break;
        }
        if run.steps() - first == gif::MOST_FRAMES {
            return Err(too_many_frames(first));
        }
        moments.push(run.fork());
        if until.is_none() && run.spot().kind == EventKind::Solution {
            break;
        }
    }
    Ok(moments)
}

/// The tree always grows from the root, so a moment means the same as `--until`.
fn graph(args: &Export, setup: &Setup, lang: Lang) -> Result<String, Message> {
    let target = match (args.moment.target(), args.until.clone()) {
        (Some(_), Some(_)) => return Err(msg!(export.one_end)),
        (moment, until) => moment.or(until).unwrap_or(Target::End),
    };
    // A far target must not be sought only to be refused.
    if let Err(overgrown) = tree::record(&*setup.start(), u128::MAX, dot::MOST_NODES) {
        let last = locate(setup, &Target::Step(overgrown.last_fitting_step), lang)?;
        let may_fit = match target {
            Target::Step(step) => step <= last.steps(),
            Target::Solution(number) => number <= last.counters().solutions,
            Target::LastSolution => setup.n() <= QUICKLY_ENDED_N,
            _ => false,
        };
        if !may_fit {
            return Err(too_many_nodes(overgrown));
        }
    }
    let end = locate(setup, &target, lang)?;
    let vertices = tree::record(&*end, end.steps(), dot::MOST_NODES).map_err(too_many_nodes)?;
    Ok(dot::draw(&*end, &vertices, args.search.base(), lang))
}

fn too_many_nodes(overgrown: Overgrown) -> Message {
    let last = overgrown.last_fitting_step.to_string();
    msg!(export.nodes, most = dot::MOST_NODES, last)
}
