//! What stands in place of the visualizer: the wait for it to open, or a message.

use std::time::Duration;

use super::address::Wish;
use super::controls::{Button, Control};
use super::painting::Colours;
use super::protocol::{Frame, Screen};
use crate::app::{Headway, Preparing};
use crate::cli;
use crate::job::Task;
use crate::text::wrap::wrap;
use crate::text::{Lang, msg, time};

/// The milliseconds between two reports of a wait's progress.
const REPORT_EVERY: f64 = 100.0;
const PREFACE_WIDTH: usize = 80;

pub enum Cover {
    Waiting(Box<Waiting>),
    Saying(String, Lang),
    Help(String, Lang),
}

pub struct Waiting {
    pub wish: Wish,
    pub task: Task<Preparing>,
    headway: Option<Headway>,
    elapsed: Duration,
}

impl Waiting {
    pub fn new(wish: Wish, task: Task<Preparing>) -> Self {
        Self {
            wish,
            task,
            headway: None,
            elapsed: Duration::ZERO,
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.elapsed += elapsed;
        self.headway = self.task.take_progress().or(self.headway.take());
    }

    fn screen(&self, lang: Lang) -> Screen {
        let (work, share) = match &self.headway {
            Some(Headway { work, share }) => (work.clone(), share.filter(|&share| share > 0.0)),
            None => (msg!(page.opening), None),
        };
        let work = match share {
            Some(share) => time::headway(work, share, self.elapsed),
            None => work,
        };
        let text = msg!(page.waiting, work).text(lang);
        Screen::Text { text, share }
    }
}

impl Cover {
    /// What the command line would say, in its words.
    pub fn refusing(error: &anyhow::Error, lang: Lang) -> Self {
        let text = cli::report(error, lang);
        if cli::as_help(error).is_none() {
            return Cover::Saying(text, lang);
        }
        let preface = wrap(&msg!(page.help).text(lang), PREFACE_WIDTH).join("\n");
        Cover::Help(format!("{preface}\n\n{text}"), lang)
    }

    /// `hides_app` is whether there is something to go back to.
    pub fn frame(&self, colours: Colours, address: String, hides_app: bool) -> Frame {
        match self {
            Cover::Waiting(waiting) => {
                let lang = waiting.wish.preferences.lang;
                Frame {
                    buttons: vec![Button::new(Control::Leave, &msg!(button.cancel), lang)],
                    // Figures that change ten times a second are not read aloud.
                    spoken: msg!(page.waiting, work = msg!(page.opening)).text(lang),
                    due_in: Some(REPORT_EVERY),
                    ..Frame::new(waiting.screen(lang), lang, colours, address)
                }
            }
            Cover::Saying(text, lang) | Cover::Help(text, lang) => {
                let way_on = match hides_app {
                    true => Button::new(Control::Back, &msg!(button.resume), *lang),
                    false => Button::new(Control::Onward, &msg!(button.start), *lang),
                };
                let open = Button::new(Control::Open, &msg!(button.open), *lang);
                let (spoken, text) = (text.clone(), text.clone());
                let screen = match self {
                    Cover::Help(..) => Screen::Table { text },
                    _ => Screen::Text { text, share: None },
                };
                Frame {
                    buttons: vec![way_on, open],
                    spoken,
                    ..Frame::new(screen, *lang, colours, address)
                }
            }
        }
    }
}
