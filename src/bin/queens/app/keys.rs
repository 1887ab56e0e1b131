//! The one table of keys. Dispatch, the hints, the help, the menu and the manual all come from it.

use crossterm::event::KeyCode;

use super::{Action, Direction, Mode, Move};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Ctrl(char),
}

impl Key {
    pub fn label(self) -> String {
        match self {
            Key::Ctrl(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Key::Plain(KeyCode::Char(' ')) => "Space".to_owned(),
            Key::Plain(KeyCode::Char(c)) => c.to_string(),
            Key::Plain(KeyCode::F(number)) => format!("F{number}"),
            Key::Plain(KeyCode::Left) => "←".to_owned(),
            Key::Plain(KeyCode::Right) => "→".to_owned(),
            Key::Plain(KeyCode::Up) => "↑".to_owned(),
            Key::Plain(KeyCode::Down) => "↓".to_owned(),
            Key::Plain(KeyCode::PageUp) => "PgUp".to_owned(),
            Key::Plain(KeyCode::PageDown) => "PgDn".to_owned(),
            Key::Plain(KeyCode::Backspace) => "Bksp".to_owned(),
            Key::Plain(KeyCode::Delete) => "Del".to_owned(),
            Key::Plain(other) => format!("{other:?}"),
        }
    }
}

/// A state of the program with its own set of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Watch,
    /// Watch with the search tree zoomed.
    Tree,
    Asking,
    Answered,
    Try,
    Gallery,
    Compare,
    Lessons,
    Lesson,
}

pub struct Binding {
    pub keys: &'static [Key],
    pub action: Action,
    /// Its description is `key.<name>` in the catalogue.
    pub name: &'static str,
    pub contexts: &'static [Context],
}

impl Binding {
    pub fn description(&self) -> Message {
        msg!(format!("key.{}", self.name))
    }

    pub fn labels(&self) -> String {
        self.keys
            .iter()
            .map(|key| key.label())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

pub fn bindings(context: Context) -> impl Iterator<Item = &'static Binding> {
    BINDINGS
        .iter()
        .filter(move |binding| binding.contexts.contains(&context))
}

pub fn action(context: Context, key: Key) -> Option<Action> {
    bindings(context)
        .find(|binding| binding.keys.contains(&key))
        .map(|binding| binding.action)
}

/// What the menu offers: all but what only steers a cursor or opens and closes the menu itself.
pub fn menu(context: Context) -> Vec<&'static Binding> {
    bindings(context)
        .filter(|binding| {
            !matches!(
                binding.action,
                Action::Cursor(_) | Action::Menu | Action::Escape
            )
        })
        .collect()
}

macro_rules! key {
    ((ctrl $letter:literal)) => {
        Key::Ctrl($letter)
    };
    ((f $number:literal)) => {
        Key::Plain(KeyCode::F($number))
    };
    ($character:literal) => {
        Key::Plain(KeyCode::Char($character))
    };
    ($code:ident) => {
        Key::Plain(KeyCode::$code)
    };
}

macro_rules! table {
    ($($name:literal: [$($key:tt)+] => $action:expr, $contexts:expr;)*) => {
        &[$(Binding { keys: &[$(key!($key)),+], action: $action, name: $name, contexts: $contexts }),*]
    };
}

use Context::{Answered, Asking, Compare, Gallery, Lesson, Lessons, Tree, Try, Watch};

pub const EVERYWHERE: &[Context] = &[
    Watch, Tree, Asking, Answered, Try, Gallery, Compare, Lessons, Lesson,
];
const LIVE: &[Context] = &[Watch, Tree, Compare, Lesson];
const FREE: &[Context] = &[Watch, Tree, Compare];
const SIZED: &[Context] = &[Watch, Tree, Asking, Answered, Try, Gallery, Compare];

