//! The threads that wait for input and for signals.
//!
//! Reading input can block on half an escape sequence, or spin once the terminal is gone. On a
//! thread of its own it stops neither the animation nor the exit.

use std::io;
use std::sync::mpsc::Sender;

use crossterm::event;

use super::keys;
use crate::app::Input;

/// The number of SIGHUP, which also stands for a terminal that cannot be read any more.
const HANG_UP: i32 = 1;

pub enum Arrival {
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

pub fn listen_for_input(sender: &Sender<Arrival>) {
    let sender = sender.clone();
    std::thread::spawn(move || {
        while let Ok(event) = event::read() {
            let event = match event {
                event::Event::Key(key) => keys::of_key(key).map(Arrival::Input),
                event::Event::Mouse(mouse) => keys::of_mouse(mouse).map(Arrival::Input),
                event::Event::Resize(..) => Some(Arrival::Resized),
                _ => None,
            };
            if let Some(event) = event {
                _ = sender.send(event);
            }
        }
        _ = sender.send(Arrival::Ended(HANG_UP));
    });
}

#[cfg(unix)]
pub fn listen_for_signals(sender: &Sender<Arrival>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let on_signal = sender.clone();
    std::thread::spawn(move || {
        for signal in &mut signals {
            _ = on_signal.send(match signal {
                SIGTSTP => Arrival::Stopped,
                SIGCONT => Arrival::Continued,
                _ => Arrival::Ended(signal),
            });
        }
    });
    // A shell that outlives its window may never pass SIGHUP on, so the terminal is watched too.
    let on_hang_up = sender.clone();
    std::thread::spawn(move || {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            _ = on_hang_up.send(Arrival::Ended(HANG_UP));
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn listen_for_signals(_: &Sender<Arrival>) -> io::Result<()> {
    Ok(())
}
