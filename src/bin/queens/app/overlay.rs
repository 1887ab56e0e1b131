//! What lies over a mode and takes its keys: the help, the menu, and the prompt for a number.

use super::action::{Action, Move};
use super::key::Key;
use super::keymap::Keymap;
use crate::text::{narrowed, numbers};

const PAGE: isize = 10;
/// Room for the largest step with its separators.
const MOST_TYPED: usize = 52;

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Help { scroll: usize },
    Menu { selected: usize },
    Prompt(Prompt),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub asks_for: AskedFor,
    pub typed: String,
    /// What was entered or pasted is no number.
    pub is_refused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AskedFor {
    Solution,
    /// Or a percentage.
    Step,
}

pub enum Response {
    Stay,
    Close(Option<Action>),
}

impl Overlay {
    pub fn prompt(asks_for: AskedFor) -> Self {
        Overlay::Prompt(Prompt {
            asks_for,
            typed: String::new(),
            is_refused: false,
        })
    }

    /// `most_scroll` is how far the help could scroll when it was last drawn.
    pub fn press(&mut self, key: Key, keymap: &Keymap, most_scroll: usize) -> Response {
        match (key, self) {
            (Key::Esc, _) => Response::Close(None),
            (Key::Ctrl(_), _) => match keymap.action(key) {
                Some(action) => Response::Close(Some(action)),
                None => Response::Stay,
            },
            (_, Overlay::Help { scroll }) => press_in_help(key, keymap, scroll, most_scroll),
            (_, Overlay::Menu { selected }) => press_in_menu(key, keymap, selected),
            (_, Overlay::Prompt(prompt)) => prompt.press(key),
        }
    }
}

/// How many lines a key moves by in a list.
fn lines_moved(key: Key) -> Option<isize> {
    match key {
        Key::Up => Some(-1),
        Key::Down => Some(1),
        Key::PageUp | Key::Left => Some(-PAGE),
        Key::PageDown | Key::Right => Some(PAGE),
        Key::Home => Some(isize::MIN),
        Key::End => Some(isize::MAX),
        _ => None,
    }
}

/// The help and the menu list the keys, so a key that they name does what they say.
fn as_listed(key: Key, keymap: &Keymap) -> Response {
    let action = keymap.action(key);
    Response::Close(action.filter(|&action| action != Action::Menu))
}

fn press_in_help(key: Key, keymap: &Keymap, scroll: &mut usize, most_scroll: usize) -> Response {
    if let Some(lines) = lines_moved(key) {
        *scroll = scroll.saturating_add_signed(lines).min(most_scroll);
        return Response::Stay;
    }
    match key {
        Key::Enter | Key::F(1) | Key::Char('?' | 'q' | ' ') => Response::Close(None),
        _ => as_listed(key, keymap),
    }
}

fn press_in_menu(key: Key, keymap: &Keymap, selected: &mut usize) -> Response {
    let menu = keymap.menu();
    let last = menu.len() - 1;
    *selected = match (key, lines_moved(key)) {
        (Key::Up, _) if *selected == 0 => last,
        (Key::Down, _) if *selected == last => 0,
        (_, Some(lines)) => selected.saturating_add_signed(lines).min(last),
        (Key::Enter | Key::Char(' '), _) => {
            return Response::Close(menu.get(*selected).map(|entry| entry.binding.action));
        }
        _ => return as_listed(key, keymap),
    };
    Response::Stay
}

fn is_part_of_a_number(character: char) -> bool {
    matches!(character, '0'..='9' | ',' | '_' | '.' | '%')
}

impl Prompt {
    /// All of it or nothing: the digits of "step 43 of 112" are no number that was meant.
    pub fn paste(&mut self, text: &str) {
        let text = narrowed(text.trim());
        let fits = self.typed.len() + text.len() <= MOST_TYPED;
        self.is_refused = !(fits && text.chars().all(is_part_of_a_number));
        if !self.is_refused {
            self.typed += &text;
        }
    }

    fn press(&mut self, key: Key) -> Response {
        self.is_refused = false;
        match key {
            Key::Char(c) if is_part_of_a_number(c) && self.typed.len() < MOST_TYPED => {
                self.typed.push(c);
            }
            Key::Backspace => {
                self.typed.pop();
            }
            Key::Char('q') => return Response::Close(None),
            Key::Enter if self.typed.is_empty() => return Response::Close(None),
            Key::Enter => match self.wanted() {
                Some(wanted) => return Response::Close(Some(Action::Move(wanted))),
                None => self.is_refused = true,
            },
            _ => {}
        }
        Response::Stay
    }

    fn wanted(&self) -> Option<Move> {
        match (self.asks_for, self.typed.strip_suffix('%')) {
            (AskedFor::Solution, _) => numbers::parse(&self.typed).map(Move::Solution),
            (AskedFor::Step, None) => numbers::parse(&self.typed).map(Move::Step),
            (AskedFor::Step, Some(percent)) => {
                let percent: f64 = percent.parse().ok()?;
                (percent <= 100.0).then_some(Move::Share(percent / 100.0))
            }
        }
    }
}
