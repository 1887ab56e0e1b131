//! The whole state of the visualizer: input and time go in, and effects come out.

use std::time::Duration;

use ratatui::layout::Position;

use super::action::{Action, Move};
use super::bindings::{Context, FrontEnd};
use super::hotspots::{Click, Hotspots};
use super::key::{Input, Key};
use super::launch::Launch;
use super::modes::Modes;
use super::needs::Needs;
use super::overlay::{AskedFor, Overlay, Response};
use crate::job::Runner;
use crate::run::{Language, Run};
use crate::settings::{self, ThemeName};
use crate::text::{Lang, Message, msg};

#[derive(Clone, Copy, Debug, Default)]
pub struct Preferences {
    pub lang: Lang,
    pub theme: ThemeName,
    pub ascii: bool,
    pub code: Language,
    /// Whether the terminal keeps the mouse, for selecting text.
    pub leaves_mouse: bool,
}

/// The signs that take one cell each where the app is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Signs {
    #[default]
    All,
    NoEmoji,
    Ascii,
}

/// What the app cannot do itself.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Quit,
    Suspend,
    /// Of what is on screen.
    SavePicture,
    CopyLink,
    ChooseFile,
    /// Says where to get the program that has the other commands.
    TellOfDownload,
}

pub struct App {
    pub modes: Modes,
    pub preferences: Preferences,
    pub signs: Signs,
    pub overlay: Option<Overlay>,
    /// The answer to the latest key, where it is not the live search's.
    pub notice: Option<Message>,
    /// The front end sets these whenever it has drawn.
    pub hotspots: Hotspots,
    /// The menu opens where it was last used, so that an action is quick to repeat.
    last_chosen: Option<Action>,
    drags_timeline: bool,
}

impl App {
    /// `run` is the launch's search, standing at the launch's target.
    pub fn launch(
        launch: Launch,
        run: Box<dyn Run>,
        preferences: Preferences,
        front_end: FrontEnd,
        runner: &Runner,
    ) -> Result<Self, Message> {
        let modes = Modes::launch(launch, run, front_end, runner)?;
        Ok(Self {
            modes,
            preferences,
            signs: Signs::default(),
            overlay: None,
            notice: None,
            hotspots: Hotspots::default(),
            last_chosen: None,
            drags_timeline: false,
        })
    }

    pub fn input(&mut self, input: Input) -> Option<Effect> {
        self.notice = None;
        match input {
            Input::Key(key) => self.press(key),
            Input::Click(position) => self.click(position, false),
            Input::RightClick(position) => self.click(position, true),
            Input::Button(action) => self.push(action),
            Input::Drag(position) => self.drag(position),
            Input::WheelUp => self.turn_wheel(Move::Back, Key::Up),
            Input::WheelDown => self.turn_wheel(Move::Forward, Key::Down),
        }
    }

    /// Pasted text is never taken for keys.
    pub fn paste(&mut self, text: &str) {
        match &mut self.overlay {
            Some(Overlay::Prompt(prompt)) => prompt.paste(text),
            _ => self.notice = Some(msg!(notice.pasted)),
        }
    }

    fn press(&mut self, key: Key) -> Option<Effect> {
        let keymap = self.modes.keymap();
        // Whatever is open stays so, for when the program is resumed.
        if keymap.action(key) == Some(Action::Suspend) {
            return Some(Effect::Suspend);
        }
        let Some(overlay) = &mut self.overlay else {
            let action = keymap.action(key)?;
            return self.act(action);
        };
        let Response::Close(chosen) = overlay.press(key, &keymap, self.hotspots.most_scroll) else {
            return None;
        };
        let closed = self.overlay.take();
        let action = chosen?;
        if let Some(Overlay::Menu { .. }) = closed {
            self.last_chosen = Some(action);
        }
        self.act(action)
    }

    /// Whatever lies over the mode gives way, and for these two actions that is all.
    fn push(&mut self, action: Action) -> Option<Effect> {
        match (self.overlay.take(), action) {
            (Some(_), Action::Escape) | (Some(Overlay::Menu { .. }), Action::Menu) => None,
            _ => self.act(action),
        }
    }

