//! The page's state: the visualizer, or what covers it. Events go in, and replies come out.

use std::time::Duration;

use ratatui::layout::Rect;

use super::address::{self, Address, Settings, Wish};
use super::controls::{self, Control};
use super::cover::{Cover, Waiting};
use super::errands::Errands;
use super::painting::{Canvas, Colours};
use super::protocol::{Event, Frame, Gesture, Point, Reply, Request, Screen};
use super::shelf::Dropped;
use super::{pointing, storage};
use crate::app::{self, App, Effect, FrontEnd, Input, Key, Preparing, Usual};
use crate::formats::picture::svg;
use crate::job::Task;
use crate::run::Run;
use crate::settings::ThemeName;
use crate::text::{Lang, Message, msg};
use crate::view::{self, ColourDepth};

#[derive(Default)]
pub struct Page {
    settings: Settings,
    /// The one that was last asked for, which may not have opened.
    address: Address,
    /// It stays beneath a cover, so that a bad address or file loses nothing.
    app: Option<App>,
    usual: Usual,
    cover: Option<Cover>,
    files: Dropped,
    errands: Errands,
    area: Rect,
    canvas: Canvas,
    /// When the last frame was drawn, if it asked for another. Idle time does not count.
    last_drawn: Option<f64>,
    reply: Reply,
}

impl Page {
    pub fn handle(&mut self, event: Event) -> Reply {
        // These find out for themselves whether they do anything.
        let may_be_idle = matches!(
            event,
            Event::Key(_) | Event::Pointer { .. } | Event::Stored { .. } | Event::Draw { .. }
        );
        self.reply.has_changed = !may_be_idle;
        match event {
            Event::Settings { language, is_dark } => self.follow(Settings::new(&language, is_dark)),
            Event::Address { text } => self.go_to(Address(text)),
            Event::Key(press) => press.in_app().into_iter().for_each(|key| self.press(key)),
            Event::Button { control } => self.push(control),
            Event::Pointer { gesture, at } => self.point(gesture, at),
            Event::File { name, bytes } => self.open_file(&name, bytes),
            Event::Stored { text } => self.take_stored(text),
            Event::Copied => self.confirm_copy(),
            Event::NotCopied { link } => self.say(&msg!(page.not_copied, link)),
            Event::Unreadable { name } => self.say(&msg!(page.unreadable, name)),
            Event::Resized => self.canvas.forget(),
            Event::Work => self.reply.has_changed = self.errands.advance().is_ready(),
            Event::Draw { now, columns, rows } => {
                self.area = view::screen_of(columns, rows);
                self.reply.frame = self.frame(now);
            }
        }
        self.reply.has_work = !self.errands.is_empty();
        std::mem::take(&mut self.reply)
    }

    /// The visualizer, unless it is covered.
    fn shown(&self) -> Option<&App> {
        self.app.as_ref().filter(|_| self.cover.is_none())
    }

    fn lang(&self) -> Lang {
        let app = self.app.as_ref();
        app.map_or(self.settings.lang, |app| app.preferences.lang)
    }

    fn theme(&self) -> ThemeName {
        match (&self.cover, &self.app) {
            (Some(Cover::Waiting(waiting)), _) => waiting.wish.preferences.theme,
            (_, Some(app)) => app.preferences.theme,
            (_, None) => self.settings.theme,
        }
    }

    fn follow(&mut self, settings: Settings) {
        self.settings = settings;
        if let Some(app) = &mut self.app {
            settings.take_over(&mut app.preferences, &mut self.usual);
        }
    }

    fn go_to(&mut self, address: Address) {
        let wish = address.wish(self.settings, &self.files);
        let lang = address.language().unwrap_or(self.lang());
        self.address = address;
        match wish {
            Ok(wish) => self.prepare(wish),
            Err(error) => self.cover(Cover::refusing(&error, lang)),
        }
    }

