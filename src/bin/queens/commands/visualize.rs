//! `queens` and `queens learn`: the visualizer in a terminal.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use super::shared::locate;
use crate::app::{self, App, Launch, Picture};
use crate::cli;
use crate::cli::args::DisplayArgs;
use crate::formats::output;
use crate::formats::picture::{DEFAULT_WIDTH, svg};
use crate::terminal::{Ending, EventLoop};
use crate::text::{Lang, Message, msg};

/// A shell reports a process that a signal ended by this plus the signal's number.
const SIGNALLED: u8 = 128;

/// Runs the screen, and then prints the command that reopens it.
pub fn run(launch: Launch, display: &DisplayArgs, lang: Lang) -> anyhow::Result<ExitCode> {
    // A moment that does not exist is reported before a missing terminal is, unless finding that
    // out takes long.
    if !launch.setup.is_quick() {
        launch.setup.start().refuse_impossible(&launch.target)?;
        require_terminal()?;
    }
    let run = locate(&launch.setup, &launch.target, lang)?;
    require_terminal()?;
    let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let preferences = display.preferences(lang, wants_no_colour);
    let events = EventLoop::new();
    let mut app = App::launch(launch, run, preferences, &events.runner())?;
    match events.run(&mut app, !display.no_mouse, save)? {
        Ending::Signalled(signal) => Ok(ExitCode::from(SIGNALLED + signal as u8)),
        Ending::Quit => {
            let heading = msg!(progress.reopen).text(app.preferences.lang);
            _ = writeln!(io::stderr(), "{heading}");
            let usual = DisplayArgs::default().preferences(cli::language(&[]), wants_no_colour);
            writeln!(io::stdout(), "{}", app::command(&app, usual))?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn require_terminal() -> Result<(), Message> {
    if !io::stdout().is_terminal() {
        return Err(msg!(error.no_terminal));
    }
    Ok(())
}

fn save(picture: &Picture, lang: Lang) -> Message {
    let drawing = svg::draw(&picture.scene, &picture.narration, DEFAULT_WIDTH, lang);
    match output::write_new(&picture.stem, "svg", drawing.as_bytes()) {
        Ok(path) => msg!(notice.saved, path = path.as_path()),
        Err(error) => error,
    }
}
