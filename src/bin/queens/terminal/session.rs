//! Taking the terminal over, drawing on it, and handing it back whatever happens.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
    EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, style};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{environment, pen, system};
use crate::text::msg;
use crate::view;

/// Global, because the panic hook must know it on any thread.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Session {
    uses_mouse: bool,
    /// What the terminal shows, if that is known.
    screen: Option<Buffer>,
}

impl Session {
    pub fn open(uses_mouse: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // The lock is kept, so that no other thread draws between this and the exit.
            let _terminal = io::stdout().lock();
            hand_back();
            report(panic);
            system::keep_window_open(&msg!(error.close_window).text(environment::language()));
            std::process::exit(101);
        }));
        let mut session = Self {
            uses_mouse,
            screen: None,
        };
        session.enter()?;
        Ok(session)
    }

    /// Takes the terminal, also after a shell has had it and changed its modes.
    pub fn enter(&mut self) -> io::Result<()> {
        self.forget_screen();
        if IS_TAKEN.swap(true, Ordering::SeqCst) {
            terminal::disable_raw_mode()?;
        }
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            DisableLineWrap,
            cursor::Hide
        )?;
        if system::MARKS_PASTED_TEXT {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        if self.uses_mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        Ok(())
    }

    pub fn forget_screen(&mut self) {
        self.screen = None;
    }

    /// Writes what has changed, in one synchronized update. If nothing has, nothing is written.
    pub fn show(&mut self, draw: impl FnOnce(Rect) -> Buffer) -> io::Result<()> {
        if !IS_TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        let (columns, rows) = terminal::size()?;
        let area = view::screen_of(columns, rows);
        let next = draw(area);
        if self.screen.as_ref() == Some(&next) {
            return Ok(());
        }
        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        let previous = match self.screen.take() {
            Some(previous) if previous.area == area => previous,
            _ => {
                queue!(bytes, Clear(ClearType::All))?;
                Buffer::empty(area)
            }
        };
        pen::write_changes(&mut bytes, &previous, &next)?;
        queue!(bytes, EndSynchronizedUpdate)?;
        let mut terminal = io::stdout().lock();
        terminal.write_all(&bytes)?;
        terminal.flush()?;
        self.screen = Some(next);
        Ok(())
    }

    pub fn suspend(&mut self) {
        hand_back();
        system::suspend();
    }

    #[cfg(unix)]
    pub fn stop_until_continued(&mut self) -> io::Result<()> {
        hand_back();
        system::stop_until_continued()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        hand_back();
    }
}

/// Errors are ignored and nothing is reported, as the terminal may be gone.
fn hand_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        _ = execute!(io::stdout(), DisableMouseCapture);
        _ = execute!(
            io::stdout(),
            style::ResetColor,
            DisableBracketedPaste,
            EnableLineWrap,
            cursor::Show,
            LeaveAlternateScreen
        );
        _ = terminal::disable_raw_mode();
    }
}
