//! A lesson's open stop: the mode that it shows, and its question.

use super::activities::Activities;
use super::reply::Reply;
use crate::app::action::{Action, Direction};
use crate::app::bindings::Context;
use crate::app::launch::Opening;
use crate::app::playback::Purpose;
use crate::job::Runner;
use crate::lesson::{Quiz, Stop};
use crate::progress::Journal;
use crate::run::Run;
use crate::settings::{Mode, Part};
use crate::text::Message;

pub struct Reading {
    pub stop: Stop,
    pub activities: Activities,
    /// The choice under the cursor.
    pub cursor: usize,
    pub reply: Option<Reply>,
    /// Once the answer has been on screen, choosing it proves nothing.
    has_shown_answer: bool,
    /// The stop's own moment, once the seek has reached it.
    home: Option<Box<dyn Run>>,
    /// The step that the stop's mode opened at.
    home_step: Option<u128>,
    runner: Runner,
}

impl Reading {
    pub fn new(stop: &Stop, runner: &Runner) -> Self {
        let mut activities = staged(stop, stop.setup.start(), runner);
        let player = &mut activities.watch.stage.player;
        player.go(stop.target.clone(), Purpose::Quiet);
        let mut reading = Self {
            stop: stop.clone(),
            activities,
            cursor: 0,
            reply: None,
            has_shown_answer: false,
            home: None,
            home_step: None,
            runner: runner.clone(),
        };
        reading.poll();
        reading
    }

    pub fn poll(&mut self) {
        self.activities.poll();
        let player = &self.activities.watch.stage.player;
        if self.home.is_none() && !player.is_seeking() {
            self.home = Some(player.run().fork());
            self.open_mode();
        }
        if self.home_step.is_none() {
            let player = self.activities.player();
            let settled = player.filter(|player| !player.is_seeking());
            self.home_step = settled.map(|player| player.run().steps());
        }
    }

    fn open_mode(&mut self) {
        let stop = &self.stop;
        let opening = Opening::of(stop.mode, &stop.setup, stop.versus, stop.same_place);
        // The file has been checked, so its mode takes its search.
        _ = self.activities.open(opening);
        self.activities.set_labels(stop.labels);
    }

    pub fn go_home(&mut self) {
        if let Some(home) = &self.home {
            self.activities = staged(&self.stop, home.fork(), &self.runner);
            self.open_mode();
        }
    }

    /// Whether the screen is no longer what the stop's text is about.
    pub fn has_strayed(&self) -> bool {
        let Self {
            stop, activities, ..
        } = self;
        let Some(home_step) = self.home.as_ref().map(|_| self.home_step) else {
            return false;
        };
        let shown = activities.setup();
        let is_same_board = activities.n() == stop.setup.n() && activities.base == stop.base;
        let is_same_step = activities.player().map(|player| player.run().steps()) == home_step;
        let is_same_search = match stop.mode {
            Mode::Watch => *shown == stop.setup && is_same_step,
            Mode::Compare => is_same_step || home_step.is_none(),
            // In the other modes, moving on is the task.
            _ => true,
        };
        let has_same_ending = shown.stops_at_first() == stop.setup.stops_at_first();
        activities.current() != stop.mode || !(is_same_board && is_same_search && has_same_ending)
    }

    /// The question, for as long as it is open.
    pub fn asked(&self) -> Option<&Quiz> {
        self.stop.question.as_ref().filter(|_| self.reply.is_none())
    }

    /// Whether to leave out what would give away the next steps.
    pub fn conceals(&self) -> bool {
        self.stop.hidden.contains(&Part::Answers) || (self.asked().is_some() && !self.has_strayed())
    }

    /// What the stop hides, and while its question is open the answers.
    pub fn hidden(&self) -> Vec<Part> {
        let mut hidden = self.stop.hidden.clone();
        hidden.extend(self.conceals().then_some(Part::Answers));
        hidden
    }

    /// The uppermost first.
    pub fn contexts(&self) -> Vec<Context> {
        let beneath = self.activities.context();
        if self.asked().is_some() {
            vec![Context::Quiz, Context::Lesson, beneath]
        } else if self.activities.current() == Mode::Predict {
            vec![Context::Lesson, beneath]
        } else {
            vec![Context::Reading, Context::Lesson, beneath]
        }
    }

    /// Whether the question has just been answered rightly, without help.
    pub fn act(&mut self, action: Action, journal: &mut Journal) -> Result<bool, Message> {
        let Some(question) = self.asked() else {
            return self.activities.act(action, journal).map(|()| false);
        };
        let (count, answer) = (question.choices.len(), question.answer);
        match action {
            Action::Cursor(Direction::Down) => self.cursor = (self.cursor + 1) % count,
            Action::Cursor(Direction::Up) => self.cursor = (self.cursor + count - 1) % count,
            Action::Confirm => self.reply = Some(Reply::Chosen(self.cursor)),
            Action::Choose(index) if index < count => self.reply = Some(Reply::Chosen(index)),
            Action::Digit(digit) => self.reply = Reply::of_digit(digit, count),
            Action::Next => self.reply = Some(Reply::Revealed),
            _ => self.activities.act(action, journal)?,
        }
        let is_earned = self.reply == Some(Reply::Chosen(answer)) && !self.has_shown_answer;
        self.has_shown_answer |= self.reply.is_some();
        Ok(is_earned)
    }
}

/// Watch with the stop's search and panes.
fn staged(stop: &Stop, run: Box<dyn Run>, runner: &Runner) -> Activities {
    let mut activities = Activities::new(stop.setup.clone(), run, stop.base, runner);
    activities.code = stop.code;
    let stage = &mut activities.watch.stage;
    stage.focus = stop.pane;
    stage.is_zoomed = stop.zoom;
    stage.labels = stop.labels;
    stage.can_walk = false;
    activities
}
