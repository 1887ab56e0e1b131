//! Learn: a list of lessons, and one of them open at a stop.

use crate::app::action::{Action, Direction};
use crate::app::playback::{Purpose, Stage};
use crate::job::Runner;
use crate::lesson::{Lesson, Stop};
use crate::run::Run;
use crate::text::{Message, msg};

pub struct Learn {
    pub lessons: Vec<Lesson>,
    pub selected: usize,
    /// One for each lesson.
    pub bookmarks: Vec<Bookmark>,
    pub reading: Option<Reading>,
    runner: Runner,
}

#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    /// The index of the stop that the lesson was left at.
    pub stop: usize,
    /// Whether it has been read to the end.
    pub is_finished: bool,
}

/// The open stop.
pub struct Reading {
    pub stage: Stage,
    /// The choice under the cursor.
    pub cursor: usize,
    pub reply: Option<Reply>,
    /// The stop's own moment, once the seek has reached it.
    home: Option<Box<dyn Run>>,
}

/// How a question came to show its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The index of the user's choice.
    Chosen(usize),
    Revealed,
}

impl Reading {
    pub fn has_strayed(&self) -> bool {
        let step = self.stage.run().steps();
        self.home.as_ref().is_some_and(|home| home.steps() != step)
    }

    fn go_home(&mut self) {
        if let Some(home) = &self.home {
            self.stage.player.show(&**home);
        }
    }

    /// Handles what an open question understands; `false` if the action is something else.
    fn answer(&mut self, action: Action, choices: usize) -> bool {
        match action {
            Action::Cursor(Direction::Down) => self.cursor = (self.cursor + 1) % choices,
            Action::Cursor(Direction::Up) => self.cursor = (self.cursor + choices - 1) % choices,
            Action::Pick(index) if index < choices => self.reply = Some(Reply::Chosen(index)),
            Action::Confirm => self.reply = Some(Reply::Chosen(self.cursor)),
            Action::Next => self.reply = Some(Reply::Revealed),
            _ => return false,
        }
        true
    }
}

impl Learn {
    pub fn new(lessons: Vec<Lesson>, runner: &Runner) -> Self {
        Self {
            bookmarks: vec![Bookmark::default(); lessons.len()],
            lessons,
            selected: 0,
            reading: None,
            runner: runner.clone(),
        }
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lessons[self.selected]
    }

    pub fn stop_index(&self) -> usize {
        self.bookmarks[self.selected].stop
    }

    pub fn stop(&self) -> &Stop {
        &self.lesson().stops[self.stop_index()]
    }

    pub fn stage_mut(&mut self) -> Option<&mut Stage> {
        self.reading.as_mut().map(|reading| &mut reading.stage)
    }

    /// Whether a question is on screen and not answered yet.
    pub fn is_asking(&self) -> bool {
        self.open_choices().is_some()
    }

    /// How many choices the open question has.
    fn open_choices(&self) -> Option<usize> {
        let reading = self.reading.as_ref()?;
        let question = self.stop().question.as_ref()?;
        reading.reply.is_none().then_some(question.choices.len())
    }

    pub fn open(&mut self, lesson: usize, stop: usize) {
        self.selected = lesson;
        self.bookmarks[lesson].stop = stop;
        let stop = self.stop();
        let mut stage = Stage::new(stop.setup.start(), &self.runner);
        stage.focus = stop.pane;
        stage.is_zoomed = stop.zoom;
        stage.labels = stop.labels;
        stage.code = stop.code;
        stage.player.go(stop.target.clone(), Purpose::Quiet);
        self.reading = Some(Reading {
            stage,
            cursor: 0,
            reply: None,
            home: None,
        });
        self.poll();
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        let stop = self.stop_index();
        let is_last_stop = stop + 1 == self.lesson().stops.len();
        let open_choices = self.open_choices();
        let Some(reading) = &mut self.reading else {
            self.act_in_list(action);
            return Ok(());
        };
        if open_choices.is_some_and(|choices| reading.answer(action, choices)) {
            return Ok(());
        }
        match action {
            Action::Confirm | Action::Next | Action::Cursor(Direction::Down) if !is_last_stop => {
                self.open(self.selected, stop + 1);
            }
            Action::Confirm | Action::Next => return self.finish(),
            Action::Previous | Action::Cursor(Direction::Up) => match reading.reply {
                Some(_) => reading.reply = None,
                None => self.open(self.selected, stop.saturating_sub(1)),
            },
            Action::Cursor(_) => {}
            Action::Escape if reading.stage.player.is_seeking() => {
                reading.stage.act(action);
            }
            Action::Escape if !reading.has_strayed() => self.reading = None,
            Action::Rewind | Action::Escape => reading.go_home(),
            _ => {
                reading.stage.act(action);
            }
        }
        Ok(())
    }

    fn act_in_list(&mut self, action: Action) {
        let count = self.lessons.len();
        match action {
            Action::Cursor(Direction::Up) => self.selected = (self.selected + count - 1) % count,
            Action::Cursor(Direction::Down) => self.selected = (self.selected + 1) % count,
            Action::Confirm => self.open(self.selected, self.stop_index()),
            Action::Pick(index) if index < count => self.open(index, self.bookmarks[index].stop),
            _ => {}
        }
    }

    fn finish(&mut self) -> Result<(), Message> {
        // A lecturer's last slide stays up, however often the clicker is pressed.
        if self.lesson().is_a_file() {
            return Err(msg!(learn.last_stop));
        }
        self.bookmarks[self.selected] = Bookmark {
            stop: 0,
            is_finished: true,
        };
        self.reading = None;
        self.selected = (self.selected + 1).min(self.lessons.len() - 1);
        Ok(())
    }

    pub fn poll(&mut self) {
        if let Some(reading) = &mut self.reading {
            reading.stage.poll();
            if reading.home.is_none() && !reading.stage.player.is_seeking() {
                reading.home = Some(reading.stage.run().fork());
            }
        }
    }
}
