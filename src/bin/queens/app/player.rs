//! A live search: where it stands, and every way of moving it.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use queens::{Counters, Event, Search, SeekError, Seeker, Stepper, Target};

use super::pace::{Detail, FRAME, Pace, changes_board};
use super::survey::Survey;
use super::task::{Task, Waker};
use super::{Action, Move};
use crate::text::{Message, Named, msg, searches};

/// A seek that counts no more calls than this takes about a millisecond, and needs no thread.
const INLINE_WORK: u64 = 150_000;
/// Moves that are typed during a jump follow it, unless it took so long that they would come as a surprise.
const PATIENCE: Duration = Duration::from_secs(1);
const MOST_HELD: usize = 16;
/// The notches of the timeline.
const NOTCHES: u8 = 50;

/// Why a jump is made, which decides what is said afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The user named the target.
    Asked,
    NextSolution,
    /// The step after the target is wanted: a full board's solution, or the backtrack after a return.
    StepAfter,
    /// Nothing is said, and a target past the end means the end.
    Quiet,
}

pub struct Jump {
    task: Task<Result<Stepper, SeekError>, (Stepper, Option<f64>)>,
    target: Target,
    purpose: Purpose,
    pub elapsed: Duration,
    /// The step that the seek has passed, and the share of it that is done.
    pub reached: u128,
    pub share: Option<f64>,
}

pub struct Player {
    moment: Stepper,
    seeker: Arc<Seeker>,
    waker: Waker,
    pub survey: Survey,
    pub pace: Pace,
    /// What the latest move has to say: what it skipped, or why it went nowhere.
    pub notice: Option<Message>,
    jump: Option<Jump>,
    held: VecDeque<Move>,
    /// While playing, the stops that are due and not yet made.
    owed: Option<f64>,
    /// The step at which playing pauses by itself.
    pause_at: Option<u128>,
}

impl Player {
    pub fn new(search: &Search, waker: &Waker) -> Self {
        Self::at(Stepper::new(search), Arc::new(Seeker::new(search)), waker)
    }

    pub fn at(moment: Stepper, seeker: Arc<Seeker>, waker: &Waker) -> Self {
        let survey = Survey::new(moment.search(), &seeker, waker);
        let (waker, pace, held) = (Arc::clone(waker), Pace::default(), VecDeque::new());
        Self {
            moment,
            seeker,
            waker,
            survey,
            pace,
            notice: None,
            jump: None,
            held,
            owed: None,
            pause_at: None,
        }
    }

    /// Another player at the same moment, which shares what has been counted.
    pub fn fork(&self) -> Self {
        Self::at(self.moment.clone(), self.seeker(), &self.waker)
    }

    /// Starts another search from step 0, at the same pace.
    pub fn restart(&mut self, search: &Search) {
        *self = Self {
            pace: self.pace,
            ..Self::new(search, &self.waker)
        };
    }

    /// Changes the algorithm, and stays at the same place in the tree.
    pub fn translate(&mut self, search: &Search) {
        let place = Target::Alongside(self.moment.clone().into());
        self.restart(search);
        self.go(place, Purpose::Quiet);
    }

    pub fn moment(&self) -> &Stepper {
        &self.moment
    }

    pub fn search(&self) -> &Search {
        self.moment.search()
    }

    pub fn seeker(&self) -> Arc<Seeker> {
        Arc::clone(&self.seeker)
    }

    pub fn is_playing(&self) -> bool {
        self.owed.is_some()
    }

    /// The jump that the user is waiting for.
    pub fn jump(&self) -> Option<&Jump> {
        self.jump.as_ref().filter(|_| {
            !self.is_playing()
                || self.pace.unit() == Detail::Solutions && self.pace.speed.is_finite()
        })
    }

    pub fn is_seeking(&self) -> bool {
        self.jump.is_some()
    }