    /// A file that the address has asked for opens as the address says. Any other keeps the look of
    /// what is open.
    fn open_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.put(name, bytes);
        if self.cover.is_some() && self.address.names_file(name) {
            return self.go_to(self.address.clone());
        }
        let mut line = address::of_file(name);
        if let Some(app) = &self.app {
            line = app::with_preferences(line, app.preferences, self.usual);
        }
        self.go_to(Address(line.arguments().to_owned()));
    }

    fn prepare(&mut self, wish: Wish) {
        match Preparing::new(&wish.launch) {
            Ok(preparing) => {
                let task = Task::start(preparing, &self.errands.runner());
                self.cover(Cover::Waiting(Box::new(Waiting::new(wish, task))));
            }
            Err(refusal) => self.refuse(refusal, wish.preferences.lang),
        }
    }

    fn open(&mut self, wish: Wish, run: Box<dyn Run>) {
        let (preferences, runner) = (wish.preferences, self.errands.runner());
        let mut app = match App::launch(wish.launch, run, preferences, FrontEnd::Page, &runner) {
            Ok(app) => app,
            Err(refusal) => return self.refuse(refusal, preferences.lang),
        };
        if let Some(earlier) = self.app.take() {
            app.modes.journal = earlier.modes.journal;
        }
        self.app = Some(app);
        self.usual = wish.usual;
        self.cover = None;
        self.reply.requests.push(storage::read());
    }

    fn cover(&mut self, cover: Cover) {
        if let Some(app) = &mut self.app {
            app.modes.activities_mut().pause();
        }
        self.cover = Some(cover);
    }

    fn refuse(&mut self, refusal: Message, lang: Lang) {
        self.cover(Cover::refusing(&refusal.into(), lang));
    }

    fn say(&mut self, message: &Message) {
        if let Some(app) = &self.app {
            self.address = Address(address::of_moment(app, self.usual));
        }
        self.cover(Cover::Saying(message.text(self.lang()), self.lang()));
    }

    fn tell(&mut self, notice: Message) {
        if let Some(app) = &mut self.app {
            app.notice = Some(notice);
        }
    }

    fn confirm_copy(&mut self) {
        let learn = self.app.as_ref().and_then(|app| app.modes.learn());
        self.tell(
            match learn.is_some_and(|learn| learn.lesson().is_a_file()) {
                true => msg!(page.copied_without_file),
                false => msg!(page.copied),
            },
        );
    }

    /// A cancelled wait ends at step 0, and a message at what was open, or else at the usual board.
    fn uncover(&mut self) {
        match self.cover.take() {
            Some(Cover::Waiting(waiting)) => {
                let start = waiting.wish.launch.setup.start();
                self.open(waiting.wish, start);
                self.tell(msg!(page.cancelled));
            }
            _ if self.app.is_none() => self.go_to(self.address.bare()),
            _ => {}
        }
    }

    fn press(&mut self, key: Key) {
        match self.shown() {
            Some(app) => {
                self.reply.is_taken =
                    app.overlay.is_some() || app.modes.keymap().action(key).is_some();
                self.input(Input::Key(key));
            }
            None if matches!(key, Key::Esc | Key::Enter) => {
                self.reply.is_taken = true;
                self.reply.has_changed = true;
                self.uncover();
            }
            None => {}
        }
    }

    fn push(&mut self, control: Control) {
        match self.shown().map(|app| control.input(app)) {
            Some(Some(input)) => self.input(input),
            Some(None) => {}
            None if control == Control::Open => self.reply.requests.push(Request::ChooseFile),
            None => self.uncover(),
        }
    }

    fn point(&mut self, gesture: Gesture, at: Point) {
        let Some(app) = self.shown() else { return };
        let input = pointing::input(gesture, at, app);
        self.reply.over = pointing::sensitive(at.cell(), app);
        if let Some(input) = input {
            self.reply.is_taken = true;
            self.input(input);
        }
    }

    fn input(&mut self, input: Input) {
        let Some(app) = &mut self.app else { return };
        self.reply.has_changed = true;
        let effect = app.input(input);
        if !app.modes.journal.unsaved.is_empty() {
            self.reply.requests.push(storage::read());
        }
        let request = match effect {
            Some(Effect::SavePicture) => download(app, self.area),
            Some(Effect::CopyLink) => Some(Request::CopyLink {
                address: address::of_moment(app, self.usual),
            }),
            Some(Effect::ChooseFile) => Some(Request::ChooseFile),
            Some(Effect::TellOfDownload) => return self.say(&address::of_debug()),
            Some(Effect::Quit | Effect::Suspend) | None => None,
        };
        self.reply.requests.extend(request);
    }

    fn take_stored(&mut self, text: Option<String>) {
        let Some(app) = &mut self.app else { return };
        let before = app.modes.journal.progress.clone();
        let notice = storage::merge(text, &mut app.modes.journal, &mut self.reply.requests);
        self.reply.has_changed = notice.is_some() || app.modes.journal.progress != before;
        app.notice = notice.or(app.notice.take());
    }

    fn tick(&mut self, elapsed: Duration) {
        match (&mut self.cover, &mut self.app) {
            (Some(Cover::Waiting(waiting)), _) => waiting.tick(elapsed),
            (None, Some(app)) => app.tick(elapsed),
            _ => {}
        }
        if let Some(Cover::Waiting(waiting)) = &self.cover
            && let Some(outcome) = waiting.task.take_output()
            && let Some(Cover::Waiting(waiting)) = self.cover.take()
        {
            match outcome {
                Ok(run) => self.open(waiting.wish, run),
                Err(refusal) => self.refuse(refusal, waiting.wish.preferences.lang),
            }
        }
    }

    /// There is none before the first address.
    fn frame(&mut self, now: f64) -> Option<Frame> {
        let milliseconds = self.last_drawn.map_or(0.0, |then| now - then);
        self.tick(Duration::try_from_secs_f64(milliseconds / 1e3).unwrap_or_default());
        let colours = Colours::new(self.theme(), self.settings.theme);
        let frame = match (&self.cover, &mut self.app) {
            (None, Some(app)) => {
                let buffer = view::frame(app, self.area, ColourDepth::True);
                let rows = self.canvas.changes(buffer, colours);
                let (lang, address) = (app.preferences.lang, address::of_moment(app, self.usual));
                Frame {
                    buttons: controls::buttons(app),
                    spoken: view::spoken(app),
                    due_in: app.modes.next_tick().map(|it| it.as_secs_f64() * 1e3),
                    ..Frame::new(Screen::Cells { rows }, lang, colours, address)
                }
            }
            (cover, app) => {
                self.canvas.forget();
                let address = self.address.0.clone();
                cover.as_ref()?.frame(colours, address, app.is_some())
            }
        };
        self.last_drawn = frame.due_in.map(|_| now);
        Some(frame)
    }
}

fn download(app: &mut App, screen: Rect) -> Option<Request> {
    let (picture, stem) = view::picture(app, screen)?;
    let name = format!("{stem}.svg");
    app.notice = Some(msg!(page.downloading, name = name.as_str()));
    let svg = svg::draw(picture, None);
    Some(Request::Download { name, svg })
}
