//! Reading keys, clicks and pasted text, and putting them in the app's terms.

use std::sync::mpsc::Sender;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use super::arrival::{Arrival, HANG_UP};
use crate::app::{Input, Key};

const RETURN: Event = Event::Key(KeyEvent::new(KeyCode::Enter, KeyModifiers::NONE));
const LINE_FEED: Event = Event::Key(KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL));

/// Reading can block on half an escape sequence, or spin once the terminal is gone. On a thread of
/// its own it stops neither the animation nor the exit.
pub fn listen(sender: &Sender<Arrival>) {
    let sender = sender.clone();
    std::thread::spawn(move || {
        let mut follows_return = false;
        while let Ok(event) = event::read() {
            // Some terminals send both for one Enter.
            let is_repeated = follows_return && event == LINE_FEED;
            follows_return = event == RETURN;
            if !is_repeated && let Some(arrival) = of_event(event) {
                _ = sender.send(arrival);
            }
        }
        _ = sender.send(Arrival::Ended(HANG_UP));
    });
}

fn of_event(event: Event) -> Option<Arrival> {
    match event {
        Event::Key(key) => of_key(key).map(Arrival::Input),
        Event::Mouse(mouse) => of_mouse(mouse).map(Arrival::Input),
        Event::Paste(text) => Some(Arrival::Pasted(text)),
        Event::Resize(..) => Some(Arrival::Resized),
        Event::FocusGained | Event::FocusLost => None,
    }
}

fn of_key(event: KeyEvent) -> Option<Input> {
    // Windows reports releases too, and reports AltGr as Ctrl with Alt.
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let holds = |modifier: KeyModifiers| event.modifiers.contains(modifier);
    let is_control = holds(KeyModifiers::CONTROL) && !holds(KeyModifiers::ALT);
    Some(Input::Key(match event.code {
        // Some terminals send 0x08 and a line feed for these two.
        KeyCode::Char('h') if is_control => Key::Backspace,
        KeyCode::Char('j') if is_control => Key::Enter,
        KeyCode::Char(letter) if is_control => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(character) => Key::typing(character),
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

fn of_mouse(event: MouseEvent) -> Option<Input> {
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
        for (typed, meant) in "？【】！３＋。《》".chars().zip("?[]!3+.<>".chars()) {
            assert_eq!(press(typed, KeyModifiers::NONE), plain(meant));
        }
    }
}
