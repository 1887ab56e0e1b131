//! Learn: a list of lessons, and the way through one of them.

use super::reading::Reading;
use crate::app::action::{Action, Direction};
use crate::app::launch::Course;
use crate::app::playback::Player;
use crate::job::Runner;
use crate::lesson::Lesson;
use crate::progress::{Deed, Journal, Progress};
use crate::text::{Message, msg};

pub struct Learn {
    pub lessons: Vec<Lesson>,
    pub selected: usize,
    /// The index of the open stop.
    pub stop: usize,
    pub reading: Option<Reading>,
    /// Whether the stops that come now are only those whose questions were missed.
    pub is_revisiting: bool,
    runner: Runner,
}

/// How far a learner is with a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The index of the stop that it was left at.
    At(usize),
    /// It has been read, and this many questions are still to be answered rightly.
    Missed(usize),
    Done,
}

impl Standing {
    pub fn of(lesson: &Lesson, progress: &Progress) -> Self {
        let record = progress.lesson(&lesson.name());
        match (record.is_read, missed(lesson, progress).len()) {
            (true, 0) => Standing::Done,
            (true, count) => Standing::Missed(count),
            // A lesson file may have been shortened since.
            (false, _) => Standing::At(record.stop.min(lesson.stops.len() - 1)),
        }
    }
}

/// The indices of the stops whose questions have never been answered rightly.
fn missed(lesson: &Lesson, progress: &Progress) -> Vec<usize> {
    let right = progress.lesson(&lesson.name()).right;
    let has_question = |index: &usize| lesson.stops[*index].question.is_some();
    let questions = (0..lesson.stops.len()).filter(has_question);
    questions.filter(|index| !right.contains(index)).collect()
}

impl Learn {
    pub fn new(lessons: Vec<Lesson>, runner: &Runner) -> Self {
        Self {
            lessons,
            selected: 0,
            stop: 0,
            reading: None,
            is_revisiting: false,
            runner: runner.clone(),
        }
    }

    pub fn of(course: Course, runner: &Runner) -> Self {
        let mut learn = Self::new(course.lessons, runner);
        if let Some((lesson, stop)) = course.at {
            learn.selected = lesson;
            learn.show(stop);
        }
        learn
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lessons[self.selected]
    }

    fn show(&mut self, stop: usize) {
        self.stop = stop;
        self.reading = Some(Reading::new(&self.lesson().stops[stop], &self.runner));
    }

    fn go_to(&mut self, stop: usize, journal: &mut Journal) {
        self.is_revisiting = false;
        self.show(stop);
        let lesson = self.lesson().name();
        journal.record(Deed::Reached { lesson, stop });
    }

    pub fn act(&mut self, action: Action, journal: &mut Journal) -> Result<(), Message> {
        let Some(reading) = &mut self.reading else {
            self.act_in_list(action, journal);
            return Ok(());
        };
        let is_seeking = reading.activities.player().is_some_and(Player::is_seeking);
        match action {
            Action::GoOn | Action::NextStop => return self.go_on(action, journal),
            Action::PreviousStop if reading.reply.is_some() => reading.reply = None,
            Action::PreviousStop => self.go_to(self.stop.saturating_sub(1), journal),
            Action::BackToStop => reading.go_home(),
            Action::Escape if !is_seeking && reading.has_strayed() => reading.go_home(),
            Action::Escape if !is_seeking => self.reading = None,
            _ => {
                if reading.act(action, journal)? {
                    let (lesson, stop) = (self.lesson().name(), self.stop);
                    journal.record(Deed::AnsweredRightly { lesson, stop });
                }
            }
        }
        Ok(())
    }

    fn act_in_list(&mut self, action: Action, journal: &mut Journal) {
        let count = self.lessons.len();
        match action {
            Action::Cursor(Direction::Up) => self.selected = (self.selected + count - 1) % count,
            Action::Cursor(Direction::Down) => self.selected = (self.selected + 1) % count,
            Action::Confirm => self.open(journal),
            Action::Pick(index) if index < count => {
                self.selected = index;
                self.open(journal);
            }
            _ => {}
        }
    }

    fn open(&mut self, journal: &mut Journal) {
        match Standing::of(self.lesson(), &journal.progress) {
            Standing::At(stop) => self.go_to(stop, journal),
            Standing::Done => self.go_to(0, journal),
            Standing::Missed(_) => self.revisit_from(0, &journal.progress),
        }
    }

    fn go_on(&mut self, action: Action, journal: &mut Journal) -> Result<(), Message> {
        let next = self.stop + 1;
        if self.is_revisiting {
            self.revisit_from(next, &journal.progress);
            return Ok(());
        }
        if next < self.lesson().stops.len() {
            self.go_to(next, journal);
            return Ok(());
        }
        let lesson = self.lesson().name();
        journal.record(Deed::Finished { lesson });
        // A lecturer's last slide stays up, however often the clicker is pressed.
        let has_more = !missed(self.lesson(), &journal.progress).is_empty();
        if self.lesson().is_a_file() && !(action == Action::GoOn && has_more) {
            return Err(msg!(learn.last_stop));
        }
        self.revisit_from(0, &journal.progress);
        Ok(())
    }

    /// Asks the first missed question from this stop on, or else goes back to the list.
    fn revisit_from(&mut self, first: usize, progress: &Progress) {
        let missed = missed(self.lesson(), progress);
        let next = missed.iter().find(|&&stop| stop >= first);
        self.is_revisiting = next.is_some();
        if let Some(&stop) = next {
            return self.show(stop);
        }
        self.reading = None;
        if missed.is_empty() {
            self.selected = (self.selected + 1).min(self.lessons.len() - 1);
        }
    }

    pub fn poll(&mut self) {
        if let Some(reading) = &mut self.reading {
            reading.poll();
        }
    }
}
