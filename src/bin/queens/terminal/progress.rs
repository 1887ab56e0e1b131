//! Telling the user of a plain command how far its work has come.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::slice::slice;
use crate::job::Job;
use crate::text::{Lang, Message, msg, time};

/// Work that ends sooner shows nothing.
const GRACE: Duration = Duration::from_millis(400);
const REFRESH: Duration = Duration::from_millis(100);
const NOTCHES: f64 = 1000.0;

/// Says "now" once in each period, however often it is asked.
pub struct Pulse {
    next: Instant,
}

impl Pulse {
    pub fn starting_in(delay: Duration) -> Self {
        Self {
            next: Instant::now() + delay,
        }
    }

    pub fn is_due(&mut self) -> bool {
        let now = Instant::now();
        let is_due = now >= self.next;
        if is_due {
            self.next = now + REFRESH;
        }
        is_due
    }
}

/// A bar with the time left on standard error, if that is a terminal. It is wiped when dropped.
pub struct Meter {
    bar: ProgressBar,
    lang: Lang,
    started: Instant,
    pulse: Mutex<Pulse>,
}

impl Meter {
    pub fn new(lang: Lang) -> Self {
        let bar = if io::stderr().is_terminal() {
            ProgressBar::new(NOTCHES as u64)
        } else {
            ProgressBar::hidden()
        };
        if let Ok(style) = ProgressStyle::with_template("[{bar:20}] {wide_msg}") {
            bar.set_style(style.progress_chars("#>-"));
        }
        Self {
            bar,
            lang,
            started: Instant::now(),
            pulse: Mutex::new(Pulse::starting_in(GRACE)),
        }
    }

    /// Does the job on this thread. `report` is to show its progress.
    pub fn drive<J: Job>(
        self,
        mut job: J,
        report: impl Fn(&Self, Option<J::Progress>),
    ) -> J::Output {
        loop {
            match job.advance(&mut slice()) {
                Poll::Ready(output) => return output,
                Poll::Pending => report(&self, job.progress()),
            }
        }
    }

    /// There is no way to cancel: Ctrl-C ends the process, which has nothing to clean up.
    pub fn show(&self, work: Message, share: Option<f64>) {
        if !self.pulse.try_lock().is_ok_and(|mut pulse| pulse.is_due()) {
            return;
        }
        let share = share.unwrap_or(0.0);
        let message = if share > 0.0 {
            time::headway(work, share, self.started.elapsed())
        } else {
            msg!(progress.open_ended, work)
        };
        self.bar.set_position((share * NOTCHES) as u64);
        self.bar.set_message(message.text(self.lang));
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Lets the rest of the program, which must be brief, run to its end even if it is interrupted.
pub fn ignore_interruptions() -> io::Result<()> {
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::default())?;
    }
    Ok(())
}
