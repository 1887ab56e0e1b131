//! The six modes, each with its own place, and what passes between them.

use std::time::Duration;

use queens::{Algorithm, Puzzle, Search, Stepper, Target};

use super::bench::Bench;
use super::compare::Compare;
use super::gallery::Gallery;
use super::keys::Context;
use super::learn::Learn;
use super::pace::FRAME;
use super::player::{Player, Purpose};
use super::position::Position;
use super::predict::{Phase, Predict};
use super::task::Waker;
use super::try_it::Try;
use super::watch::Watch;
use super::{Action, Mode};
use crate::text::{Message, Named, command_line, lesson, searches};

/// A mode other than Watch starts when it is first entered, from what Watch then shows.
pub struct Modes {
    current: Mode,
    pub watch: Watch,
    pub predict: Option<Predict>,
    pub try_it: Option<Try>,
    pub gallery: Option<Gallery>,
    pub compare: Option<Compare>,
    pub learn: Option<Learn>,
    /// By mode, Watch's moment when that mode was last entered.
    last_seen: [Option<Stepper>; 6],
    waker: Waker,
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
    pub fn new(player: Player, waker: &Waker) -> Self {
        Self {
            current: Mode::Watch,
            watch: Watch::new(Bench::new(player)),
            predict: None,
            try_it: None,
            gallery: None,
            compare: None,
            learn: None,
            last_seen: Default::default(),
            waker: waker.clone(),
        }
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

    /// A mode keeps its place, unless the user has since taken Watch somewhere that it is about.
    pub fn enter(&mut self, mode: Mode) -> Result<(), Message> {
        self.player_mut().into_iter().for_each(Player::pause);
        let moment = self.watch.bench.player.moment().clone();
        let (puzzle, by, waker) = (
            moment.search().puzzle(),
            moment.search().orientation(),
            &self.waker,
        );
        let seen = self.last_seen[mode as usize].replace(moment.clone());
        let same_board = seen
            .as_ref()
            .is_some_and(|seen| seen.search().puzzle() == puzzle);
        match mode {
            Mode::Predict if seen.as_ref() != Some(&moment) => {
                let scores = self
                    .predict
                    .as_ref()
                    .map(|predict| predict.scores)
                    .unwrap_or_default();
                self.predict = Some(Predict::new(self.watch.bench.player.fork(), scores));
            }
            Mode::Try if !same_board && self.try_it.as_ref().is_none_or(Try::is_untouched) => {
                self.try_it = Some(Try::new(Position::of(puzzle), waker));
            }
            Mode::Gallery if !same_board => {
                let number = if moment.search().bug().is_none() {
                    moment.counters().solutions
                } else {
                    1
                };
                self.gallery = Some(Gallery::new(
                    searches::search(puzzle.clone(), None, by, None)?,
                    number,
                    waker,
                ));
            }
            Mode::Compare if seen.is_none_or(|seen| seen.search().n() != puzzle.n()) => {
                let algorithms = self
                    .compare
                    .as_ref()
                    .map_or([Algorithm::Permute, Algorithm::Prune], Compare::algorithms);
                self.compare = Some(Compare::new(puzzle.n(), algorithms, by, waker)?);
            }
            Mode::Learn if self.learn.is_none() => {
                self.learn = Some(Learn::new(lesson::built_in(), waker))
            }
            _ => {}
        }
        self.current = mode;
        Ok(())
    }

    /// Shows Watch on this search. The mode that hands it over keeps its place.
    fn hand_over(&mut self, search: &Search) {
        if search != self.watch.search() {
            self.watch.open(search, false);
        }
        self.watch.bench.zoomed = false;
        self.watch.bench.player.show(&Stepper::new(search));
        self.last_seen[self.current as usize] = Some(Stepper::new(search));
        self.current = Mode::Watch;
    }

    fn watch_solution(
        &mut self,
        puzzle: Puzzle,
        by: queens::Orientation,
        queens: Vec<usize>,
    ) -> Result<(), Message> {
        let algorithm = self.watch.search_of(puzzle.clone())?.algorithm();
        self.hand_over(&searches::search(puzzle, Some(algorithm), by, None)?);
        self.watch
            .bench
            .player
            .go(Target::Call(queens), Purpose::StepAfter);
        Ok(())
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        match (self.active(), action) {
            (Active::Try(mode), Action::HandOver) => {
                self.hand_over(&self.watch.search_of(mode.puzzle()?)?);
                self.watch.bench.player.play(None);
                return Ok(());
            }
            // Where Watch has no place to lose, it takes the size along.
            (Active::Try(mode), Action::Smaller | Action::Larger)
                if self.watch.is_unstarted(mode.position.n) =>
            {
                _ = self.watch.act(action);
            }
            (Active::Gallery(mode), Action::Confirm) => {
                let Some(queens) = mode.chosen() else {
                    return Ok(());
                };
                return self.watch_solution(
                    mode.search.puzzle().clone(),
                    mode.search.orientation(),
                    queens,
                );
            }
            _ => {}
        }
        let result = match self.current {
            Mode::Watch => Some(self.watch.act(action)),
            Mode::Predict => self.predict.as_mut().map(|mode| mode.act(action)),
            Mode::Try => self.try_it.as_mut().map(|mode| mode.act(action)),
            Mode::Gallery => self.gallery.as_mut().map(|mode| mode.act(action)),
            Mode::Compare => self.compare.as_mut().map(|mode| mode.act(action)),
            Mode::Learn => self.learn.as_mut().map(|mode| mode.act(action)),
        };
        result.unwrap_or(Ok(()))
    }

    pub fn context(&self) -> Context {
        match self.active() {
            Active::Watch(mode) if mode.bench.walks_tree() => Context::Tree,
            Active::Watch(_) => Context::Watch,
            Active::Predict(mode) if mode.phase == Phase::Asking => Context::Asking,
            Active::Predict(_) => Context::Answered,
            Active::Try(_) => Context::Try,
            Active::Gallery(_) => Context::Gallery,
            Active::Compare(_) => Context::Compare,
            Active::Learn(mode) if mode.reading.is_some() => Context::Lesson,
            Active::Learn(_) => Context::Lessons,
        }
    }

    pub fn bench(&self) -> Option<&Bench> {
        match self.active() {
            Active::Watch(mode) => Some(&mode.bench),
            Active::Predict(mode) => Some(&mode.bench),
            Active::Learn(mode) => mode.reading.as_ref().map(|reading| &reading.bench),
            _ => None,
        }
    }

    pub fn bench_mut(&mut self) -> Option<&mut Bench> {
        match self.current {
            Mode::Watch => Some(&mut self.watch.bench),
            Mode::Predict => self.predict.as_mut().map(|mode| &mut mode.bench),
            Mode::Learn => self
                .learn
                .as_mut()?
                .reading
                .as_mut()
                .map(|reading| &mut reading.bench),
            _ => None,
        }
    }

    /// The live search that the keys move, if the mode has one.
    pub fn player(&self) -> Option<&Player> {
        match self.active() {
            Active::Compare(mode) => Some(mode.leader()),
            _ => self.bench().map(|bench| &bench.player),
        }
    }

    pub fn player_mut(&mut self) -> Option<&mut Player> {
        match self.current {
            Mode::Compare => self.compare.as_mut().map(Compare::leader_mut),
            _ => self.bench_mut().map(|bench| &mut bench.player),
        }
    }

    pub fn poll(&mut self) {
        self.watch.bench.poll();
        self.predict.iter_mut().for_each(|mode| mode.bench.poll());
        self.try_it.iter_mut().for_each(Try::poll);
        self.gallery.iter_mut().for_each(Gallery::poll);
        self.compare.iter_mut().for_each(Compare::poll);
        self.learn.iter_mut().for_each(Learn::poll);
    }

    /// Whether background work for the screen is under way.
    pub fn is_busy(&self) -> bool {
        match self.active() {
            Active::Try(mode) => mode.is_counting(),
            Active::Gallery(mode) => mode.is_busy(),
            Active::Compare(mode) => mode.is_busy(),
            _ => self.bench().is_some_and(|bench| {
                bench.player.is_seeking()
                    || bench.player.survey.is_counting()
                    || bench.sizes.is_counting()
            }),
        }
    }

    /// How long the clock may sleep; `None` for as long as nothing is typed.
    pub fn next_tick(&self) -> Option<Duration> {
        self.player()
            .and_then(Player::next_tick)
            .into_iter()
            .chain(self.is_busy().then_some(3 * FRAME))
            .min()
    }

    /// The command that reopens what is on screen.
    pub fn command(&self) -> String {
        let mode = vec![format!("--mode {}", self.current.name())];
        let at = |moment: &Stepper, extra: &[String]| {
            command_line::opening(moment.search(), moment.counters().steps, extra)
        };
        match self.active() {
            Active::Watch(watch) => at(watch.bench.player.moment(), &[]),
            Active::Predict(predict) => at(
                predict
                    .question
                    .as_ref()
                    .map_or(predict.bench.player.moment(), |question| &question.moment),
                &mode,
            ),
            Active::Try(mode_try) => [
                vec![format!("queens {}", mode_try.position.n)],
                mode_try.options(),
                mode,
            ]
            .concat()
            .join(" "),
            Active::Gallery(gallery) => {
                let solution = gallery
                    .selected()
                    .map(|entry| format!("--solution {}", entry.number));
                command_line::opening(
                    &gallery.search,
                    0,
                    &solution.into_iter().chain(mode).collect::<Vec<_>>(),
                )
            }
            Active::Compare(compare) => {
                let versus = compare.algorithms()[1 - compare.leading_side()].name();
                let place = compare.same_place.then(|| "--same-place".to_owned());
                at(
                    compare.leader().moment(),
                    &mode
                        .into_iter()
                        .chain([format!("--versus {versus}")])
                        .chain(place)
                        .collect::<Vec<_>>(),
                )
            }
            Active::Learn(learn) => learn.command(),
        }
    }
}
