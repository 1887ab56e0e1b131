//! A front end for tests. It drives jobs from a plain loop, and reads the screen as text.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::jobs::finish;
use crate::app::bindings::BINDINGS;
use crate::app::{self, App, Effect, FrontEnd, Input, Key, Launch, Preferences, Preparing, Usual};
use crate::cli;
use crate::cli::args::Command;
use crate::debug::{Film, Workshop};
use crate::formats::input::Disk;
use crate::formats::picture::svg;
use crate::job::{Budget, Errand, Runner};
use crate::run::Run;
use crate::settings::ThemeName;
use crate::text::Lang;
use crate::view::{self, ColourDepth};
use crate::workshop::Local;

/// The work that one errand gets before the next has its turn.
const SLICE: u64 = 20_000_000;

type Errands = Rc<RefCell<VecDeque<Box<dyn Errand>>>>;

pub struct Visualizer {
    pub app: App,
    pub area: Rect,
    errands: Errands,
}

impl Visualizer {
    /// Opens at 80×24 and in English, as `queens` would with these options.
    pub fn open(options: &str) -> Self {
        Self::of_command(&format!("queens {options}"))
    }

    /// The same for a whole command, as a shell would split it.
    pub fn of_command(command: &str) -> Self {
        let (launch, preferences) = launch(command);
        let run = finish(Preparing::new(&launch).unwrap()).expect("the moment exists");
        Self::new(launch, run, preferences)
    }

    /// Watch, with a run that is none of ours.
    pub fn watching(run: impl Run + 'static) -> Self {
        let (launch, preferences) = launch(&format!("queens {}", run.profile().n()));
        Self::new(launch, Box::new(run), preferences)
    }

    fn new(launch: Launch, run: Box<dyn Run>, preferences: Preferences) -> Self {
        let errands = Errands::default();
        let queue = errands.clone();
        let runner: Runner = Rc::new(move |errand| queue.borrow_mut().push_back(errand));
        let mut app = App::launch(launch, run, preferences, FrontEnd::Terminal, &runner).unwrap();
        app.modes.can_suspend = true;
        Self {
            app,
            area: Rect::new(0, 0, 80, 24),
            errands,
        }
    }

    pub fn sized(mut self, width: u16, height: u16) -> Self {
        self.area = Rect::new(0, 0, width, height);
        self
    }

    /// Draws once, whatever is still going on.
    pub fn glance(&mut self) -> Buffer {
        self.app.tick(Duration::ZERO);
        view::frame(&mut self.app, self.area, ColourDepth::True)
    }

    /// The screen once background work is done.
    pub fn buffer(&mut self) -> Buffer {
        loop {
            let buffer = self.glance();
            if !self.app.modes.is_busy() {
                return buffer;
            }
            assert!(
                self.work(),
                "the app waits for a job that was never started"
            );
        }
    }

    /// Gives the next errand its turn. Returns whether there was one.
    pub fn work(&mut self) -> bool {
        let mut errands = self.errands.borrow_mut();
        let Some(mut errand) = errands.pop_front() else {
            return false;
        };
        if errand.advance(Budget::of(SLICE)).is_pending() {
            errands.push_back(errand);
        }
        true
    }

    pub fn waiting_errands(&self) -> usize {
        self.errands.borrow().len()
    }

    pub fn screen(&mut self) -> String {
        text_of(&self.buffer())
    }

    /// Presses the keys with these labels, each after the screen has settled.
    pub fn press(&mut self, labels: &str) -> &mut Self {
        for label in labels.split_whitespace() {
            self.buffer();
            self.hit(label);
        }
        self.buffer();
        self
    }

    pub fn hit(&mut self, label: &str) -> Option<Effect> {
        let bound = all_keys()
            .into_iter()
            .find(|key| key.label(Lang::En) == label);
        let key = bound.unwrap_or_else(|| Key::Char(label.parse().unwrap()));
        self.app.input(Input::Key(key))
    }

    pub fn position_of(&mut self, text: &str) -> Position {
        let screen = self.screen();
        find(&screen, text).unwrap_or_else(|| panic!("no {text} in\n{screen}"))
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        let position = self.position_of(text);
        self.app.input(Input::Click(position));
        self.press("")
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} in\n{screen}");
        self
    }

    pub fn run(&self) -> &dyn Run {
        self.app.modes.player().unwrap().run()
    }

    pub fn step(&self) -> u128 {
        self.run().steps()
    }

    /// What `e` would save, and under what name.
    pub fn picture(&mut self) -> (String, String) {
        self.buffer();
        assert_eq!(self.hit("e"), Some(Effect::SavePicture));
        let (picture, stem) = view::picture(&self.app, self.area).unwrap();
        (svg::draw(picture, None), stem)
    }

    /// The command that would be printed on leaving.
    pub fn command(&self) -> String {
        let usual = Usual {
            lang: Some(Lang::En),
            theme: Some(ThemeName::Dark),
        };
        app::command(&self.app, usual).to_string()
    }
}

/// English is asked for first, so that the machine's language does not count.
fn launch(command: &str) -> (Launch, Preferences) {
    let mut words = shlex::split(command).unwrap();
    let has_subcommand = words
        .get(1)
        .is_some_and(|it| it == "learn" || it == "debug");
    words.insert(1 + usize::from(has_subcommand), "--lang=en".to_owned());
    let words: Vec<_> = words.into_iter().map(Into::into).collect();
    let lang = cli::named_language(&words).unwrap();
    let (launch, display) = match cli::parse(words, lang).unwrap() {
        Command::Visualize(args) => (args.launch(&Disk), args.display),
        Command::Learn(args) => (args.launch(&Disk), args.display),
        Command::Debug(args) => {
            let workshop = Rc::new(Local::default());
            let examination =
                finish(workshop.examine(&args.request(&args.files[0]))).expect("it runs");
            let film = Film::new(examination).unwrap();
            (args.launch(film, workshop), args.display)
        }
        _ => panic!("{command} opens no screen"),
    };
    (launch.unwrap(), display.preferences(lang, ThemeName::Dark))
}

pub fn all_keys() -> Vec<Key> {
    let keys = BINDINGS.iter().flat_map(|binding| binding.keys);
    keys.copied().collect()
}

pub fn find(screen: &str, text: &str) -> Option<Position> {
    (0..).zip(screen.lines()).find_map(|(y, line)| {
        let (before, _) = line.split_once(text)?;
        Some(Position::new(before.width() as u16, y))
    })
}

pub fn text_of(buffer: &Buffer) -> String {
    let mut text = String::new();
    for y in 0..buffer.area.height {
        let mut line = String::new();
        let mut x = 0;
        while let Some(cell) = buffer.cell((x, y)) {
            line += cell.symbol();
            x += cell.symbol().width().max(1) as u16;
        }
        text += line.trim_end();
        text += "\n";
    }
    text
}
