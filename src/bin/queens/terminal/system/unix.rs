//! What the front end asks of Linux and macOS: the locale, signals and job control.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::terminal::arrival::{Arrival, HANG_UP};

pub const MARKS_PASTED_TEXT: bool = true;
const LOOK_FOR_HANG_UP_EVERY: Duration = Duration::from_millis(250);
const LONGEST_ANSWER: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 250_000_000,
};

pub fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

/// As gettext has it: `LANGUAGE` comes first, but not in the C locale.
pub fn locale() -> Option<String> {
    let value = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(value);
    match locale.as_deref() {
        Some("C" | "POSIX") => locale,
        _ => value("LANGUAGE").or(locale),
    }
}

pub fn passes_keys_on() -> bool {
    true
}

pub fn knows_escape_codes() -> bool {
    true
}

pub fn keep_window_open(_: &str) {}

/// A shell with job control gives each job a group of its own. No other would resume us.
pub fn can_suspend() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Does what Ctrl-Z does outside raw mode: the shell's whole job is told to stop.
pub fn suspend() {
    _ = kill_current_process_group(Signal::TSTP);
}

pub fn stop_until_continued() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}

/// Crossterm would wait for two seconds, with no key working, where no answer comes.
pub fn tells_cursor_position() -> io::Result<bool> {
    let mut terminal = io::stdout();
    terminal.write_all(b"\x1b[6n")?;
    terminal.flush()?;
    let mut watched = [PollFd::new(&terminal, PollFlags::IN)];
    Ok(poll(&mut watched, Some(&LONGEST_ANSWER)) != Ok(0))
}

pub fn listen_for_signals(sender: &Sender<Arrival>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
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
        wait_for_hang_up();
        _ = on_hang_up.send(Arrival::Ended(HANG_UP));
    });
    Ok(())
}

fn wait_for_hang_up() {
    let terminal = io::stdout();
    // On macOS, `poll` does not work for terminals.
    if !cfg!(target_os = "macos") {
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
    }
    while terminal.is_terminal() {
        std::thread::sleep(LOOK_FOR_HANG_UP_EVERY);
    }
}

/// A write past the limit on a file's size then fails like any other, and its draft is removed.
pub fn survive_size_limit() -> io::Result<()> {
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}
