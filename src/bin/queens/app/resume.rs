//! The command that reopens what is on screen.

use queens::Square;

use super::modes::{Active, Activities, Compare, Gallery, Learn, Try, Watch};
use super::playback::Staging;
use super::playback::pace::Pace;
use super::state::{App, Preferences};
use crate::formats::command_line::CommandLine;
use crate::geometry::Base;
use crate::lesson::Source;
use crate::settings::{ComparePage, Mode, ThemeName};
use crate::text::{Lang, name_of};

/// What the command leaves unsaid, as a new run would have it without being told.
#[derive(Clone, Copy, Default)]
pub struct Usual {
    pub lang: Option<Lang>,
    pub theme: Option<ThemeName>,
}

pub fn command(app: &App, usual: Usual) -> CommandLine {
    let own = &app.modes.own;
    let line = match app.modes.learn() {
        Some(learn) => of_learn(learn).with_base(own.base),
        None => with_staging(of_activity(own), own.staging()),
    };
    with_preferences(line, app.preferences, usual)
}

pub fn with_preferences(mut line: CommandLine, now: Preferences, usual: Usual) -> CommandLine {
    line = line.with_choice("--code", now.code);
    if Some(now.theme) != usual.theme {
        line = line.with("--theme", name_of(now.theme));
    }
    line = line.with_flag("--ascii", now.ascii);
    line = line.with_flag("--no-mouse", now.leaves_mouse);
    if Some(now.lang) != usual.lang {
        line = line.with("--lang", name_of(now.lang));
    }
    line
}

fn with_staging(mut line: CommandLine, staging: Staging) -> CommandLine {
    let Pace { speed, detail } = staging.pace;
    if speed.is_infinite() {
        line = line.with("--speed", "max");
    } else if speed != Pace::default().speed {
        line = line.with("--speed", speed);
    }
    line.with_choice("--detail", detail)
        .with_choice("--labels", staging.labels)
        .with_choice("--pane", staging.focus)
        .with_flag("--zoom", staging.is_zoomed)
        .with_flag("--counters", staging.shows_counters)
}

fn of_activity(activities: &Activities) -> CommandLine {
    let (setup, base) = (activities.setup(), activities.base);
    let line = match activities.active() {
        Active::Watch(watch) => return CommandLine::at(setup, watch.stage.run().steps(), base),
        Active::Debug(debug) => {
            let step = (!debug.is_at_verdict()).then(|| debug.step());
            return debug.request().command(step);
        }
        Active::Compare(compare) => return of_compare(compare, base),
        Active::Predict(predict) => CommandLine::at(setup, predict.asked_step(), base),
        Active::Try(try_it) => of_try(try_it, &activities.watch, base),
        Active::Gallery(gallery) if setup.program().reorders() => of_gallery(gallery, base),
        Active::Gallery(gallery) => of_gallery(gallery, base)
            .with_program(activities.watch.program_for(setup.puzzle().is_plain())),
    };
    line.with("--mode", name_of(activities.current()))
}

/// A queen that is attacked cannot be a given one. `watch` has the search that would finish it.
fn of_try(try_it: &Try, watch: &Watch, base: Base) -> CommandLine {
    let board = &try_it.board;
    let mut given: Vec<Square> = Vec::new();
    let mut attacked: Vec<Square> = Vec::new();
    for &queen in &board.queens {
        if given.iter().all(|other| other.line_to(queen).is_none()) {
            given.push(queen);
        } else {
            attacked.push(queen);
        }
    }
    CommandLine::new(board.n)
        .with_program(watch.program_for(given.is_empty() && board.blocks.is_empty()))
        .with_axis(watch.setup().axis())
        .with_first(watch.setup().stops_at_first())
        .with_base(base)
        .with_squares("--queen", &given, base)
        .with_squares("--place", &attacked, base)
        .with_squares("--block", &board.blocks, base)
}

fn of_gallery(gallery: &Gallery, base: Base) -> CommandLine {
    let mut line = CommandLine::at(&gallery.setup, 0, base);
    if gallery.is_grouped {
        line = line.with("--class", gallery.classes.cursor + 1);
    } else if let Some(entry) = gallery.selected() {
        line = line.with("--solution", entry.number);
    }
    match &gallery.opened {
        Some(opened) => line.with("--image", opened.selected + 1),
        None => line,
    }
}

fn of_compare(compare: &Compare, base: Base) -> CommandLine {
    let leader = compare.leader();
    CommandLine::at(&leader.setup, leader.player.run().steps(), base)
        .with("--mode", name_of(Mode::Compare))
        .with("--versus", name_of(compare.follower().setup.program()))
        .with_flag("--same-place", compare.keeps_place)
        .with_flag("--table", compare.page == ComparePage::Table)
        .with_flag("--chart", compare.page == ComparePage::Chart)
}

fn of_learn(learn: &Learn) -> CommandLine {
    let line = CommandLine::new("learn");
    let line = match &learn.lesson().source {
        Source::BuiltIn(_) if learn.reading.is_none() => return line,
        Source::BuiltIn(name) => line.word(name),
        Source::File(path, encoding) => line.path(path).with_encoding(*encoding),
    };
    match learn.stop {
        0 => line,
        index => line.with("--stop", index + 1),
    }
}
