//! Learn: a list of lessons, and one of them open at a stop.

use queens::Stepper;

use super::bench::Bench;
use super::player::{Player, Purpose};
use super::task::Waker;
use super::{Action, Direction};
use crate::text::lesson::{Lesson, Origin, Stop};
use crate::text::{Message, msg};

pub struct Learn {
    pub lessons: Vec<Lesson>,
    pub selected: usize,
    /// For each lesson, the stop that it was left at, and whether it has been read to the end.
    pub progress: Vec<(usize, bool)>,
    pub reading: Option<Reading>,
    waker: Waker,
}

/// The open stop.
pub struct Reading {
    pub bench: Bench,
    /// The choice under the cursor.
    pub cursor: usize,
    /// Once the answer is shown: the user's choice, or none if it was only revealed.
    pub answered: Option<Option<usize>>,
    /// The stop's own moment, once the seek has reached it.
    home: Option<Stepper>,
}

impl Reading {
    pub fn has_strayed(&self) -> bool {
        self.home
            .as_ref()
            .is_some_and(|home| home != self.bench.player.moment())
    }
}

impl Learn {
    pub fn new(lessons: Vec<Lesson>, waker: &Waker) -> Self {
        Self {
            progress: vec![(0, false); lessons.len()],
            lessons,
            selected: 0,
            reading: None,
            waker: waker.clone(),
        }
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lessons[self.selected]
    }

    pub fn stop_index(&self) -> usize {
        self.progress[self.selected].0
    }

    pub fn stop(&self) -> &Stop {
        &self.lesson().stops[self.stop_index()]
    }

    /// Whether a question is on screen and not answered yet.
    pub fn is_asking(&self) -> bool {
        self.stop().question.is_some()
            && self
                .reading
                .as_ref()
                .is_some_and(|reading| reading.answered.is_none())
    }

    pub fn open(&mut self, lesson: usize, stop: usize) {
        (self.selected, self.progress[lesson].0) = (lesson, stop);
        let stop = self.stop();
        let mut bench = Bench::new(Player::new(&stop.search, &self.waker));
        (bench.focus, bench.zoomed, bench.labels, bench.code) =
            (stop.pane, stop.zoom, stop.labels, stop.code);
        bench.player.go(stop.target.clone(), Purpose::Quiet);
        self.reading = Some(Reading {
            bench,
            cursor: 0,
            answered: None,
            home: None,
        });
        self.poll();
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        let (lesson, stop, stops) = (self.selected, self.stop_index(), self.lesson().stops.len());
        let choices = self
            .stop()
            .question
            .as_ref()
            .map_or(0, |question| question.choices.len());
        let (is_a_file, is_asking) = (self.lesson_is_a_file(), self.is_asking());
        let Some(reading) = &mut self.reading else {
            match action {
                Action::Cursor(direction) => {
                    self.selected = (lesson + self.lessons.len())
                        .wrapping_add_signed(direction.offset().0)
                        % self.lessons.len()
                }
                Action::Confirm => self.open(lesson, stop),
                Action::Pick(index) if index < self.lessons.len() => {
                    self.open(index, self.progress[index].0)
                }
                _ => {}
            }
            return Ok(());
        };

        match action {
            Action::Cursor(Direction::Down) if is_asking => {
                reading.cursor = (reading.cursor + 1) % choices
            }
            Action::Cursor(Direction::Up) if is_asking => {
                reading.cursor = (reading.cursor + choices - 1) % choices
            }
            Action::Pick(index) if is_asking && index < choices => {
                reading.answered = Some(Some(index))
            }
            Action::Confirm if is_asking => reading.answered = Some(Some(reading.cursor)),
            Action::Next if is_asking => reading.answered = Some(None),
            Action::Confirm | Action::Next if stop + 1 < stops => self.open(lesson, stop + 1),
            // A lecturer's last slide stays up, however often the clicker is pressed.
            Action::Confirm | Action::Next if is_a_file => return Err(msg!("learn.last_stop")),
            Action::Confirm | Action::Next => {
                (self.progress[lesson], self.reading) = ((0, true), None);
                self.selected = (lesson + 1).min(self.lessons.len() - 1);
            }
            Action::Previous | Action::Cursor(Direction::Up) if reading.answered.is_some() => {
                reading.answered = None
            }
            Action::Previous | Action::Cursor(Direction::Up) => {
                self.open(lesson, stop.saturating_sub(1))
            }
            Action::Cursor(Direction::Down) if stop + 1 < stops => self.open(lesson, stop + 1),
            Action::Cursor(_) => {}
            Action::Escape if reading.bench.player.is_seeking() => _ = reading.bench.act(action),
            Action::Escape if !reading.has_strayed() => self.reading = None,
            Action::Rewind | Action::Escape => reading
                .home
                .iter()
                .for_each(|home| reading.bench.player.show(home)),
            _ => _ = reading.bench.act(action),
        }
        Ok(())
    }

    fn lesson_is_a_file(&self) -> bool {
        matches!(self.lesson().origin, Origin::File(_))
    }

    pub fn poll(&mut self) {
        if let Some(reading) = &mut self.reading {
            reading.bench.poll();
            if reading.home.is_none() && !reading.bench.player.is_seeking() {
                reading.home = Some(reading.bench.player.moment().clone());
            }
        }
    }

    /// The command that opens this stop.
    pub fn command(&self) -> String {
        let name = match &self.lesson().origin {
            _ if self.reading.is_none() && !self.lesson_is_a_file() => {
                return "queens learn".to_owned();
            }
            Origin::BuiltIn(name) => (*name).to_owned(),
            Origin::File(path) => crate::text::shell_word(path),
        };
        match self.stop_index() {
            0 => format!("queens learn {name}"),
            stop => format!("queens learn {name} --stop {}", stop + 1),
        }
    }
}
