//! The visualizer without a terminal: keys in, screens out.

mod modes;
mod robustness;
mod screens;
mod watch;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crossterm::event::KeyCode;
use queens::Stepper;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use crate::app::keys::{BINDINGS, Key};
use crate::app::{App, Effect, Input, Waker};
use crate::cli::{self, args::Command};
use crate::commands::visualize;
use crate::view::{self, Depth};

struct Visualizer {
    app: App,
    area: Rect,
    finished_work: Receiver<()>,
}

impl Visualizer {
    /// Opens at 80×24, as `queens` would with these options.
    fn open(options: &str) -> Self {
        let words: Vec<_> = format!("queens --lang en {options}")
            .split_whitespace()
            .map(Into::into)
            .collect();
        let lang = cli::language(&words);
        let Command::Visualize(args) = cli::parse(words, lang).unwrap() else {
            panic!("{options}")
        };
        let (sender, finished_work) = channel();
        let waker: Waker = Arc::new(move || _ = sender.send(()));
        let modes =
            visualize::open(&args, &args.search.or_default().unwrap(), lang, &waker).unwrap();
        let preferences = visualize::preferences(&args.display, lang, false);
        Self {
            app: App::new(modes, preferences, &waker),
            area: Rect::new(0, 0, 80, 24),
            finished_work,
        }
    }

    fn sized(self, width: u16, height: u16) -> Self {
        Self {
            area: Rect::new(0, 0, width, height),
            ..self
        }
    }

    /// Draws once, whatever is still going on.
    fn glance(&mut self) -> Buffer {
        self.app.tick(Duration::ZERO);
        view::present(&mut self.app, self.area, Depth::True)
    }

    /// The screen once background work is done.
    fn buffer(&mut self) -> Buffer {
        loop {
            let buffer = self.glance();
            if !self.app.modes.is_busy() {
                return buffer;
            }
            self.finished_work
                .recv_timeout(Duration::from_secs(120))
                .expect("background work ends");
        }
    }

    fn screen(&mut self) -> String {
        text_of(&self.buffer())
    }

    /// Presses the keys with these labels, each after the screen has settled.
    fn press(&mut self, labels: &str) -> &mut Self {
        for label in labels.split_whitespace() {
            self.buffer();
            self.hit(label);
        }
        self.buffer();
        self
    }

    fn hit(&mut self, label: &str) -> Option<Effect> {
        let known = BINDINGS
            .iter()
            .flat_map(|binding| binding.keys)
            .copied()
            .find(|key| key.label() == label);
        self.app.input(Input::Key(
            known.unwrap_or_else(|| Key::Plain(KeyCode::Char(label.parse().unwrap()))),
        ))
    }

    fn position_of(&mut self, text: &str) -> Position {
        let screen = self.screen();
        let (y, line) = (0..)
            .zip(screen.lines())
            .find(|(_, line)| line.contains(text))
            .unwrap_or_else(|| panic!("no {text} in\n{screen}"));
        Position::new(line[..line.find(text).unwrap()].width() as u16, y)
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let position = self.position_of(text);
        self.app.input(Input::Click(position));
        self.press("")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    fn moment(&self) -> &Stepper {
        self.app.modes.player().unwrap().moment()
    }

    fn step(&self) -> u128 {
        self.moment().counters().steps
    }
}

fn text_of(buffer: &Buffer) -> String {
    let line = |y: u16| {
        let (mut line, mut x) = (String::new(), 0);
        while let Some(cell) = buffer.cell((x, y)) {
            line += cell.symbol();
            x += cell.symbol().width().max(1) as u16;
        }
        line.trim_end().to_owned() + "\n"
    };
    (0..buffer.area.height).map(line).collect()
}
