//! Input, in terms that any front end can translate its own into.

use ratatui::layout::Position;

use super::action::Action;
use crate::text::{Lang, half_width, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    /// One that the front end has put beside the screen.
    Button(Action),
    Click(Position),
    RightClick(Position),
    Drag(Position),
    WheelUp,
    WheelDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// With a small letter.
    Ctrl(char),
    F(u8),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    /// No binding has it, but like any key it closes the help.
    Other,
}

impl Key {
    /// The key that types this character, also under a Chinese input method.
    pub fn typing(character: char) -> Self {
        Key::Char(match character {
            '《' | '〈' => '<',
            '》' | '〉' => '>',
            _ => half_width(character),
        })
    }

    /// As it is printed on a keyboard. Nothing is printed on the space bar, so that is translated.
    pub fn label(self, lang: Lang) -> String {
        let name = match self {
            Key::Char(' ') => return msg!(keycap.space).text(lang),
            Key::Char(character) => return character.to_string(),
            Key::Ctrl(letter) => return format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Key::F(number) => return format!("F{number}"),
            Key::Enter => "Enter",
            Key::Esc => "Esc",
            Key::Tab => "Tab",
            Key::Backspace => "Bksp",
            Key::Delete => "Del",
            Key::Up => "↑",
            Key::Down => "↓",
            Key::Left => "←",
            Key::Right => "→",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::Home => "Home",
            Key::End => "End",
            Key::Other => "",
        };
        name.to_owned()
    }
}
