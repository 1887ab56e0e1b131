//! The six modes, each with its own place, and what passes between them.

use std::time::Duration;

use strum::EnumCount;

use super::compare::Compare;
use super::gallery::Gallery;
use super::learn::Learn;
use super::predict::Predict;
use super::try_it::Try;
use super::watch::Watch;
use crate::app::action::{Action, Mode};
use crate::app::bindings::Context;
use crate::app::launch::{Launch, Opening};
use crate::app::needs::Needs;
use crate::app::playback::pace::FRAME;
use crate::app::playback::{Player, Purpose, Stage};
use crate::job::Runner;
use crate::lesson;
use crate::program::Program;
use crate::run::{Run, Setup, Target};
use crate::solutions::Arrangement;
use crate::text::Message;

/// While background work is under way, its progress is shown every so many frames.
const FRAMES_PER_REPORT: u32 = 3;

/// A mode other than Watch starts when it is first entered, from what Watch then shows.
pub struct Modes {
    current: Mode,
    pub watch: Watch,
    pub predict: Option<Predict>,
    pub try_it: Option<Try>,
    pub gallery: Option<Gallery>,
    pub compare: Option<Compare>,
    pub learn: Option<Learn>,
    /// By mode, what Watch showed when that mode was last entered.
    last_seen: [Option<Watched>; Mode::COUNT],
    runner: Runner,
}

#[derive(Clone, PartialEq)]
struct Watched {
    setup: Setup,
    step: u128,
}