    /// Handles what any live search understands; `false` if the action is something else.
    pub fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Move(wanted) => self.make(wanted),
            Action::PlayPause if self.is_playing() => self.pause(),
            Action::PlayPause => self.play(None),
            Action::Faster | Action::Slower | Action::Detail => {
                match action {
                    Action::Faster => self.pace.faster(),
                    Action::Slower => self.pace.slower(),
                    _ => self.pace.detail = self.pace.detail.next(),
                }
                self.jump.take_if(|_| self.owed.is_some());
                let detail = msg!(format!("detail.{}", self.pace.detail.name()));
                self.notice = Some(if action == Action::Detail {
                    detail
                } else {
                    msg!("notice.speed", speed = self.pace.describe())
                });
            }
            Action::Escape if self.is_playing() => self.pause(),
            Action::Escape if self.jump.is_some() => {
                self.pause();
                self.notice = Some(msg!("notice.cancelled"));
            }
            _ => return false,
        }
        true
    }

    /// Plays on, up to the step `until` if there is one. At the end it starts again.
    pub fn play(&mut self, until: Option<u128>) {
        self.pause();
        if self.moment.is_finished() {
            self.moment = Stepper::new(self.search());
        }
        (self.owed, self.pause_at, self.notice) = (Some(0.7), until, None);
    }

    /// Stops playing and seeking, and stays where the screen is.
    pub fn pause(&mut self) {
        (self.owed, self.jump) = (None, None);
        self.held.clear();
    }

    pub fn show(&mut self, moment: &Stepper) {
        self.pause();
        (self.moment, self.notice) = (moment.clone(), None);
    }

    fn make(&mut self, wanted: Move) {
        let is_relative = !matches!(
            wanted,
            Move::First | Move::Last | Move::Step(_) | Move::Solution(_) | Move::Share(_)
        );
        if self.jump.is_some() && !self.is_playing() && is_relative {
            self.held
                .extend((self.held.len() < MOST_HELD).then_some(wanted));
            return;
        }
        self.pause();
        self.notice = None;
        let (before, by_solutions) = (
            self.moment.counters(),
            self.pace.detail == Detail::Solutions,
        );
        let running = self.moment.running();
        let on_solution = running.is_some_and(|frame| frame.event == Event::Solution);
        let previous_solution = before.solutions - u128::from(on_solution);
        let total = self.survey.steps();
        let step_at = |share: f64| (share * total).round() as u128;
        let mut notches = (0..NOTCHES).map(|notch| step_at(f64::from(notch) / f64::from(NOTCHES)));
        match wanted {
            Move::Forward if self.moment.is_finished() => self.notice = Some(msg!("notice.at_end")),
            Move::Forward if by_solutions => {
                self.go(Target::Solution(before.solutions + 1), Purpose::Quiet)
            }
            Move::Back if by_solutions && previous_solution == 0 => {
                self.go(Target::Step(0), Purpose::Quiet)
            }
            Move::Back if by_solutions => {
                self.go(Target::Solution(previous_solution), Purpose::Quiet)
            }
            Move::Forward | Move::Back => self.one_stop(wanted == Move::Forward),
            Move::First => self.go(Target::Step(0), Purpose::Asked),
            Move::Last => self.go(Target::End, Purpose::Asked),
            Move::NextSolution => self.go(
                Target::Solution(before.solutions + 1),
                Purpose::NextSolution,
            ),
            Move::PreviousSolution if previous_solution == 0 => {
                self.notice = Some(msg!("notice.no_earlier_solution"))
            }
            Move::PreviousSolution => self.go(Target::Solution(previous_solution), Purpose::Asked),
            Move::NextBacktrack | Move::PreviousBacktrack => {
                self.find_backtrack(wanted == Move::NextBacktrack)
            }
            Move::Over => match running.map(|frame| frame.event) {
                Some(Event::Place(_)) => {
                    self.go(Target::Return(self.moment.queens()), Purpose::StepAfter)
                }
                _ => _ = self.moment.step(),
            },
            Move::Out => match running {
                // A frame that is already returning is left for its caller's return.
                Some(frame) => {
                    let depth = frame
                        .depth
                        .saturating_sub(usize::from(frame.event == Event::Return));
                    self.go(
                        Target::Return(self.moment.queens()[..depth].to_vec()),
                        Purpose::Asked,
                    );
                }
                None => self.notice = Some(msg!("notice.no_frame")),
            },
            Move::Later => self.go(
                notches
                    .find(|&step| step > before.steps)
                    .map_or(Target::End, Target::Step),
                Purpose::Asked,
            ),
            Move::Earlier => self.go(
                Target::Step(notches.rfind(|&step| step < before.steps).unwrap_or(0)),
                Purpose::Asked,
            ),
            Move::Share(share) => self.go(
                if share >= 1.0 {
                    Target::End
                } else {
                    Target::Step(step_at(share))
                },
                Purpose::Asked,
            ),
            Move::Step(step) => self.go(Target::Step(step), Purpose::Asked),
            Move::Solution(solution) => self.go(Target::Solution(solution), Purpose::Asked),
        }
    }

    fn one_stop(&mut self, forwards: bool) {
        let passes = |event: Event| self.pace.detail == Detail::Placements && !changes_board(event);
        while (if forwards {
            self.moment.step()
        } else {
            self.moment.step_back()
        })
        .is_some()
            && self
                .moment
                .running()
                .is_some_and(|frame| passes(frame.event))
        {}
    }

    /// Backtracks are never far apart, so this plays the steps.
    fn find_backtrack(&mut self, forwards: bool) {
        let mut moment = self.moment.clone();
        while (if forwards {
            moment.step()
        } else {
            moment.step_back()
        })
        .is_some()
        {
            if moment
                .running()
                .is_some_and(|frame| matches!(frame.event, Event::Remove(_)))
            {
                self.notice = skipped(self.moment.counters(), moment.counters());
                self.moment = moment;
                return;
            }
        }
        self.notice = Some(msg!(if forwards {
            "notice.no_later_backtrack"
        } else {
            "notice.no_earlier_backtrack"
        }));
    }

    /// Jumps: at once if the target is near, else in the background.
    pub fn go(&mut self, target: Target, purpose: Purpose) {
        self.jump = None;
        let cheap = |work: u64| {
            if work <= INLINE_WORK {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        match self
            .seeker
            .seek_from(&self.moment, &target, |progress| cheap(progress.work))
        {
            Err(SeekError::Cancelled) => {}
            result => return self.land(result, &target, purpose),
        }
        if let (Purpose::Asked, Err(refusal)) =
            (purpose, searches::refuse_impossible(self.search(), &target))
        {
            self.notice = Some(refusal);
            return;
        }
        let (seeker, from, wanted) = (self.seeker(), self.moment.clone(), target.clone());
        let task = Task::start(&self.waker, false, move |link| {
            seeker.seek_from(&from, &wanted, |progress| {
                link.report((progress.moment.clone(), progress.share));
                link.keep_going()
            })
        });
        let reached = self.moment.counters().steps;
        self.jump = Some(Jump {
            task,
            target,
            purpose,
            elapsed: Duration::ZERO,
            reached,
            share: None,
        });
    }

    fn land(&mut self, result: Result<Stepper, SeekError>, target: &Target, purpose: Purpose) {
        match (result, purpose) {
            (Ok(mut moment), _) => {
                if purpose == Purpose::StepAfter {
                    moment.step();
                }
                if purpose != Purpose::Quiet {
                    self.notice = skipped(self.moment.counters(), moment.counters());
                }
                self.moment = moment;
            }
            (Err(SeekError::OutOfRange { .. }), Purpose::Quiet) => self.go(Target::End, purpose),
            (
                Err(SeekError::OutOfRange {
                    solutions: last @ 1..,
                    ..
                }),
                Purpose::NextSolution,
            ) => {
                self.notice = Some(msg!("notice.no_later_solution", last));
            }
            (Err(error), _) => self.notice = Some(searches::out_of_range(target, error)),
        }
    }

    /// Takes in what background work has done.
    pub fn poll(&mut self) {
        self.survey.poll();
        let shows_the_way = self.jump().is_none();
        let Some(jump) = &mut self.jump else { return };
        if let Some((passing, share)) = jump.task.news() {
            (jump.reached, jump.share) = (passing.counters().steps, share.or(jump.share));
            if shows_the_way {
                self.moment = passing;
            }
        }
        let Some((result, jump)) = jump
            .task
            .result()
            .and_then(|result| Some((result, self.jump.take()?)))
        else {
            return;
        };
        self.land(result, &jump.target, jump.purpose);
        for wanted in std::mem::take(&mut self.held)
            .into_iter()
            .filter(|_| jump.elapsed < PATIENCE)
        {
            self.make(wanted);
        }
    }

    /// While playing, how long the clock may sleep before the next stop is due.
    pub fn next_tick(&self) -> Option<Duration> {
        let wait = Duration::from_secs_f64((1.0 - self.owed?).max(0.0) / self.pace.speed);
        Some(if self.jump.is_some() {
            FRAME
        } else {
            wait.max(FRAME)
        })
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(jump) = &mut self.jump {
            jump.elapsed += elapsed;
        }
        let Some(owed) = &mut self.owed else { return };
        // Time that was lost to a slow seek or a stopped process is not made up in a rush.
        *owed = (*owed + elapsed.as_secs_f64() * self.pace.speed.min(f64::MAX))
            .min(1.0 + self.pace.speed / 4.0);
        if self.jump.is_none() && *owed >= 1.0 {
            let (due, now) = (*owed as u128, self.moment.counters());
            *owed = if owed.is_finite() { owed.fract() } else { 0.0 };
            self.notice = None;
            match self.pace.unit() {
                _ if self.pace.speed.is_infinite() => self.go(Target::End, Purpose::Quiet),
                Detail::Solutions => self.go(Target::Solution(now.solutions + due), Purpose::Quiet),
                Detail::Steps if due > 1000 => {
                    self.go(Target::Step(now.steps + due), Purpose::Quiet)
                }
                _ => (0..due).for_each(|_| self.one_stop(true)),
            }
        }
        if self.moment.is_finished()
            || self
                .pause_at
                .is_some_and(|step| self.moment.counters().steps >= step)
        {
            self.pause();
        }
    }
}

/// What a jump between two moments passed over, if it was more than a step.
fn skipped(from: Counters, to: Counters) -> Option<Message> {
    let steps = from.steps.abs_diff(to.steps);
    let key = if to.steps > from.steps {
        "notice.skipped"
    } else {
        "notice.rewound"
    };
    let (backtracks, solutions) = (
        from.backtracks.abs_diff(to.backtracks),
        from.solutions.abs_diff(to.solutions),
    );
    (steps > 1).then(|| {
        msg!(
            key,
            steps,
            calls = from.calls.abs_diff(to.calls),
            backtracks,
            solutions
        )
    })
}
