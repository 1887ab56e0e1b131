//! All six modes: five that show a search, and Learn, which shows one of those with a text.

use std::time::Duration;

use super::activities::{Active, Activities};
use super::debug::LOOK_EVERY;
use super::learn::Learn;
use super::reading::Reading;
use crate::app::action::Action;
use crate::app::bindings::{Context, FrontEnd};
use crate::app::keymap::Keymap;
use crate::app::launch::Launch;
use crate::app::playback::Player;
use crate::app::playback::pace::FRAME;
use crate::job::Runner;
use crate::lesson;
use crate::progress::Journal;
use crate::run::Run;
use crate::settings::Mode;
use crate::text::{Message, msg};

/// While background work is under way, its progress is shown every so many frames.
const FRAMES_PER_REPORT: u32 = 3;

pub struct Modes {
    /// What the user has open outside any lesson.
    pub own: Activities,
    pub journal: Journal,
    pub front_end: FrontEnd,
    pub can_suspend: bool,
    learn: Option<Learn>,
    is_learning: bool,
    runner: Runner,
}

impl Modes {
    pub fn launch(
        launch: Launch,
        run: Box<dyn Run>,
        front_end: FrontEnd,
        runner: &Runner,
    ) -> Result<Self, Message> {
        let mut own = Activities::new(launch.setup, run, launch.base, runner);
        own.open(launch.opening)?;
        own.start(launch.staging, launch.starts_playing);
        let learn = launch.course.map(|course| Learn::of(course, runner));
        Ok(Self {
            own,
            journal: Journal::default(),
            front_end,
            can_suspend: false,
            is_learning: learn.is_some(),
            learn,
            runner: runner.clone(),
        })
    }

    pub fn current(&self) -> Mode {
        if self.is_learning {
            Mode::Learn
        } else {
            self.own.current()
        }
    }

    /// Learn, if it is on screen.
    pub fn learn(&self) -> Option<&Learn> {
        self.learn.as_ref().filter(|_| self.is_learning)
    }

    pub fn reading(&self) -> Option<&Reading> {
        self.learn()?.reading.as_ref()
    }

    /// Whether the screen has the list of lessons, and no search.
    pub fn lists_lessons(&self) -> bool {
        self.is_learning && self.reading().is_none()
    }

    /// Those of the open stop, or else the user's own.
    pub fn activities(&self) -> &Activities {
        self.reading().map_or(&self.own, |stop| &stop.activities)
    }

    pub fn activities_mut(&mut self) -> &mut Activities {
        let learn = self.learn.as_mut().filter(|_| self.is_learning);
        match learn.and_then(|learn| learn.reading.as_mut()) {
            Some(reading) => &mut reading.activities,
            None => &mut self.own,
        }
    }

    /// The live run that the keys move, if the screen has one.
    pub fn player(&self) -> Option<&Player> {
        self.activities().player().filter(|_| !self.lists_lessons())
    }

    /// The uppermost first.
    pub fn contexts(&self) -> Vec<Context> {
        match self.reading() {
            Some(reading) => reading.contexts(),
            None if self.is_learning => vec![Context::Lessons],
            None => self.own.contexts(),
        }
    }

    pub fn keymap(&self) -> Keymap {
        let mut contexts = self.contexts();
        contexts.push(self.front_end.context());
        contexts.extend(self.can_suspend.then_some(Context::JobControl));
        Keymap::new(&contexts)
    }

    pub fn enter(&mut self, mode: Mode) -> Result<(), Message> {
        self.activities_mut().pause();
        // A digit that was meant for a question leads here too.
        let leaves_lesson = self.reading().is_some() && mode != Mode::Learn;
        self.is_learning = mode == Mode::Learn;
        if self.is_learning && self.learn.is_none() {
            self.learn = Some(Learn::new(lesson::built_in(), &self.runner));
        }
        self.own.enter(mode)?;
        if leaves_lesson {
            return Err(msg!(notice.left_lesson));
        }
        Ok(())
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        let is_about_the_program = matches!(action, Action::FirstOnly | Action::Numbering);
        let is_for_learn = self.is_learning && !(self.lists_lessons() && is_about_the_program);
        match &mut self.learn {
            Some(learn) if is_for_learn => learn.act(action, &mut self.journal),
            _ => self.own.act(action, &mut self.journal),
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.own.poll();
        if let Some(learn) = &mut self.learn {
            learn.poll();
        }
        self.activities_mut().tick(elapsed);
    }

    /// Whether background work for the screen is under way.
    pub fn is_busy(&self) -> bool {
        !self.lists_lessons() && self.activities().is_busy()
    }

    /// How long the clock may sleep; `None` for as long as nothing is typed.
    pub fn next_tick(&self) -> Option<Duration> {
        let next_stop = self.player().and_then(Player::next_tick);
        let next_report = self.is_busy().then_some(FRAMES_PER_REPORT * FRAME);
        let is_debugging = matches!(self.activities().active(), Active::Debug(_));
        let next_look = is_debugging.then_some(LOOK_EVERY);
        [next_stop, next_report, next_look]
            .into_iter()
            .flatten()
            .min()
    }
}
