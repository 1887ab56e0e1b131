//! The visualizer's state, and how input and time change it. It knows nothing of terminals or drawing.

mod action;
pub mod bench;
pub mod compare;
pub mod gallery;
pub mod keys;
pub mod learn;
mod modes;
pub mod overlay;
pub mod pace;
pub mod pages;
pub mod player;
pub mod position;
pub mod predict;
pub mod question;
mod shown;
pub mod sizes;
pub mod survey;
mod task;
pub mod try_it;
pub mod watch;

use std::time::Duration;

pub use action::{Action, Direction, Mode, Move};
use crossterm::event::KeyCode;
use keys::Key;
pub use modes::{Active, Modes};
use overlay::{Overlay, Response};
use ratatui::layout::Position;
pub use shown::{Click, Shown};
pub use task::Waker;

use crate::model::scene::Scene;
use crate::text::listing::Language;
use crate::text::narration::{Narration, Tone, judge_form};
use crate::text::{Lang, Message, Named, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    Mono,
}

impl Named for ThemeName {
    const NAMES: &[(Self, &str)] = &[
        (Self::Dark, "dark"),
        (Self::Light, "light"),
        (Self::Mono, "mono"),
    ];
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Preferences {
    pub lang: Lang,
    pub theme: ThemeName,
    pub ascii: bool,
    pub code: Language,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Click(Position),
    RightClick(Position),
    Drag(Position),
    Wheel(Direction),
}

/// What the application cannot do itself.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Quit,
    Suspend,
    /// Saves a picture under a new name that starts with `stem`.
    Save {
        stem: String,
        scene: Box<Scene>,
        narration: Narration,
    },
}

pub struct App {
    pub modes: Modes,
    pub preferences: Preferences,
    pub overlay: Option<Overlay>,
    /// The answer to the latest key, where it is not the live search's.
    pub notice: Option<Message>,
    shown: Shown,
    /// The menu opens where it was last used, so that an action is quick to repeat.
    last_chosen: Option<Action>,
    drags_timeline: bool,
    waker: Waker,
}

impl App {
    pub fn new(modes: Modes, preferences: Preferences, waker: &Waker) -> Self {
        Self {
            modes,
            preferences,
            overlay: None,
            notice: None,
            shown: Shown::default(),
            last_chosen: None,
            drags_timeline: false,
            waker: waker.clone(),
        }
    }

    pub fn input(&mut self, input: Input) -> Option<Effect> {
        self.notice = None;
        let context = self.modes.context();
        let key = match input {
            Input::Key(key) => key,
            Input::Wheel(direction)
                if self.overlay.is_none()
                    && self.modes.player().is_some()
                    && context != keys::Context::Asking =>
            {
                return self.act(Action::Move(if direction == Direction::Down {
                    Move::Forward
                } else {
                    Move::Back
                }));
            }
            Input::Wheel(direction) => Key::Plain(if direction == Direction::Down {
                KeyCode::Down
            } else {
                KeyCode::Up
            }),
            Input::Drag(position) => {
                return self.act(Action::Move(Move::Share(
                    self.shown
                        .share_at(position.x)
                        .filter(|_| self.drags_timeline)?,
                )));
            }
            Input::Click(position) | Input::RightClick(position) => {
                return self.click(position, input == Input::RightClick(position));
            }
        };
        let Some(overlay) = &mut self.overlay else {
            return self.act(keys::action(context, key)?);
        };
        let Response::Close(action) = overlay.press(key, context, self.shown.most_scroll) else {
            return None;
        };
        if let Some(Overlay::Menu { .. }) = self.overlay.take() {
            self.last_chosen = action.or(self.last_chosen);
        }
        self.act(action?)
    }

