//! What stands in place of the visualizer: the wait for it to open, or a message.

use std::time::Duration;

use super::address::Wish;
use super::protocol::Screen;
use crate::app::{Headway, Preparing};
use crate::job::Task;
use crate::text::{Lang, msg, time};

pub enum Cover {
    Waiting(Box<Waiting>),
    Saying(String),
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
    pub fn screen(&self, lang: Lang) -> Screen {
        match self {
            Cover::Waiting(waiting) => waiting.screen(lang),
            Cover::Saying(text) => Screen::Text {
                text: text.clone(),
                share: None,
            },
        }
    }

    /// Figures that change ten times a second are not read aloud.
    pub fn spoken(&self, lang: Lang) -> String {
        match self {
            Cover::Waiting(_) => msg!(page.waiting, work = msg!(page.opening)).text(lang),
            Cover::Saying(text) => text.clone(),
        }
    }
}
