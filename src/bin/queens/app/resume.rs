//! The command that reopens what is on screen.

use queens::Square;

use super::modes::{Active, Compare, Gallery, Learn, Try};
use super::state::{App, Preferences};
use crate::formats::command_line::CommandLine;
use crate::lesson::Source;
use crate::text::name_of;

/// `usual` are the preferences that a new run would have without being told.
pub fn command(app: &App, usual: Preferences) -> String {
    let mode = name_of(app.modes.current());
    let mut line = match app.modes.active() {
        Active::Watch(watch) => CommandLine::at(watch.setup(), watch.stage.player.run().steps()),
        Active::Predict(predict) => {
            CommandLine::at(predict.setup(), predict.asked_step()).with("--mode", mode)
        }
        Active::Try(try_it) => of_try(try_it).with("--mode", mode),
        Active::Gallery(gallery) => of_gallery(gallery).with("--mode", mode),
        Active::Compare(compare) => of_compare(compare, mode),
        Active::Learn(learn) => of_learn(learn),
    };
    let now = app.preferences;
    if now.code != usual.code {
        line = line.with("--code", name_of(now.code));
    }
    if now.theme != usual.theme {
        line = line.with("--theme", name_of(now.theme));
    }
    if now.ascii {
        line = line.word("--ascii");
    }
    if now.lang != usual.lang {
        line = line.with("--lang", name_of(now.lang));
    }
    line.to_string()
}

/// A queen that is attacked cannot be a given one.
fn of_try(try_it: &Try) -> CommandLine {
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
        .with_squares("--queen", &given)
        .with_squares("--place", &attacked)
        .with_squares("--block", &board.blocks)
}

fn of_gallery(gallery: &Gallery) -> CommandLine {
    let line = CommandLine::at(&gallery.setup, 0);
    match gallery.selected() {
        Some(entry) => line.with("--solution", entry.number),
        None => line,
    }
}

fn of_compare(compare: &Compare, mode: &str) -> CommandLine {
    let leader = compare.leader();
    let line = CommandLine::at(&leader.setup, leader.player.run().steps())
        .with("--mode", mode)
        .with("--versus", name_of(compare.follower().setup.program()));
    if compare.keeps_place {
        line.word("--same-place")
    } else {
        line
    }
}

fn of_learn(learn: &Learn) -> CommandLine {
    let line = CommandLine::new("learn");
    let line = match &learn.lesson().source {
        Source::BuiltIn(_) if learn.reading.is_none() => return line,
        Source::BuiltIn(name) => line.word(name),
        Source::File(path) => line.path(path),
    };
    match learn.stop_index() {
        0 => line,
        index => line.with("--stop", index + 1),
    }
}