/// The mode on screen.
#[derive(Clone, Copy)]
pub enum Active<'a> {
    Watch(&'a Watch),
    Predict(&'a Predict),
    Try(&'a Try),
    Gallery(&'a Gallery),
    Compare(&'a Compare),
    Learn(&'a Learn),
}

impl Modes {
    pub fn launch(launch: Launch, run: Box<dyn Run>, runner: &Runner) -> Result<Self, Message> {
        let mut modes = Self {
            current: Mode::Watch,
            watch: Watch::new(launch.setup, run, runner),
            predict: None,
            try_it: None,
            gallery: None,
            compare: None,
            learn: None,
            last_seen: Default::default(),
            runner: runner.clone(),
        };
        modes.open(launch.opening)?;
        if let Some(speed) = launch.speed {
            modes.watch.stage.player.pace.set_speed(speed);
            if let Some(player) = modes.player_mut() {
                player.pace.set_speed(speed);
            }
        }
        // Predict waits for its answer.
        if launch.starts_playing
            && modes.current != Mode::Predict
            && let Some(player) = modes.player_mut()
        {
            player.play(None);
        }
        Ok(modes)
    }

    fn open(&mut self, opening: Opening) -> Result<(), Message> {
        let mode = opening.mode();
        match opening {
            Opening::Watch | Opening::Predict | Opening::Gallery => return self.enter(mode),
            Opening::Try(board) => self.try_it = Some(Try::new(board, &self.runner)),
            Opening::Compare {
                programs,
                keeps_place,
            } => {
                let mut compare = Compare::new(self.watch.setup(), programs, &self.runner)?;
                compare.keeps_place |= keeps_place;
                compare.go_to(self.watch.stage.run().spot());
                self.compare = Some(compare);
            }
            Opening::Learn { lessons, at } => {
                let mut learn = Learn::new(lessons, &self.runner);
                if let Some((lesson, stop)) = at {
                    learn.open(lesson, stop);
                }
                self.learn = Some(learn);
            }
        }
        self.last_seen[mode as usize] = Some(self.watched());
        self.current = mode;
        Ok(())
    }

    pub fn current(&self) -> Mode {
        self.current
    }

    pub fn active(&self) -> Active<'_> {
        let active = match self.current {
            Mode::Watch => None,
            Mode::Predict => self.predict.as_ref().map(Active::Predict),
            Mode::Try => self.try_it.as_ref().map(Active::Try),
            Mode::Gallery => self.gallery.as_ref().map(Active::Gallery),
            Mode::Compare => self.compare.as_ref().map(Active::Compare),
            Mode::Learn => self.learn.as_ref().map(Active::Learn),
        };
        active.unwrap_or(Active::Watch(&self.watch))
    }

    fn watched(&self) -> Watched {
        Watched {
            setup: self.watch.setup().clone(),
            step: self.watch.stage.run().steps(),
        }
    }

    /// A mode keeps its place, unless the user has since taken Watch somewhere that it is about.
    pub fn enter(&mut self, mode: Mode) -> Result<(), Message> {
        if let Some(player) = self.player_mut() {
            player.pause();
        }
        let now = self.watched();
        let seen = self.last_seen[mode as usize].replace(now.clone());
        let seen_puzzle = seen.as_ref().map(|seen| seen.setup.puzzle());
        let is_another_board = seen_puzzle != Some(now.setup.puzzle());
        let is_another_size = seen_puzzle.is_none_or(|puzzle| puzzle.n() != now.setup.n());
        let run = self.watch.stage.run();
        let runner = &self.runner;
        match mode {
            Mode::Predict if seen.as_ref() != Some(&now) => {
                let earlier = self.predict.take();
                let scores = earlier.map(|predict| predict.scores).unwrap_or_default();
                self.predict = Some(Predict::new(now.setup, run.fork(), scores, runner));
            }
            Mode::Try if is_another_board && self.try_it.as_ref().is_none_or(Try::is_untouched) => {
                self.try_it = Some(Try::new(Arrangement::of(now.setup.puzzle()), runner));
            }
            Mode::Gallery if is_another_board => {
                // A faulty program's numbers are not those of the solutions.
                let number = match now.setup.bug() {
                    None => run.counters().solutions,
                    Some(_) => 1,
                };
                let setup = Setup::new(now.setup.puzzle().clone(), None, now.setup.axis(), None)?;
                self.gallery = Some(Gallery::new(setup, number, runner));
            }
            Mode::Compare if is_another_size => {
                let earlier = self.compare.as_ref();
                let programs = earlier.map_or(Program::CONTRASTED, Compare::programs);
                let compare = Compare::new(&now.setup, programs, runner)?;
                self.compare = Some(compare);
            }
            Mode::Learn if self.learn.is_none() => {
                self.learn = Some(Learn::new(lesson::built_in(), runner));
            }
            _ => {}
        }
        self.current = mode;
        Ok(())
    }

    /// Shows Watch at the start of this search. The mode that hands it over keeps its place.
    fn hand_over(&mut self, setup: Setup) -> &mut Player {
        if setup != *self.watch.setup() {
            self.watch.open(setup);
        }
        self.watch.stage.is_zoomed = false;
        self.watch.stage.player.rewind();
        self.last_seen[self.current as usize] = Some(self.watched());
        self.current = Mode::Watch;
        &mut self.watch.stage.player
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        match (self.active(), action) {
            (Active::Try(try_it), Action::HandOver) => {
                let puzzle = try_it.puzzle()?;
                let setup = self.watch.setup_for(puzzle, self.watch.setup().axis())?;
                self.hand_over(setup).play(None);
                return Ok(());
            }
            (Active::Gallery(gallery), Action::Confirm) => {
                if let Some(queens) = gallery.chosen() {
                    let puzzle = gallery.setup.puzzle().clone();
                    let setup = self.watch.setup_for(puzzle, gallery.setup.axis())?;
                    let player = self.hand_over(setup);
                    player.go(Target::Call(queens), Purpose::StepAfter);
                }
                return Ok(());
            }
            // Where Watch has no place to lose, it takes the size along if it can.
            (Active::Try(try_it), Action::Smaller | Action::Larger)
                if self.watch.is_unstarted(try_it.board.n) =>
            {
                _ = self.watch.act(action);
            }
            _ => {}
        }
        let outcome = match self.current {
            Mode::Watch => Some(self.watch.act(action)),
            Mode::Predict => self.predict.as_mut().map(|mode| mode.act(action)),
            Mode::Try => self.try_it.as_mut().map(|mode| mode.act(action)),
            Mode::Gallery => self.gallery.as_mut().map(|mode| mode.act(action)),
            Mode::Compare => self.compare.as_mut().map(|mode| mode.act(action)),
            Mode::Learn => self.learn.as_mut().map(|mode| mode.act(action)),
        };
        outcome.unwrap_or(Ok(()))
    }

    pub fn context(&self) -> Context {
        match self.active() {
            Active::Watch(mode) if mode.stage.walks_tree() => Context::Tree,
            Active::Watch(_) => Context::Watch,
            Active::Predict(mode) if mode.asked().is_some() => Context::Asking,
            Active::Predict(_) => Context::Answered,
            Active::Try(_) => Context::Try,
            Active::Gallery(_) => Context::Gallery,
            Active::Compare(_) => Context::Compare,
            Active::Learn(mode) if mode.reading.is_some() => Context::Lesson,
            Active::Learn(_) => Context::Lessons,
        }
    }

    pub fn stage(&self) -> Option<&Stage> {
        match self.active() {
            Active::Watch(mode) => Some(&mode.stage),
            Active::Predict(mode) => Some(&mode.stage),
            Active::Learn(mode) => mode.reading.as_ref().map(|reading| &reading.stage),
            Active::Try(_) | Active::Gallery(_) | Active::Compare(_) => None,
        }
    }

    pub fn stage_mut(&mut self) -> Option<&mut Stage> {
        match self.current {
            Mode::Watch => Some(&mut self.watch.stage),
            Mode::Predict => self.predict.as_mut().map(|mode| &mut mode.stage),
            Mode::Learn => self.learn.as_mut().and_then(Learn::stage_mut),
            Mode::Try | Mode::Gallery | Mode::Compare => None,
        }
    }

    /// The live run that the keys move, if the mode has one.
    pub fn player(&self) -> Option<&Player> {
        match self.active() {
            Active::Compare(mode) => Some(&mode.leader().player),
            _ => self.stage().map(|stage| &stage.player),
        }
    }

    pub fn player_mut(&mut self) -> Option<&mut Player> {
        match self.current {
            Mode::Compare => self.compare.as_mut().map(Compare::leading_player),
            _ => self.stage_mut().map(|stage| &mut stage.player),
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.poll();
        if let Some(player) = self.player_mut() {
            player.tick(elapsed);
        }
        if let Some(compare) = &mut self.compare {
            compare.follow();
        }
    }

    fn poll(&mut self) {
        self.watch.stage.poll();
        if let Some(predict) = &mut self.predict {
            predict.stage.poll();
        }
        if let Some(try_it) = &mut self.try_it {
            try_it.poll();
        }
        if let Some(gallery) = &mut self.gallery {
            gallery.poll();
        }
        if let Some(compare) = &mut self.compare {
            compare.poll();
        }
        if let Some(learn) = &mut self.learn {
            learn.poll();
        }
    }

    pub fn provide(&mut self, needs: Needs) {
        if let (Some(gallery), Some(grid)) = (&mut self.gallery, needs.gallery) {
            gallery.fit(grid);
        }
        if let Some(stage) = self.stage_mut() {
            stage.measure(needs.call_sizes);
        }
    }

    /// Whether background work for the screen is under way.
    pub fn is_busy(&self) -> bool {
        match self.active() {
            Active::Try(mode) => mode.is_busy(),
            Active::Gallery(mode) => mode.is_busy(),
            Active::Compare(mode) => mode.is_busy(),
            _ => self.stage().is_some_and(Stage::is_busy),
        }
    }

    /// How long the clock may sleep; `None` for as long as nothing is typed.
    pub fn next_tick(&self) -> Option<Duration> {
        let next_stop = self.player().and_then(Player::next_tick);
        let next_report = self.is_busy().then_some(FRAMES_PER_REPORT * FRAME);
        [next_stop, next_report].into_iter().flatten().min()
    }
}
