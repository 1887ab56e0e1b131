//! The only code that touches terminal modes, signals and clocks.

mod events;
pub mod progress;
mod session;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use events::Event;
use session::Session;

use crate::app::{App, Effect, Waker};
use crate::model::scene::Scene;
use crate::text::narration::Narration;
use crate::text::{Lang, Message};
use crate::view::{self, Depth};

/// However fast input comes, the screen is drawn this often.
const LONGEST_DRAIN: Duration = Duration::from_millis(30);

/// Saves a picture under a name that starts with the stem, and says how that went.
pub type Saver = fn(&str, &Scene, &Narration, Lang) -> Message;

pub enum Ending {
    Quit,
    /// By the signal with this number, which the exit status should tell.
    Signalled(i32),
}

/// Everything that can wake the visualizer, in one queue: input, signals and finished work.
pub struct EventLoop {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl EventLoop {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || _ = sender.send(Event::Wake))
    }

    /// Runs until the user quits or a signal ends it. Either way, and on an error or a panic, the terminal is restored.
    pub fn run(self, app: &mut App, uses_mouse: bool, save: Saver) -> io::Result<Ending> {
        events::listen_for_signals(&self.sender)?;
        let mut session = Session::open(uses_mouse)?;
        events::listen_for_input(&self.sender);
        let (depth, mut last_tick) = (colour_depth(), Instant::now());
        loop {
            session.show(|area| view::present(app, area, depth))?;
            let wait = app.modes.next_tick();
            let mut event = match wait {
                Some(wait) => self
                    .receiver
                    .recv_timeout(wait.saturating_sub(last_tick.elapsed()))
                    .ok(),
                None => self.receiver.recv().ok(),
            };
            let elapsed = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
            app.tick(if wait.is_some() {
                elapsed
            } else {
                Duration::ZERO
            });
            // All that is waiting is handled before one drawing, so that nothing moves on after a key is released.
            while let Some(current) = event {
                let effect = match current {
                    Event::Input(input) => app.input(input),
                    Event::Wake => None,
                    Event::Resized => {
                        session.forget_screen();
                        None
                    }
                    #[cfg(unix)]
                    Event::Stopped => session.stop_until_continued().map(|()| None)?,
                    #[cfg(unix)]
                    Event::Continued => session.enter().map(|()| None)?,
                    Event::Ended(signal) => return Ok(Ending::Signalled(signal)),
                };
                match effect {
                    Some(Effect::Quit) => return Ok(Ending::Quit),
                    Some(Effect::Suspend) => session.suspend(),
                    Some(Effect::Save {
                        stem,
                        scene,
                        narration,
                    }) => app.notice = Some(save(&stem, &scene, &narration, app.preferences.lang)),
                    None => {}
                }
                app.tick(Duration::ZERO);
                event = (last_tick.elapsed() < LONGEST_DRAIN)
                    .then(|| self.receiver.try_recv().ok())
                    .flatten();
            }
        }
    }
}

/// Only `COLORTERM` is trusted for 24-bit colour: terminals that lack it show such colours wrongly.
fn colour_depth() -> Depth {
    let has = |variable: &str, words: &[&str]| {
        std::env::var(variable).is_ok_and(|value| words.iter().any(|word| value.contains(word)))
    };
    if has("COLORTERM", &["truecolor", "24bit"]) || cfg!(windows) {
        Depth::True
    } else if has("TERM", &["256", "direct", "kitty", "alacritty"]) {
        Depth::Indexed
    } else {
        Depth::Sixteen
    }
}
