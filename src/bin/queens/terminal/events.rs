//! The threads that wait for input and for signals.
//!
//! Reading input can block on half an escape sequence, or spin once the terminal is gone. On a thread of its own it
//! stops neither the animation nor the exit.

use std::io;
use std::sync::mpsc::Sender;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::app::keys::Key;
use crate::app::{Direction, Input};
use crate::text::half_width;

/// The number of SIGHUP, which also stands for a terminal that cannot be read any more.
const HANG_UP: i32 = 1;

pub enum Event {
    Input(Input),
    Resized,
    /// Background work has finished.
    Wake,
    #[cfg(unix)]
    Stopped,
    #[cfg(unix)]
    Continued,
    Ended(i32),
}

pub fn listen_for_input(sender: &Sender<Event>) {
    let sender = sender.clone();
    std::thread::spawn(move || {
        while let Ok(event) = event::read() {
            let event = match event {
                event::Event::Key(key) => {
                    translate_key(key).map(|key| Event::Input(Input::Key(key)))
                }
                event::Event::Mouse(mouse) => translate_mouse(mouse).map(Event::Input),
                event::Event::Resize(..) => Some(Event::Resized),
                _ => None,
            };
            event.into_iter().for_each(|event| _ = sender.send(event));
        }
        _ = sender.send(Event::Ended(HANG_UP));
    });
}

#[cfg(unix)]
pub fn listen_for_signals(sender: &Sender<Event>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
    std::thread::spawn(move || {
        for signal in &mut signals {
            _ = on_signal.send(match signal {
                SIGTSTP => Event::Stopped,
                SIGCONT => Event::Continued,
                _ => Event::Ended(signal),
            });
        }
    });
    // A shell that outlives its window may never pass SIGHUP on, so the terminal itself is watched too.
    std::thread::spawn(move || {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            _ = on_hang_up.send(Event::Ended(HANG_UP));
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn listen_for_signals(_: &Sender<Event>) -> io::Result<()> {
    Ok(())
}

fn translate_key(
    KeyEvent {
        code,
        modifiers,
        kind,
        ..
    }: KeyEvent,
) -> Option<Key> {
    // Windows reports releases too, and reports AltGr as Ctrl with Alt.
    let is_control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    match code {
        _ if kind == KeyEventKind::Release => None,
        KeyCode::Char(letter) if is_control => Some(Key::Ctrl(letter.to_ascii_lowercase())),
        KeyCode::Char(character) => Some(Key::Plain(KeyCode::Char(half_width(character)))),
        _ => Some(Key::Plain(code)),
    }
}

fn translate_mouse(
    MouseEvent {
        kind, column, row, ..
    }: MouseEvent,
) -> Option<Input> {
    let position = Position::new(column, row);
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(position)),
        MouseEventKind::Down(MouseButton::Right) => Some(Input::RightClick(position)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(position)),
        MouseEventKind::ScrollDown => Some(Input::Wheel(Direction::Down)),
        MouseEventKind::ScrollUp => Some(Input::Wheel(Direction::Up)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releases_altgr_and_input_methods() {
        let press = |character, modifiers| {
            translate_key(KeyEvent::new(KeyCode::Char(character), modifiers))
        };
        let plain = |character| Some(Key::Plain(KeyCode::Char(character)));
        assert_eq!(
            translate_key(KeyEvent::new_with_kind(
                KeyCode::Right,
                KeyModifiers::NONE,
                KeyEventKind::Release
            )),
            None
        );
        assert_eq!(
            press('[', KeyModifiers::CONTROL | KeyModifiers::ALT),
            plain('[')
        );
        assert_eq!(press('c', KeyModifiers::CONTROL), Some(Key::Ctrl('c')));
        for (typed, meant) in "？【】！３＋。".chars().zip("?[]!3+.".chars()) {
            assert_eq!(press(typed, KeyModifiers::NONE), plain(meant));
        }
    }
}
