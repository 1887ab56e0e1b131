//! `queens` and `queens learn`: the visualizer in a terminal.

use std::io::{self, Write};
use std::process::ExitCode;

use ratatui::layout::Rect;

use super::shared::signalled;
use crate::app::{self, App, FrontEnd, Headway, Launch, Preparing, Usual};
use crate::cli::DisplayArgs;
use crate::formats::output;
use crate::formats::picture::svg;
use crate::progress::Store;
use crate::terminal::progress::Meter;
use crate::terminal::{self, Ending, EventLoop, Files};
use crate::text::{Lang, msg};
use crate::view;

/// Runs the screen, and then prints the command that reopens it.
pub fn run(launch: Launch, display: &DisplayArgs, lang: Lang) -> anyhow::Result<ExitCode> {
    // A moment that does not exist is reported before a missing terminal is, unless finding that
    // out takes long.
    let preparing = Preparing::new(&launch)?;
    if !launch.setup.is_quick() {
        terminal::require_screen()?;
    }
    let run = Meter::new(lang).drive(preparing, |meter, headway| {
        if let Some(Headway { work, share }) = headway {
            meter.show(work, share);
        }
    })?;
    terminal::require_screen()?;
    let preferences = display.preferences(lang, terminal::theme());
    let events = EventLoop::new();
    let runner = events.runner();
    let mut app = App::launch(launch, run, preferences, FrontEnd::Terminal, &runner)?;
    let files = Saving {
        store: Store::usual(),
    };
    if let Some(store) = &files.store {
        app.notice = store.load(&mut app.modes.journal);
    }
    match events.run(&mut app, &files)? {
        Ending::Signalled(signal) => Ok(signalled(signal as u8)),
        Ending::Quit => {
            let heading = msg!(progress.reopen).text(app.preferences.lang);
            _ = writeln!(io::stderr(), "{heading}");
            let usual = Usual {
                lang: Some(terminal::language()),
                theme: Some(terminal::theme()),
            };
            writeln!(io::stdout(), "{}", app::command(&app, usual))?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

struct Saving {
    store: Option<Store>,
}

impl Files for Saving {
    fn save_picture(&self, app: &mut App, screen: Rect) {
        let Some((picture, stem)) = view::picture(app, screen) else {
            return;
        };
        let drawing = svg::draw(picture, None);
        app.notice = Some(match output::write_new(&stem, "svg", drawing.as_bytes()) {
            Ok(path) => msg!(notice.saved, path = path.as_path()),
            Err(error) => error,
        });
    }

    fn save_progress(&self, app: &mut App) {
        let journal = &mut app.modes.journal;
        if let Some(store) = self.store.as_ref().filter(|_| !journal.unsaved.is_empty()) {
            app.notice = store.save(journal).or(app.notice.take());
        }
    }
}
