//! What the front end asks of Windows: the locale, and its console's events and window.

#![allow(unsafe_code)]

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::os::windows::io::AsRawHandle;
use std::sync::OnceLock;
use std::sync::mpsc::Sender;

use signal_hook::consts::{SIGBREAK, SIGINT};
use windows_sys::Win32::System::Console::{
    CTRL_BREAK_EVENT, CTRL_C_EVENT, GetConsoleMode, GetConsoleProcessList, SetConsoleCtrlHandler,
};
use windows_sys::core::BOOL;

use crate::terminal::arrival::{Arrival, HANG_UP};

/// The console hands over pasted text as keys.
pub const MARKS_PASTED_TEXT: bool = false;

/// Global, because the console's handler takes no argument of ours.
static LISTENER: OnceLock<Sender<Arrival>> = OnceLock::new();

/// Neither cmd nor PowerShell expands `class/*.py`.
pub fn arguments() -> Vec<OsString> {
    wild::args_os().collect()
}

pub fn locale() -> Option<String> {
    sys_locale::get_locale()
}

/// The window of an old Git Bash counts as a terminal, but its keys come through a pipe.
pub fn passes_keys_on() -> bool {
    let input = io::stdin();
    let mut mode = 0;
    // SAFETY: any handle may be asked, and `mode` outlives the call.
    let is_console = unsafe { GetConsoleMode(input.as_raw_handle(), &mut mode) } != 0;
    is_console || !input.is_terminal()
}

pub fn knows_escape_codes() -> bool {
    crossterm::ansi_support::supports_ansi()
}

/// After a double click the window is ours alone, and would close on what was last printed.
pub fn keep_window_open(prompt: &str) {
    let mut processes = [0; 2];
    // SAFETY: the length is that of the array.
    let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    if count == 1 && io::stdin().is_terminal() && io::stderr().is_terminal() {
        _ = writeln!(io::stderr(), "{prompt}");
        _ = io::stdin().read_line(&mut String::new());
    }
}

pub fn can_suspend() -> bool {
    false
}

pub fn suspend() {}

pub fn tells_cursor_position() -> io::Result<bool> {
    Ok(true)
}

pub fn listen_for_signals(sender: &Sender<Arrival>) -> io::Result<()> {
    _ = LISTENER.set(sender.clone());
    // SAFETY: the handler is a plain function, and may run on any thread.
    match unsafe { SetConsoleCtrlHandler(Some(on_console_event), true.into()) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// When the window is closed, Windows ends the process as soon as this returns. So it never does,
/// and the process ends once the main thread has tidied up.
extern "system" fn on_console_event(event: u32) -> BOOL {
    let signal = match event {
        CTRL_C_EVENT => SIGINT,
        CTRL_BREAK_EVENT => SIGBREAK,
        _ => HANG_UP,
    };
    let sent = LISTENER.get().map(|it| it.send(Arrival::Ended(signal)));
    if let Some(Ok(())) = sent {
        loop {
            std::thread::park();
        }
    }
    // The visualizer is over, so the event takes its usual course.
    false.into()
}

pub fn survive_size_limit() -> io::Result<()> {
    Ok(())
}
