//! `queens export`: a picture, an animation or the search tree, by the file's ending.

use std::io::{self, Write};

use queens::{Event, Search, Seeker, Stepper, Target};

use crate::cli::args::Export;
use crate::formats::dot;
use crate::formats::output::Destination;
use crate::formats::picture::{self, gif, svg};
use crate::model::scene::Scene;
use crate::model::tree;
use crate::terminal::progress::{Meter, ignore_interruptions};
use crate::text::narration::Narration;
use crate::text::{Lang, Message, msg};

type Maker = fn(&Export, &Search, Lang) -> anyhow::Result<Vec<u8>>;

pub fn run(args: &Export, lang: Lang) -> anyhow::Result<()> {
    let path = args.output.as_path();
    let ending = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let (until, speed, size) = (
        ("--until", args.until.is_some()),
        ("--speed", args.speed.is_some()),
        ("--size", args.size.is_some()),
    );
    let (make, unused): (Maker, &[(&str, bool)]) = match ending.as_str() {
        "svg" => (still, &[until, speed]),
        "gif" => (animation, &[]),
        "dot" => (graph, &[speed, size]),
        _ => return Err(msg!("export.ending", path).into()),
    };
    if let Some(&(option, _)) = unused.iter().find(|(_, is_given)| *is_given) {
        return Err(msg!("export.unused", option, ending).into());
    }
    let search = args.search.or_default()?;
    let destination = Destination::check(path)?;
    let bytes = make(args, &search, lang)?;
    ignore_interruptions()?;
    destination.write(&bytes)?;
    _ = writeln!(io::stderr(), "{}", msg!("notice.saved", path).text(lang));
    Ok(())
}

fn start(args: &Export, search: &Search, lang: Lang) -> Result<Stepper, Message> {
    super::locate(
        search,
        &Seeker::new(search),
        &args.position.target().unwrap_or(Target::Step(0)),
        lang,
    )
}

fn width(args: &Export) -> u16 {
    args.size.map_or(picture::DEFAULT_WIDTH, |size| size as u16)
}

fn still(args: &Export, search: &Search, lang: Lang) -> anyhow::Result<Vec<u8>> {
    let moment = start(args, search, lang)?;
    Ok(svg::draw(
        &Scene::of(&moment),
        &Narration::of(&moment),
        width(args),
        lang,
    )
    .into_bytes())
}

fn animation(args: &Export, search: &Search, lang: Lang) -> anyhow::Result<Vec<u8>> {
    let too_long = |first: u128| {
        msg!(
            "export.frames",
            most = gif::MOST_FRAMES,
            first,
            last = (first + gif::MOST_FRAMES - 1).to_string()
        )
    };
    let check_span = |first: u128| match args.until {
        Some(Target::Step(until)) if until < first => Err(msg!("export.backwards", until, first)),
        // On a short search, the range of steps is the more useful answer.
        Some(Target::Step(until)) if until - first >= gif::MOST_FRAMES && search.n() > 8 => {
            Err(too_long(first))
        }
        _ => Ok(()),
    };
    // Seeking can take long, so what is sure to be refused is refused before.
    if let Some(Target::Step(first)) = args.position.target() {
        check_span(first)?;
    }
    let mut moments = vec![start(args, search, lang)?];
    let first = moments[0].counters().steps;
    check_span(first)?;
    let mut moment = moments[0].clone();
    while args.until != Some(Target::Step(moment.counters().steps)) {
        let (frame, step) = (moment.step(), moment.counters().steps);
        match (frame, &args.until) {
            (None, Some(Target::Step(until))) => {
                return Err(msg!("error.no_step", step = *until, last = step).into());
            }
            (None, _) => break,
            _ if step - first == gif::MOST_FRAMES => return Err(too_long(first).into()),
            _ => moments.push(moment.clone()),
        }
        if args.until.is_none() && frame.is_some_and(|frame| frame.event == Event::Solution) {
            break;
        }
    }
    let meter = Meter::new(lang);
    let progress = |share: f64| _ = meter.show(|| msg!("progress.drawing"), Some(share));
    Ok(gif::draw(
        &moments,
        width(args),
        args.speed.unwrap_or(gif::DEFAULT_SPEED),
        progress,
    )?)
}

/// The tree always grows from the root, so a position means the same as `--until`.
fn graph(args: &Export, search: &Search, lang: Lang) -> anyhow::Result<Vec<u8>> {
    let target = match (args.position.target(), &args.until) {
        (Some(_), Some(_)) => return Err(msg!("export.one_end").into()),
        (position, until) => position.or(until.clone()).unwrap_or(Target::End),
    };
    let last = tree::record(search, u128::MAX, dot::MOST_NODES).err();
    let too_large = |last: u128| {
        msg!(
            "export.nodes",
            most = dot::MOST_NODES,
            last = last.to_string()
        )
    };
    if let Some(last) = last {
        let fitting = Seeker::new(search).seek(&Target::Step(last))?.counters();
        match target {
            Target::Step(step) if step <= last => {}
            Target::Solution(number) if number <= fitting.solutions => {}
            Target::LastSolution if search.n() <= 10 => {}
            _ => return Err(too_large(last).into()),
        }
    }
    let moment = super::locate(search, &Seeker::new(search), &target, lang)?;
    let nodes =
        tree::record(search, moment.counters().steps, dot::MOST_NODES).map_err(too_large)?;
    Ok(dot::draw(&moment, &nodes, lang).into_bytes())
}
