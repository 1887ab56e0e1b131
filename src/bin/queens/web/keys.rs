//! The browser's keys as the app's.

use serde::Deserialize;

use crate::app::Key;

/// A `keydown`, in the DOM's terms.
#[derive(Default, Deserialize)]
pub struct KeyPress {
    pub key: String,
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
}

impl KeyPress {
    /// `None` for a shortcut of the browser's, and for Shift-Tab, which leaves the screen.
    pub fn in_app(&self) -> Option<Key> {
        match self.key.parse::<char>() {
            Ok(character) => self.typed(character),
            Err(_) if self.shift || self.control || self.alt || self.meta => None,
            Err(_) => named(&self.key),
        }
    }

    fn typed(&self, character: char) -> Option<Key> {
        // Many keyboards have `[`, `]` and `#` only with Option, or AltGr, which is Ctrl with Alt.
        let is_third_level = self.alt && character.is_ascii_punctuation();
        let is_shortcut = self.meta || ((self.control || self.alt) && !is_third_level);
        (!is_shortcut).then_some(Key::typing(character))
    }
}

fn named(name: &str) -> Option<Key> {
    Some(match name {
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "F1" => Key::F(1),
        "F2" => Key::F(2),
        _ => return None,
    })
}
