//! `queens learn`: the lessons, or a lecturer's own.

use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;

use queens::{Orientation, SeekError, Seeker, Stepper};

use crate::app::learn::Learn;
use crate::app::player::Player;
use crate::app::{Mode, Modes};
use crate::cli::args;
use crate::formats::input;
use crate::terminal::EventLoop;
use crate::text::lesson::{self, Lesson, Origin, Stop};
use crate::text::{Lang, Message, msg, searches};

const MOST_BYTES: u64 = 1 << 20;
/// The calls counted to find out whether a file's positions exist: a few seconds' work. The rest are taken on trust.
const MOST_WORK: u64 = 2_000_000_000;

pub fn run(args: &args::Learn, lang: Lang) -> anyhow::Result<ExitCode> {
    let mut lessons = lesson::built_in();
    let chosen = args
        .lesson
        .as_deref()
        .map(|name| choose(name, &mut lessons))
        .transpose()?;
    let events = EventLoop::new();
    let mut learn = Learn::new(lessons, &events.waker());
    if let Some(index) = chosen {
        let (stop, last) = (args.stop.unwrap_or(1), learn.lessons[index].stops.len());
        if stop > last as u128 {
            return Err(msg!("error.no_stop", stop, last).into());
        }
        learn.open(index, stop as usize - 1);
    }
    let search = searches::plain(8, None, Orientation::ByRow, None)?;
    let mut modes = Modes::new(Player::new(&search, &events.waker()), &events.waker());
    modes.learn = Some(learn);
    modes.enter(Mode::Learn)?;
    super::visualize::show(events, modes, &args.display, lang)
}

/// The index of the lesson with this name or number. A file's lesson is added to the list.
fn choose(name: &Path, lessons: &mut Vec<Lesson>) -> Result<usize, Message> {
    let word = name.to_string_lossy().to_lowercase();
    let is_meant = |(number, known): (usize, &str)| word == known || word == number.to_string();
    if let Some(index) = (1..).zip(lesson::names()).position(is_meant) {
        return Ok(index);
    }
    if name.extension().is_none() && !name.exists() {
        let known = lesson::names().collect::<Vec<_>>().join(", ");
        return Err(msg!("error.no_lesson", name, known, last = lessons.len()));
    }
    let in_file = |cause: Message| msg!("error.in_file", path = name, cause);
    let lesson = lesson::parse(
        &input::read(Some(name), MOST_BYTES)?,
        Origin::File(name.to_owned()),
    )
    .map_err(in_file)?;
    let mut work_left = MOST_WORK;
    for stop in &lesson.stops {
        verify(stop, &mut work_left)
            .map_err(|cause| in_file(msg!("error.at_line", line = stop.line, cause)))?;
    }
    lessons.push(lesson);
    Ok(lessons.len() - 1)
}

/// A missing step is better found now than in front of the class.
fn verify(stop: &Stop, work_left: &mut u64) -> Result<(), Message> {
    searches::refuse_impossible(&stop.search, &stop.target)?;
    let budget = *work_left;
    let found = Seeker::new(&stop.search).seek_from(
        &Stepper::new(&stop.search),
        &stop.target,
        |progress| {
            *work_left = budget.saturating_sub(progress.work);
            if *work_left > 0 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        },
    );
    match found {
        Ok(_) | Err(SeekError::Cancelled) => Ok(()),
        Err(error) => Err(searches::out_of_range(&stop.target, error)),
    }
}