pub static BINDINGS: &[Binding] = table! {
    "answer": [Enter] => Action::Confirm, &[Asking];
    "reveal": [' ' PageDown] => Action::Next, &[Asking];
    "next_question": [Enter PageDown] => Action::Next, &[Answered];
    "replay": [' '] => Action::PlayPause, &[Answered];
    "rewind": [Backspace PageUp] => Action::Rewind, &[Asking, Answered];

    "put": [' ' Enter] => Action::Confirm, &[Try];
    "block": ['b' '*'] => Action::Alternate, &[Try];
    "hint": ['h'] => Action::Hint, &[Try];
    "hand_over": ['w'] => Action::HandOver, &[Try];
    "undo": ['u' Backspace] => Action::Undo, &[Try];
    "redo": ['r'] => Action::Redo, &[Try];
    "clear": [Delete] => Action::Clear, &[Try];

    "open_solution": [Enter] => Action::Confirm, &[Gallery];
    "group": [Tab] => Action::NextPane, &[Gallery];
    "class": [' '] => Action::Alternate, &[Gallery];
    "next_page": [PageDown] => Action::Next, &[Gallery];
    "previous_page": [PageUp] => Action::Previous, &[Gallery];
    "first_board": [Home] => Action::Move(Move::First), &[Gallery];
    "last_board": [End] => Action::Move(Move::Last), &[Gallery];

    "open_lesson": [Enter ' ' PageDown Right] => Action::Confirm, &[Lessons];
    "go_on": [Enter] => Action::Confirm, &[Lesson];
    "next_stop": [PageDown] => Action::Next, &[Lesson];
    "previous_stop": [PageUp] => Action::Previous, &[Lesson];
    "back_to_stop": [Home Backspace] => Action::Rewind, &[Lesson];

    "go_to_call": [Enter] => Action::Confirm, &[Tree];
    "up": [Up] => Action::Cursor(Direction::Up), &[Tree, Asking, Try, Gallery, Lessons, Lesson];
    "down": [Down] => Action::Cursor(Direction::Down), &[Tree, Asking, Try, Gallery, Lessons, Lesson];
    "left": [Left] => Action::Cursor(Direction::Left), &[Tree, Asking, Try, Gallery];
    "right": [Right] => Action::Cursor(Direction::Right), &[Tree, Asking, Try, Gallery];

    "play": [' '] => Action::PlayPause, LIVE;
    "step": [Right 'l' PageDown] => Action::Move(Move::Forward), &[Watch, Compare];
    "step": [Right 'l'] => Action::Move(Move::Forward), &[Answered, Lesson];
    "step": ['l' PageDown] => Action::Move(Move::Forward), &[Tree];
    "back": [Left 'h' PageUp] => Action::Move(Move::Back), &[Watch, Compare];
    "back": [Left 'h'] => Action::Move(Move::Back), &[Answered, Lesson];
    "back": ['h' PageUp] => Action::Move(Move::Back), &[Tree];
    "next_solution": ['n'] => Action::Move(Move::NextSolution), LIVE;
    "previous_solution": ['N'] => Action::Move(Move::PreviousSolution), LIVE;
    "next_backtrack": ['b'] => Action::Move(Move::NextBacktrack), LIVE;
    "previous_backtrack": ['B'] => Action::Move(Move::PreviousBacktrack), LIVE;
    "over": ['o'] => Action::Move(Move::Over), LIVE;
    "out": ['u'] => Action::Move(Move::Out), LIVE;
    "first": [Home] => Action::Move(Move::First), FREE;
    "last": [End] => Action::Move(Move::Last), LIVE;
    "later": ['.' '>'] => Action::Move(Move::Later), FREE;
    "earlier": [',' '<'] => Action::Move(Move::Earlier), FREE;
    "go_to_solution": ['s'] => Action::AskSolution, &[Watch, Tree, Gallery, Compare];
    "go_to_step": ['g'] => Action::AskStep, FREE;
    "faster": ['+' '='] => Action::Faster, LIVE;
    "slower": ['-'] => Action::Slower, LIVE;
    "detail": ['d'] => Action::Detail, FREE;

    "smaller": ['['] => Action::Smaller, SIZED;
    "larger": [']'] => Action::Larger, SIZED;
    "algorithm": ['a'] => Action::Algorithm, &[Watch, Tree];
    "left_algorithm": ['a'] => Action::Algorithm, &[Compare];
    "right_algorithm": ['A'] => Action::Versus, &[Compare];
    "pace": ['w'] => Action::Alternate, &[Compare];
    "figures": [Tab] => Action::NextPane, &[Compare];
    "orientation": ['r'] => Action::Orientation, &[Watch, Tree];
    "bug": ['!'] => Action::Bug, &[Watch, Tree];
    "first_difference": ['f'] => Action::FirstDifference, &[Watch, Tree];
    "plain_board": [Delete] => Action::Clear, &[Watch, Tree];
    "code": ['c'] => Action::Code, &[Watch, Tree, Asking, Answered, Lesson];
    "labels": ['x'] => Action::Labels, &[Watch, Tree, Asking, Answered, Try, Lesson];
    "pane": [Tab] => Action::NextPane, &[Watch, Tree, Lesson];
    "zoom": ['z'] => Action::Zoom, &[Watch, Tree, Lesson];
    "export": ['e'] => Action::Export, &[Watch, Tree, Answered, Try, Gallery, Lesson];

    "watch": ['1'] => Action::Mode(Mode::Watch), EVERYWHERE;
    "predict": ['2'] => Action::Mode(Mode::Predict), EVERYWHERE;
    "try": ['3'] => Action::Mode(Mode::Try), EVERYWHERE;
    "gallery": ['4'] => Action::Mode(Mode::Gallery), EVERYWHERE;
    "compare": ['5'] => Action::Mode(Mode::Compare), EVERYWHERE;
    "learn": ['6'] => Action::Mode(Mode::Learn), EVERYWHERE;
    "theme": ['t'] => Action::Theme, EVERYWHERE;
    "language": ['L'] => Action::Language, EVERYWHERE;
    "menu": [Enter (f 2)] => Action::Menu, &[Watch, Compare];
    "menu": [Tab (f 2)] => Action::Menu, &[Asking, Answered, Try, Lessons];
    "menu": [(f 2)] => Action::Menu, &[Tree, Gallery, Lesson];
    "help": ['?' (f 1)] => Action::Help, EVERYWHERE;
    "escape": [Esc] => Action::Escape, EVERYWHERE;
    "suspend": [(ctrl 'z')] => Action::Suspend, EVERYWHERE;
    "quit": ['q' (ctrl 'c')] => Action::Quit, EVERYWHERE;
};

