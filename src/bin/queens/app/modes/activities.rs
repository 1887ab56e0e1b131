//! The five modes that show a search, each with its own place, and what passes between them.

use std::time::Duration;

use strum::EnumCount;

use super::compare::Compare;
use super::debug::Debug;
use super::gallery::Gallery;
use super::predict::Predict;
use super::try_it::Try;
use super::watch::Watch;
use crate::app::action::Action;
use crate::app::bindings::Context;
use crate::app::launch::{Opening, usual_pair};
use crate::app::needs::Needs;
use crate::app::playback::{Player, Purpose, Stage, Staging};
use crate::geometry::Base;
use crate::job::Runner;
use crate::program::Program;
use crate::progress::Journal;
use crate::run::{Language, Run, Setup, Target};
use crate::settings::{self, Labels, Mode};
use crate::solutions::Arrangement;
use crate::text::{Message, msg};

/// A mode other than Watch starts when it is first entered, from what Watch then shows.
pub struct Activities {
    current: Mode,
    pub base: Base,
    /// The language that a lesson asks for, in place of the user's.
    pub code: Option<Language>,
    pub watch: Watch,
    debug: Option<Debug>,
    /// Whether that stands in Watch's place. It gives way to a search that is handed over.
    shows_debug: bool,
    pub predict: Option<Predict>,
    pub try_it: Option<Try>,
    pub gallery: Option<Gallery>,
    pub compare: Option<Compare>,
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
    Debug(&'a Debug),
    Predict(&'a Predict),
    Try(&'a Try),
    Gallery(&'a Gallery),
    Compare(&'a Compare),
}

impl Activities {
    /// Watch alone. `run` is the setup's, at any moment.
    pub fn new(setup: Setup, run: Box<dyn Run>, base: Base, runner: &Runner) -> Self {
        Self {
            current: Mode::Watch,
            base,
            code: None,
            watch: Watch::new(setup, run, runner),
            debug: None,
            shows_debug: false,
            predict: None,
            try_it: None,
            gallery: None,
            compare: None,
            last_seen: Default::default(),
            runner: runner.clone(),
        }
    }

    /// The mode on screen takes as much of the staging as it has keys for, and Watch all of it.
    pub fn start(&mut self, staging: Staging, plays: bool) {
        match self.active_debug() {
            Some(debug) => debug.stage.set_staging(staging),
            None => self.watch.stage.set_staging(staging),
        }
        self.set_labels(staging.labels);
        if let Some(player) = self.player_mut() {
            player.pace = staging.pace;
        }
        // Predict waits for its answer.
        if plays
            && self.current != Mode::Predict
            && let Some(player) = self.player_mut()
        {
            player.play(None);
        }
    }

    /// Of the mode on screen. Try and Gallery hand over to Watch, so they have its pace.
    pub fn staging(&self) -> Staging {
        let pace = self.player().unwrap_or(&self.watch.stage.player).pace;
        let plain = Staging {
            pace,
            ..Staging::default()
        };
        match (self.active(), self.stage()) {
            (_, Some(stage)) => stage.staging(),
            (Active::Try(try_it), _) => Staging {
                labels: try_it.labels,
                ..plain
            },
            _ => plain,
        }
    }

    pub fn pause(&mut self) {
        if let Some(player) = self.player_mut() {
            player.pause();
        }
    }

    pub fn set_labels(&mut self, labels: Labels) {
        if let Some(try_it) = &mut self.try_it {
            try_it.labels = labels;
        }
        if let Some(stage) = self.stage_mut() {
            stage.labels = labels;
        }
    }

    /// The search on screen, or the one that Try would hand over to.
    pub fn setup(&self) -> &Setup {
        match self.active() {
            Active::Watch(_) | Active::Debug(_) | Active::Try(_) => self.watch.setup(),
            Active::Predict(mode) => mode.setup(),
            Active::Gallery(mode) => &mode.setup,
            Active::Compare(mode) => &mode.leader().setup,
        }
    }

    /// The size of the board on screen.
    pub fn n(&self) -> usize {
        match self.active() {
            Active::Try(mode) => mode.board.n,
            Active::Debug(mode) => mode.stage.run().profile().n(),
            _ => self.setup().n(),
        }
    }

    /// The number of the first row on screen. A learner's program has its own.
    pub fn shown_base(&self) -> Base {
        match self.active() {
            Active::Debug(mode) => mode.base(),
            _ => self.base,
        }
    }

    /// Watch has another name while a learner's program stands in its place.
    pub fn title_of(&self, mode: Mode) -> Message {
        match mode {
            Mode::Watch if self.shows_debug => msg!(debugged.title),
            _ => mode.title(),
        }
    }

    pub fn open(&mut self, opening: Opening) -> Result<(), Message> {
        let mode = opening.mode();
        match opening {
            Opening::Watch | Opening::Predict => return self.enter(mode),
            Opening::Gallery(exhibit) => {
                self.enter(mode)?;
                let gallery = self.gallery.as_mut();
                return gallery.map_or(Ok(()), |gallery| gallery.show(exhibit));
            }
            Opening::Debug(debugging) => {
                self.debug = Some(Debug::new(*debugging, &self.runner));
                self.shows_debug = true;
            }
            Opening::Try(board) => self.try_it = Some(Try::new(board, &self.runner)),
            Opening::Compare {
                programs,
                keeps_place,
                page,
            } => {
                let mut compare = Compare::new(self.watch.setup(), programs, &self.runner)?;
                compare.keep_place(keeps_place);
                compare.turn_to(page);
                compare.start_from(self.watch.stage.run());
                self.compare = Some(compare);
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
            Mode::Watch if self.shows_debug => self.debug.as_ref().map(Active::Debug),
            Mode::Watch | Mode::Learn => None,
            Mode::Predict => self.predict.as_ref().map(Active::Predict),
            Mode::Try => self.try_it.as_ref().map(Active::Try),
            Mode::Gallery => self.gallery.as_ref().map(Active::Gallery),
            Mode::Compare => self.compare.as_ref().map(Active::Compare),
        };
        active.unwrap_or(Active::Watch(&self.watch))
    }

    fn active_debug(&mut self) -> Option<&mut Debug> {
        let is_active = self.current == Mode::Watch && self.shows_debug;
        self.debug.as_mut().filter(|_| is_active)
    }

    fn watched(&self) -> Watched {
        Watched {
            setup: self.watch.setup().clone(),
            step: self.watch.stage.run().steps(),
        }
    }

    /// A mode keeps its place, unless the user has since taken Watch somewhere that it is about.
    pub fn enter(&mut self, mode: Mode) -> Result<(), Message> {
        self.pause();
        let now = self.watched();
        let seen = self.last_seen[mode as usize].replace(now.clone());
        let seen_puzzle = seen.as_ref().map(|seen| seen.setup.puzzle());
        let is_another_board = seen_puzzle != Some(now.setup.puzzle());
        let seen_ending = seen.as_ref().map(|seen| seen.setup.stops_at_first());
        let has_another_ending = seen_ending != Some(now.setup.stops_at_first());
        let program = now.setup.program();
        let seen_program = seen.as_ref().map(|seen| seen.setup.program());
        let has_another_order = seen_program.is_none_or(|seen| !seen.shares_tree_with(program));
        // Compare opens with a program that keeps domains, if that is new on the screen.
        let brings_domains = program.keeps_domains() && seen_program != Some(program);
        let run = self.watch.stage.run();
        let runner = &self.runner;
        match mode {
            Mode::Predict if seen.as_ref() != Some(&now) => {
                self.predict = Some(Predict::new(now.setup, run.fork(), runner));
            }
            Mode::Try if is_another_board && self.try_it.as_ref().is_none_or(Try::is_untouched) => {
                self.try_it = Some(Try::new(Arrangement::of(now.setup.puzzle()), runner));
            }
            Mode::Gallery if is_another_board || has_another_ending || has_another_order => {
                // A faulty program's numbers are not those of the solutions.
                let number = match now.setup.bug() {
                    None => run.counters().solutions,
                    Some(_) => 1,
                };
                let lister = Some(program).filter(|program| program.reorders());
                let setup = now.setup.with_program(lister.unwrap_or_default())?;
                self.gallery = Some(Gallery::new(setup, number, runner));
            }
            Mode::Compare if is_another_board || has_another_ending || brings_domains => {
                let is_plain = now.setup.puzzle().is_plain();
                let programs = match &self.compare {
                    _ if brings_domains => usual_pair(&now.setup),
                    Some(earlier) if is_plain || earlier.takes_puzzles() => earlier.programs(),
                    _ if is_plain => Program::CONTRASTED,
                    _ => usual_pair(&now.setup),
                };
                let compare = Compare::new(&now.setup, programs, runner)?;
                self.compare = Some(compare);
            }
            Mode::Watch => self.shows_debug = self.debug.is_some(),
            Mode::Learn => return Ok(()),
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
        self.shows_debug = false;
        &mut self.watch.stage.player
    }

    pub fn act(&mut self, action: Action, journal: &mut Journal) -> Result<(), Message> {
        if let Some(debug) = self.active_debug() {
            return debug.act(action);
        }
        match (self.active(), action) {
            (_, Action::Numbering) => {
                self.base = settings::next(self.base);
                return Err(msg!(notice.base, first = self.base.number(0)));
            }
            (_, Action::FirstOnly) => return self.change_ending(journal),
            // Digits answer there, so this is the way out.
            (Active::Predict(predict), Action::Escape) if predict.asked().is_some() => {
                return self.enter(Mode::Watch);
            }
            (Active::Try(try_it), Action::HandOver) => {
                let puzzle = try_it.puzzle(self.base)?;
                let setup = self.watch.setup_for(puzzle, self.watch.setup().axis())?;
                self.hand_over(setup).play(None);
                return Ok(());
            }
            (Active::Gallery(gallery), Action::Confirm) => {
                if let Some(queens) = gallery.chosen() {
                    let puzzle = gallery.setup.puzzle().clone();
                    let setup = self.watch.setup_for(puzzle, gallery.setup.axis())?;
                    let is_first = gallery.setup.stops_at_first() && gallery.opened.is_none();
                    let queens = setup.axis().squares(&queens);
                    let player = self.hand_over(setup.with_first(is_first));
                    let path = player.run().path_to(&queens);
                    player.go(Target::Call(path), Purpose::StepAfter);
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
        self.pass_on(action, journal)
    }

    /// Try has no search of its own, so there it is that of Watch, which it hands over to.
    fn change_ending(&mut self, journal: &mut Journal) -> Result<(), Message> {
        match self.current {
            Mode::Try => self.watch.act(Action::FirstOnly)?,
            _ => self.pass_on(Action::FirstOnly, journal)?,
        }
        if self.setup().stops_at_first() {
            Err(msg!(notice.first_solution))
        } else {
            Err(msg!(notice.all_solutions))
        }
    }

    fn pass_on(&mut self, action: Action, journal: &mut Journal) -> Result<(), Message> {
        let base = self.base;
        let outcome = match self.current {
            Mode::Watch | Mode::Learn => Some(self.watch.act(action)),
            Mode::Predict => self
                .predict
                .as_mut()
                .map(|mode| mode.act(action, base, journal)),
            Mode::Try => self.try_it.as_mut().map(|mode| mode.act(action)),
            Mode::Gallery => self.gallery.as_mut().map(|mode| mode.act(action)),
            Mode::Compare => self.compare.as_mut().map(|mode| mode.act(action)),
        };
        outcome.unwrap_or(Ok(()))
    }

    /// The uppermost first.
    pub fn contexts(&self) -> Vec<Context> {
        match (self.active(), self.context()) {
            (Active::Debug(_), Context::Tree) => vec![Context::Tree, Context::Debugging],
            (Active::Debug(_), context) => vec![Context::Debugging, context],
            (_, context) => vec![context],
        }
    }

    pub fn context(&self) -> Context {
        match self.active() {
            _ if self.walks_tree() => Context::Tree,
            Active::Watch(_) | Active::Debug(_) => Context::Watch,
            Active::Predict(mode) if mode.asked().is_some() => Context::Asking,
            Active::Predict(mode) if mode.question.is_none() => Context::RoundOver,
            Active::Predict(_) => Context::Answered,
            Active::Try(_) => Context::Try,
            Active::Gallery(_) => Context::Gallery,
            Active::Compare(_) => Context::Compare,
        }
    }

    fn walks_tree(&self) -> bool {
        self.current == Mode::Watch && self.stage().is_some_and(Stage::walks_tree)
    }

    pub fn stage(&self) -> Option<&Stage> {
        match self.active() {
            Active::Watch(mode) => Some(&mode.stage),
            Active::Debug(mode) => Some(&mode.stage),
            Active::Predict(mode) => Some(&mode.stage),
            Active::Try(_) | Active::Gallery(_) | Active::Compare(_) => None,
        }
    }

    pub fn stage_mut(&mut self) -> Option<&mut Stage> {
        match self.current {
            Mode::Watch if self.shows_debug => self.debug.as_mut().map(|mode| &mut mode.stage),
            Mode::Watch | Mode::Learn => Some(&mut self.watch.stage),
            Mode::Predict => self.predict.as_mut().map(|mode| &mut mode.stage),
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
        if let Some(player) = self.player_mut() {
            player.tick(elapsed);
        }
        if let Some(compare) = &mut self.compare {
            compare.follow();
        }
        if let Some(debug) = self.active_debug() {
            debug.tick(elapsed);
        }
    }

    pub fn poll(&mut self) {
        self.watch.stage.poll();
        if let Some(debug) = &mut self.debug {
            debug.poll();
        }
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
    }

    pub fn provide(&mut self, needs: Needs) {
        if let (Some(gallery), Some(grid)) = (&mut self.gallery, needs.gallery) {
            gallery.fit(grid);
        }
        if let Some(stage) = self.stage_mut() {
            stage.measure(needs.call_sizes);
            if needs.sketch {
                stage.request_sketch();
            }
        }
    }

    /// Whether background work for the screen is under way.
    pub fn is_busy(&self) -> bool {
        match self.active() {
            Active::Debug(mode) => mode.is_busy(),
            Active::Try(mode) => mode.is_busy(),
            Active::Gallery(mode) => mode.is_busy(),
            Active::Compare(mode) => mode.is_busy(),
            _ => self.stage().is_some_and(Stage::is_busy),
        }
    }
}