    fn click(&mut self, position: Position, is_right: bool) -> Option<Effect> {
        self.overlay = None;
        self.drags_timeline = self
            .shown
            .timeline
            .is_some_and(|bar| bar.contains(position));
        if self.drags_timeline {
            return self.input(Input::Drag(position));
        }
        match self.shown.click_at(position)? {
            Click::Do(Action::Square(square)) if is_right => self.act(Action::BlockSquare(square)),
            Click::Do(action) => self.act(action),
            Click::Call(path) => self
                .modes
                .bench_mut()
                .map(|bench| bench.go_to_call(path))
                .and(None),
        }
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        // After these, the screen no longer says what a click means until it is drawn again.
        if !matches!(
            action,
            Action::Move(Move::Share(_)) | Action::Square(_) | Action::BlockSquare(_)
        ) {
            (self.shown.clicks, self.shown.timeline) = (Vec::new(), None);
        }
        let preferences = &mut self.preferences;
        match action {
            Action::Quit => return Some(Effect::Quit),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Export => return self.picture(),
            Action::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::Menu => {
                let last = keys::menu(self.modes.context())
                    .iter()
                    .position(|binding| Some(binding.action) == self.last_chosen);
                self.overlay = Some(Overlay::Menu {
                    selected: last.unwrap_or(0),
                });
            }
            Action::AskSolution | Action::AskStep => {
                self.overlay = Some(Overlay::prompt(action == Action::AskSolution))
            }
            Action::Theme => preferences.theme = preferences.theme.next(),
            Action::Language => preferences.lang = preferences.lang.next(),
            Action::Code => {
                let asked_for = self.modes.bench_mut().and_then(|bench| bench.code.take());
                preferences.code = asked_for.unwrap_or(preferences.code).next();
                self.notice = Some(msg!("notice.code", language = preferences.code.title()));
            }
            Action::Mode(mode) => self.notice = self.modes.enter(mode).err(),
            _ => self.notice = self.modes.act(action).err(),
        }
        None
    }

    fn picture(&self) -> Option<Effect> {
        let step = self
            .modes
            .player()
            .map(|player| format!("step-{}", player.moment().counters().steps));
        let (scene, narration) = match self.modes.active() {
            Active::Try(mode) => (mode.scene(), mode.narration()),
            Active::Predict(mode) => (mode.scene(), mode.narration()),
            Active::Gallery(mode) => {
                let queens = mode.chosen()?;
                let scene = Scene::of_solution(&mode.search, &queens);
                (
                    scene,
                    Narration::new(
                        Tone::Success,
                        "badge.solution",
                        msg!("solution.judge", form = judge_form(&queens)),
                    ),
                )
            }
            _ => self
                .modes
                .player()
                .map(|player| (Scene::of(player.moment()), Narration::of(player.moment())))?,
        };
        let stem = format!(
            "queens-{}-{}",
            scene.n,
            step.as_deref().unwrap_or(self.modes.current().name())
        );
        Some(Effect::Save {
            stem,
            scene: Box::new(scene),
            narration,
        })
    }

    /// Lets time pass, and takes in what background work has done.
    pub fn tick(&mut self, elapsed: Duration) {
        self.modes.poll();
        self.modes
            .player_mut()
            .into_iter()
            .for_each(|player| player.tick(elapsed));
        self.modes
            .compare
            .iter_mut()
            .for_each(compare::Compare::follow);
    }

    /// Hears what was drawn; `true` if that has changed what should be.
    pub fn drawn(&mut self, shown: Shown) -> bool {
        let refitted = self
            .modes
            .gallery
            .as_mut()
            .zip(shown.grid)
            .is_some_and(|(gallery, grid)| gallery.fit(grid));
        let measured = self.modes.bench_mut().is_some_and(|bench| {
            bench
                .sizes
                .request(&shown.wanted_sizes, &bench.player, &self.waker)
        });
        self.shown = shown;
        refitted || measured
    }

    pub fn current_notice(&self) -> Option<&Message> {
        self.notice
            .as_ref()
            .or_else(|| self.modes.player()?.notice.as_ref())
    }
}