/// The hints of a context, most useful first: each is the names of its bindings and the name of its caption.
pub fn hints(context: Context) -> &'static [(&'static [&'static str], &'static str)] {
    const STEP: (&[&str], &str) = (&["back", "step"], "step");
    const ARROWS: &[&str] = &["left", "up", "down", "right"];
    const PLAY: (&[&str], &str) = (&["play"], "play");
    const MENU: (&[&str], &str) = (&["menu"], "menu");
    const SIZE: (&[&str], &str) = (&["smaller", "larger"], "size");
    const SPEED: (&[&str], &str) = (&["faster", "slower"], "speed");
    const SOLUTION: (&[&str], &str) = (&["next_solution"], "solution");
    const PANE: (&[&str], &str) = (&["pane"], "pane");
    const OVER: (&[&str], &str) = (&["over"], "over");
    match context {
        Watch => &[
            PLAY,
            STEP,
            SOLUTION,
            PANE,
            MENU,
            (&["next_backtrack"], "backtrack"),
            SPEED,
            SIZE,
            (&["algorithm"], "algorithm"),
            (&["go_to_step"], "go_to"),
            OVER,
            (&["out"], "out"),
            (&["labels"], "labels"),
            (&["zoom"], "zoom"),
        ],
        Tree => &[
            (ARROWS, "walk"),
            (&["go_to_call"], "go_there"),
            (&["escape"], "back"),
            PLAY,
            STEP,
            SOLUTION,
            MENU,
        ],
        Asking => &[
            (ARROWS, "choose"),
            (&["answer"], "answer"),
            (&["reveal"], "reveal"),
            MENU,
            (&["rewind"], "previous_question"),
            SIZE,
        ],
        Answered => &[
            (&["next_question"], "next"),
            (&["replay"], "replay"),
            STEP,
            (&["rewind"], "ask_again"),
            MENU,
        ],
        Try => &[
            (ARROWS, "move"),
            (&["put"], "queen"),
            (&["hint"], "hint"),
            MENU,
            (&["hand_over"], "search"),
            (&["undo"], "undo"),
            (&["block"], "block"),
            SIZE,
            (&["redo"], "redo"),
            (&["labels"], "labels"),
        ],
        Gallery => &[
            (ARROWS, "move"),
            (&["open_solution"], "watch"),
            (&["class"], "class"),
            (&["group"], "group"),
            (&["previous_page", "next_page"], "page"),
            SIZE,
            (&["go_to_solution"], "go_to"),
            MENU,
        ],
        Compare => &[
            PLAY,
            STEP,
            (&["figures"], "figures"),
            (&["pace"], "pace"),
            MENU,
            SOLUTION,
            (&["left_algorithm", "right_algorithm"], "algorithm"),
            OVER,
            SPEED,
            SIZE,
        ],
        Lessons => &[
            (&["up", "down"], "choose"),
            (&["open_lesson"], "open"),
            MENU,
        ],
        Lesson => &[
            (&["go_on"], "go_on"),
            STEP,
            (&["previous_stop"], "previous_stop"),
            (&["escape"], "back"),
            PLAY,
            PANE,
            MENU,
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn no_key_is_bound_twice_and_every_hint_names_a_binding() {
        for &context in EVERYWHERE {
            let keys: Vec<_> = bindings(context).flat_map(|binding| binding.keys).collect();
            for key in &keys {
                assert_eq!(
                    keys.iter().filter(|other| *other == key).count(),
                    1,
                    "{key:?} in {context:?}"
                );
            }
            for (names, caption) in hints(context) {
                assert!(
                    names
                        .iter()
                        .all(|name| bindings(context).any(|binding| binding.name == *name)),
                    "{caption}"
                );
            }
        }
    }

    /// The manual's tables, made from the real one. Copy the expected text there when a key changes.
    #[test]
    fn the_manual_lists_the_real_keys() {
        let manual =
            std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md")).unwrap();
        let row = |binding: &Binding| {
            format!(
                "| `{}` | {} |\n",
                binding.labels().replace(' ', "` `"),
                binding.description().text(Lang::En)
            )
        };
        let table = |rows: String| format!("| Key | Action |\n|---|---|\n{rows}");
        let mut tables = vec![table(
            BINDINGS
                .iter()
                .filter(|binding| binding.contexts == EVERYWHERE)
                .map(row)
                .collect(),
        )];
        for &context in EVERYWHERE {
            // The zoomed tree keeps the keys of Watch, so its table has only what differs.
            let own = |binding: &&Binding| {
                binding.contexts != EVERYWHERE
                    && (context != Tree || !binding.contexts.contains(&Watch))
            };
            tables.push(table(bindings(context).filter(own).map(row).collect()));
        }
        let listed: Vec<_> = manual
            .split("\n\n")
            .filter(|block| block.starts_with("| Key |"))
            .map(|block| format!("{}\n", block.trim_end()))
            .collect();
        assert!(
            listed == tables,
            "docs/keys.md should hold:\n\n{}",
            tables.join("\n")
        );
    }
}
