//! The buttons beside the screen, for those without a keyboard. Each keeps its place, so that none
//! moves away under a finger.

use serde::{Deserialize, Serialize};

use crate::app::bindings::Context;
use crate::app::modes::{Active, Reading};
use crate::app::overlay::Overlay;
use crate::app::playback::Player;
use crate::app::{Action, App, Input, Key, Move, hints};
use crate::text::{Lang, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    Leave,
    Back,
    Play,
    Pause,
    Step,
    /// The likeliest next action of this screen.
    Onward,
    Menu,
    Open,
    Link,
    // For a prompt.
    Type(char),
    Erase,
}

#[derive(Serialize)]
pub struct Button {
    pub control: Control,
    pub label: String,
    pub is_enabled: bool,
}

impl Button {
    pub fn new(control: Control, label: &Message, lang: Lang) -> Self {
        Self {
            control,
            label: label.text(lang),
            is_enabled: true,
        }
    }
}

impl Control {
    /// `None` while it has nothing to do.
    pub fn input(self, app: &App) -> Option<Input> {
        let is_prompted = matches!(app.overlay, Some(Overlay::Prompt(_)));
        let action = match self {
            Control::Type(typed) => return is_prompted.then_some(Input::Key(Key::Char(typed))),
            Control::Erase => return is_prompted.then_some(Input::Key(Key::Backspace)),
            Control::Onward if is_prompted => return Some(Input::Key(Key::Enter)),
            Control::Leave => return can_leave(app).then_some(Input::Button(Action::Escape)),
            Control::Back if turns_pages(app) => Action::Previous,
            Control::Step if turns_pages(app) => Action::Next,
            Control::Back => Action::Move(Move::Back),
            Control::Play | Control::Pause => Action::PlayPause,
            Control::Step => Action::Move(Move::Forward),
            Control::Onward => onward(app).0,
            Control::Menu => Action::Menu,
            Control::Open => Action::OpenFile,
            Control::Link => Action::CopyLink,
        };
        let has_key = app.modes.keymap().key(action).is_some();
        has_key.then_some(Input::Button(action))
    }
}

pub fn buttons(app: &App) -> Vec<Button> {
    let labelled = match app.overlay {
        Some(Overlay::Prompt(_)) => of_prompt(),
        _ => of_mode(app),
    };
    let button = |(control, label): (Control, Message)| Button {
        is_enabled: control.input(app).is_some(),
        ..Button::new(control, &label, app.preferences.lang)
    };
    labelled.into_iter().map(button).collect()
}

fn of_mode(app: &App) -> Vec<(Control, Message)> {
    let player = app.modes.player();
    let leave = match (&app.overlay, player.and_then(Player::awaited_jump)) {
        (Some(_), _) => msg!(button.close),
        (None, Some(_)) => msg!(button.cancel),
        _ if app.modes.reading().is_some_and(Reading::has_strayed) => msg!(button.to_text),
        (None, None) => msg!(button.leave),
    };
    let play = match player.is_some_and(Player::is_playing) {
        true => (Control::Pause, msg!(hint.pause)),
        false => (Control::Play, msg!(hint.play)),
    };
    let step = match turns_pages(app) {
        true => msg!(hint.page),
        false => msg!(hint.step),
    };
    vec![
        (Control::Leave, leave),
        (Control::Back, msg!(button.back)),
        play,
        (Control::Step, step),
        (Control::Onward, onward(app).1),
        (Control::Menu, msg!(hint.menu)),
        (Control::Open, msg!(button.open)),
        (Control::Link, msg!(button.link)),
    ]
}

fn of_prompt() -> Vec<(Control, Message)> {
    let typing = |typed: char| {
        (
            Control::Type(typed),
            msg!(button.typed, typed = typed.to_string()),
        )
    };
    let mut buttons: Vec<_> = "1234567890%".chars().map(typing).collect();
    buttons.extend([
        (Control::Erase, msg!(button.erase)),
        (Control::Leave, msg!(button.close)),
        (Control::Onward, msg!(hint.go_there)),
    ]);
    buttons
}

fn turns_pages(app: &App) -> bool {
    app.modes.contexts() == [Context::Gallery]
}

fn can_leave(app: &App) -> bool {
    let is_seeking = app.modes.player().and_then(Player::awaited_jump).is_some();
    let is_escape = |hint: &hints::Hint| hint.action() == Action::Escape;
    app.overlay.is_some() || is_seeking || hints::ranked(app).iter().any(is_escape)
}

/// Answers, squares and lessons are touched themselves, so it is seldom what Enter does.
fn onward(app: &App) -> (Action, Message) {
    let (has_misses, hides_outlook) = match app.modes.activities().active() {
        Active::Predict(predict) => (predict.round.has_misses(), false),
        Active::Try(try_it) => (false, !try_it.shows_outlook),
        _ => (false, false),
    };
    match app.modes.contexts().first() {
        Some(Context::RoundOver) if has_misses => (Action::Revisit, msg!(button.revisit)),
        Some(Context::Try) if hides_outlook => (Action::Outlook, msg!(hint.outlook)),
        Some(Context::Asking | Context::Quiz) => (Action::Next, msg!(hint.reveal)),
        Some(Context::Answered) => (Action::Next, msg!(hint.next)),
        Some(Context::RoundOver) => (Action::Next, msg!(hint.next_round)),
        Some(Context::Try) => (Action::Hint, msg!(hint.hint)),
        Some(Context::Gallery) => (Action::Confirm, msg!(hint.watch)),
        Some(Context::Lessons) => (Action::Confirm, msg!(hint.open)),
        Some(Context::Reading) => (Action::GoOn, msg!(hint.go_on)),
        Some(Context::Lesson) => (Action::NextStop, msg!(hint.go_on)),
        _ => (Action::Move(Move::NextSolution), msg!(button.solution)),
    }
}
