//! Crossterm's keys and clicks as the app's.

use crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::app::{Input, Key};
use crate::text::half_width;

pub fn of_key(event: KeyEvent) -> Option<Input> {
    // Windows reports releases too, and reports AltGr as Ctrl with Alt.
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let holds = |modifier: KeyModifiers| event.modifiers.contains(modifier);
    let is_control = holds(KeyModifiers::CONTROL) && !holds(KeyModifiers::ALT);
    Some(Input::Key(match event.code {
        KeyCode::Char(letter) if is_control => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(character) => Key::Char(half_width(character)),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => Key::Other,
    }))
}

pub fn of_mouse(event: MouseEvent) -> Option<Input> {
    let position = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(position)),
        MouseEventKind::Down(MouseButton::Right) => Some(Input::RightClick(position)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(position)),
        MouseEventKind::ScrollDown => Some(Input::WheelDown),
        MouseEventKind::ScrollUp => Some(Input::WheelUp),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releases_altgr_and_input_methods() {
        let press = |c, modifiers| of_key(KeyEvent::new(KeyCode::Char(c), modifiers));
        let plain = |c| Some(Input::Key(Key::Char(c)));
        let mut release = KeyEvent::from(KeyCode::Right);
        release.kind = KeyEventKind::Release;
        assert_eq!(of_key(release), None);
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(press('[', alt_gr), plain('['));
        let interrupt = Some(Input::Key(Key::Ctrl('c')));
        assert_eq!(press('c', KeyModifiers::CONTROL), interrupt);
        for (typed, meant) in "？【】！３＋。".chars().zip("?[]!3+.".chars()) {
            assert_eq!(press(typed, KeyModifiers::NONE), plain(meant));
        }
    }
}
