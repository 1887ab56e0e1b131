//! Draw, wait, handle what has come, and again.

use std::io;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::arrival::Arrival;
use super::environment::colour_depth;
use super::session::Session;
use super::slice::slice;
use super::{keys, signs, system};
use crate::app::{App, Effect};
use crate::job::{Errand, Runner};
use crate::view;

/// No screen shows more than 60 frames a second, and a slow link would fall behind.
const SHORTEST_FRAME: Duration = Duration::from_millis(17);
/// However fast input comes, the screen is drawn this often.
const LONGEST_DRAIN: Duration = Duration::from_millis(30);

/// What is written while the visualizer runs. Each tells the app how that went.
pub trait Files {
    fn save_picture(&self, app: &mut App, screen: Rect);

    fn save_progress(&self, app: &mut App);
}

pub enum Ending {
    Quit,
    /// By the signal with this number, which the exit status should tell.
    Signalled(i32),
}

/// Everything that can wake the visualizer, in one queue: input, signals and finished work.
pub struct EventLoop {
    sender: Sender<Arrival>,
    receiver: Receiver<Arrival>,
}

impl EventLoop {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    /// Gives each job a thread.
    pub fn runner(&self) -> Runner {
        let sender = self.sender.clone();
        Rc::new(move |mut errand: Box<dyn Errand>| {
            let sender = sender.clone();
            std::thread::spawn(move || {
                while errand.advance(slice()).is_pending() {}
                _ = sender.send(Arrival::Wake);
            });
        })
    }

    /// Runs until the user quits or a signal ends it. Either way, and on an error or a panic, the
    /// terminal is restored.
    pub fn run(self, app: &mut App, files: &dyn Files) -> io::Result<Ending> {
        system::listen_for_signals(&self.sender)?;
        let mut session = Session::open(!app.preferences.leaves_mouse)?;
        app.modes.can_suspend = system::can_suspend();
        if !app.preferences.ascii {
            app.signs = signs::measure()?;
        }
        keys::listen(&self.sender);
        let depth = colour_depth();
        let mut last_tick = Instant::now();
        let mut screen = Rect::default();
        loop {
            let next_frame = Instant::now() + SHORTEST_FRAME;
            session.show(|area| {
                screen = area;
                view::frame(app, area, depth)
            })?;
            let first = self.wait(app, &mut last_tick);
            let mut next = first.or_else(|| self.receive_before(next_frame));
            // All that is waiting is handled before one drawing, so that nothing moves on after a
            // key is released.
            while let Some(event) = next.take() {
                let flow = handle(event, app, &mut session, |app| {
                    files.save_picture(app, screen)
                })?;
                files.save_progress(app);
                if let ControlFlow::Break(ending) = flow {
                    return Ok(ending);
                }
                app.tick(Duration::ZERO);
                if last_tick.elapsed() < LONGEST_DRAIN {
                    next = self.receive_before(next_frame);
                }
            }
        }
    }

    /// What is already waiting is given even after that time.
    fn receive_before(&self, deadline: Instant) -> Option<Arrival> {
        let left = deadline.saturating_duration_since(Instant::now());
        self.receiver.recv_timeout(left).ok()
    }

    /// Sleeps until an event comes or the app's next tick is due, and tells the app the time.
    fn wait(&self, app: &mut App, last_tick: &mut Instant) -> Option<Arrival> {
        let Some(period) = app.modes.next_tick() else {
            // Time that passes while nothing is going on does not count.
            let event = self.receiver.recv().ok();
            *last_tick = Instant::now();
            app.tick(Duration::ZERO);
            return event;
        };
        let left = period.saturating_sub(last_tick.elapsed());
        let event = self.receiver.recv_timeout(left).ok();
        let elapsed = last_tick.elapsed();
        *last_tick = Instant::now();
        app.tick(elapsed);
        event
    }
}

fn handle(
    event: Arrival,
    app: &mut App,
    session: &mut Session,
    save_picture: impl Fn(&mut App),
) -> io::Result<ControlFlow<Ending>> {
    match event {
        Arrival::Input(input) => match app.input(input) {
            Some(Effect::Quit) => return Ok(ControlFlow::Break(Ending::Quit)),
            Some(Effect::Suspend) => session.suspend(),
            Some(Effect::SavePicture) => save_picture(app),
            Some(Effect::CopyLink | Effect::ChooseFile | Effect::TellOfDownload) | None => {}
        },
        Arrival::Pasted(text) => app.paste(&text),
        Arrival::Wake => {}
        Arrival::Resized => session.forget_screen(),
        #[cfg(unix)]
        Arrival::Stopped => session.stop_until_continued()?,
        #[cfg(unix)]
        Arrival::Continued => session.enter()?,
        Arrival::Ended(signal) => return Ok(ControlFlow::Break(Ending::Signalled(signal))),
    }
    Ok(ControlFlow::Continue(()))
}