    /// The wheel moves a live search, and where there is a cursor instead, that.
    fn turn_wheel(&mut self, step: Move, arrow: Key) -> Option<Effect> {
        let is_asking = self.modes.contexts().contains(&Context::Asking);
        let is_live = self.modes.player().is_some() && !is_asking;
        match &mut self.overlay {
            None if is_live => self.act(Action::Move(step)),
            // It scrolls at once, and unlike the arrows it stops at the ends.
            Some(Overlay::Menu { selected }) => {
                let middle = self.hotspots.middle_of_menu.take().unwrap_or(*selected);
                let last = self.modes.keymap().menu().len() - 1;
                *selected = match arrow {
                    Key::Up => middle.min(*selected).saturating_sub(1),
                    _ => last.min(middle.max(*selected) + 1),
                };
                None
            }
            _ => self.press(arrow),
        }
    }

    fn click(&mut self, position: Position, is_right: bool) -> Option<Effect> {
        self.overlay = None;
        let timeline = self.hotspots.timeline;
        self.drags_timeline = timeline.is_some_and(|bar| bar.contains(position));
        if self.drags_timeline {
            return self.drag(position);
        }
        match self.hotspots.click_at(position)? {
            Click::Do(Action::Square(square)) if is_right => self.act(Action::BlockSquare(square)),
            Click::Do(action) => self.act(action),
            Click::Call(path) => {
                let stage = self.modes.activities_mut().stage_mut()?;
                stage.go_to_call(path);
                None
            }
        }
    }

    fn drag(&mut self, position: Position) -> Option<Effect> {
        if !self.drags_timeline {
            return None;
        }
        let share = self.hotspots.share_at(position.x)?;
        self.act(Action::Move(Move::Share(share)))
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Move(Move::Share(_)) | Action::Square(_) | Action::BlockSquare(_) => {}
            // The screen may no longer say what a click means, until it is drawn again.
            _ => self.hotspots.forget_clicks(),
        }
        match action {
            Action::Quit => return Some(Effect::Quit),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Export => return Some(Effect::SavePicture),
            Action::CopyLink => return Some(Effect::CopyLink),
            Action::OpenFile => return Some(Effect::ChooseFile),
            Action::Download => return Some(Effect::TellOfDownload),
            Action::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::Menu => self.open_menu(),
            Action::AskSolution => self.overlay = Some(Overlay::prompt(AskedFor::Solution)),
            Action::AskStep => self.overlay = Some(Overlay::prompt(AskedFor::Step)),
            Action::Theme => self.preferences.theme = settings::next(self.preferences.theme),
            Action::Language => self.preferences.lang = settings::next(self.preferences.lang),
            Action::Code => self.next_code_language(),
            Action::Mode(mode) => self.notice = self.modes.enter(mode).err(),
            _ => self.notice = self.modes.act(action).err(),
        }
        None
    }

    fn open_menu(&mut self) {
        let keymap = self.modes.keymap();
        let menu = keymap.menu();
        let mut actions = menu.iter().map(|entry| entry.binding.action);
        let last = actions.position(|action| Some(action) == self.last_chosen);
        let selected = last.unwrap_or(0);
        self.overlay = Some(Overlay::Menu { selected });
    }

    /// The language of the code on screen: a lesson's, or else the user's.
    pub fn code(&self) -> Language {
        self.modes
            .activities()
            .code
            .unwrap_or(self.preferences.code)
    }

    fn next_code_language(&mut self) {
        let code = settings::next(self.code());
        self.modes.activities_mut().code = None;
        self.preferences.code = code;
        self.notice = Some(msg!(notice.code, language = code.title()));
    }

    /// Lets time pass, and takes in what background work has done.
    pub fn tick(&mut self, elapsed: Duration) {
        self.modes.tick(elapsed);
    }

    /// Starts on what the next screen needs. What is quick to get is there when this returns.
    pub fn provide(&mut self, needs: Needs) {
        self.modes.activities_mut().provide(needs);
    }

    pub fn current_notice(&self) -> Option<&Message> {
        match (&self.notice, self.modes.player()) {
            (Some(notice), _) => Some(notice),
            (None, Some(player)) => player.notice.as_ref(),
            (None, None) => None,
        }
    }
}
