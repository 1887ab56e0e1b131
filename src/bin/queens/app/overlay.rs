//! What lies over a mode and takes its keys: the help, the menu, and the prompt for a number.

use crossterm::event::KeyCode;

use super::keys::{self, Context, Key};
use super::{Action, Move};
use crate::text::numbers;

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
    /// Whether it asks for a solution, and not for a step or a percentage.
    pub for_solution: bool,
    pub typed: String,
    /// Enter was pressed on something that is no number.
    pub refused: bool,
}

pub enum Response {
    Stay,
    Close(Option<Action>),
}

impl Overlay {
    pub fn prompt(for_solution: bool) -> Self {
        Overlay::Prompt(Prompt {
            for_solution,
            typed: String::new(),
            refused: false,
        })
    }

    /// `most_scroll` is how far the help could scroll when it was last drawn.
    pub fn press(&mut self, key: Key, context: Context, most_scroll: usize) -> Response {
        let Key::Plain(code) = key else {
            return keys::action(context, key)
                .map_or(Response::Stay, |action| Response::Close(Some(action)));
        };
        let offset = match code {
            KeyCode::Up => -1,
            KeyCode::Down => 1,
            KeyCode::PageUp | KeyCode::Left => -PAGE,
            KeyCode::PageDown | KeyCode::Right => PAGE,
            KeyCode::Home => isize::MIN,
            KeyCode::End => isize::MAX,
            _ => 0,
        };
        let menu = keys::menu(context);
        match (self, code) {
            (_, KeyCode::Esc) => return Response::Close(None),
            (Overlay::Prompt(prompt), _) => return prompt.press(code),
            (Overlay::Help { scroll }, _) if offset != 0 => {
                *scroll = scroll.saturating_add_signed(offset).min(most_scroll)
            }
            (
                Overlay::Help { .. },
                KeyCode::Enter | KeyCode::F(1) | KeyCode::Char('?' | 'q' | ' '),
            ) => {
                return Response::Close(None);
            }
            (Overlay::Menu { selected }, KeyCode::Up | KeyCode::Down) => {
                *selected = (*selected + menu.len()).wrapping_add_signed(offset) % menu.len()
            }
            (Overlay::Menu { selected }, _) if offset != 0 => {
                *selected = selected.saturating_add_signed(offset).min(menu.len() - 1)
            }
            (Overlay::Menu { selected }, KeyCode::Enter | KeyCode::Char(' ')) => {
                return Response::Close(menu.get(*selected).map(|binding| binding.action));
            }
            // Both list the keys, so a key that they name does what they say.
            _ => {
                return Response::Close(
                    keys::action(context, key).filter(|&action| action != Action::Menu),
                );
            }
        }
        Response::Stay
    }
}

impl Prompt {
    fn press(&mut self, code: KeyCode) -> Response {
        self.refused = false;
        match code {
            KeyCode::Char(c @ ('0'..='9' | ',' | '_' | '.' | '%'))
                if self.typed.len() < MOST_TYPED =>
            {
                self.typed.push(c)
            }
            KeyCode::Backspace => _ = self.typed.pop(),
            KeyCode::Char('q') => return Response::Close(None),
            KeyCode::Enter if self.typed.is_empty() => return Response::Close(None),
            KeyCode::Enter => match self.wanted() {
                Some(wanted) => return Response::Close(Some(Action::Move(wanted))),
                None => self.refused = true,
            },
            _ => {}
        }
        Response::Stay
    }

    fn wanted(&self) -> Option<Move> {
        match self.typed.strip_suffix('%') {
            _ if self.for_solution => numbers::parse(&self.typed).map(Move::Solution),
            Some(percent) => percent
                .parse::<f64>()
                .ok()
                .filter(|&percent| percent <= 100.0)
                .map(|percent| Move::Share(percent / 100.0)),
            None => numbers::parse(&self.typed).map(Move::Step),
        }
    }
}
