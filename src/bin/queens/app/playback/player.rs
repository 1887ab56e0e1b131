//! A live run: where it stands, and every way of moving it.

use std::time::Duration;

use super::jump::{Jump, Purpose, skipped};
use super::pace::{Detail, FRAME, Pace, Playing};
use super::survey::Survey;
use crate::app::action::{Action, Move};
use crate::job::{Runner, Task};
use crate::narration::found;
use crate::run::{EventKind, Miss, Run, Target};
use crate::settings;
use crate::text::{Message, msg};

/// Moves that are typed during a jump follow it, unless it took so long that they would come as a
/// surprise.
const PATIENCE: Duration = Duration::from_secs(1);
const MOST_HELD: usize = 16;
/// When more steps than this are due at once, they are sought and not played.
const MOST_PLAYED: u128 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Forwards,
    Backwards,
}

impl Way {
    fn step(self, run: &mut dyn Run) -> bool {
        match self {
            Way::Forwards => run.step(),
            Way::Backwards => run.step_back(),
        }
    }
}

pub struct Player {
    run: Box<dyn Run>,
    pub survey: Survey,
    pub pace: Pace,
    /// What the latest move has to say: what it skipped, or why it went nowhere.
    pub notice: Option<Message>,
    pub(super) runner: Runner,
    jump: Option<Jump>,
    held: Vec<Move>,
    playing: Option<Playing>,
}

impl Player {
    pub fn new(run: Box<dyn Run>, runner: &Runner) -> Self {
        Self {
            survey: Survey::new(&*run, runner),
            run,
            pace: Pace::default(),
            notice: None,
            runner: runner.clone(),
            jump: None,
            held: Vec::new(),
            playing: None,
        }
    }

    /// Plays another run, at the same pace.
    pub fn replace(&mut self, run: Box<dyn Run>) {
        let pace = self.pace;
        *self = Self::new(run, &self.runner);
        self.pace = pace;
    }

    pub fn run(&self) -> &dyn Run {
        &*self.run
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn is_seeking(&self) -> bool {
        self.jump.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_seeking() || self.survey.is_counting()
    }

    /// The jump that the user is waiting for. Fast play shows the moments on a jump's way instead.
    pub fn awaited_jump(&self) -> Option<&Jump> {
        let plays_solutions = self.pace.unit() == Detail::Solution && self.pace.speed.is_finite();
        let is_awaited = !self.is_playing() || plays_solutions;
        self.jump.as_ref().filter(|_| is_awaited)
    }

    /// Handles what any live run understands; `false` if the action is something else.
    pub fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Move(wanted) => self.make(wanted),
            Action::PlayPause | Action::Escape if self.is_playing() => self.pause(),
            Action::PlayPause => self.play(None),
            Action::Escape if self.is_seeking() => {
                self.pause();
                self.notice = Some(msg!(notice.cancelled));
            }
            Action::Faster => self.change_speed(Pace::faster),
            Action::Slower => self.change_speed(Pace::slower),
            Action::NextDetail => {
                self.pace.detail = settings::next(self.pace.detail);
                self.announce_pace(self.pace.detail.describe());
            }
            _ => return false,
        }
        true
    }

    fn change_speed(&mut self, change: fn(&mut Pace)) {
        change(&mut self.pace);
        self.announce_pace(msg!(notice.speed, speed = self.pace.describe()));
    }

    fn announce_pace(&mut self, notice: Message) {
        // A jump that playing has started was measured at the old pace.
        if self.is_playing() {
            self.jump = None;
        }
        self.notice = Some(notice);
    }

    /// Plays on, up to the step `until` if there is one. At the end it starts again.
    pub fn play(&mut self, until: Option<u128>) {
        self.pause();
        if self.run.is_finished() {
            self.run.rewind();
        }
        self.playing = Some(Playing::new(until));
        self.notice = None;
    }

    /// Stops playing and seeking, and stays where the screen is.
    pub fn pause(&mut self) {
        self.playing = None;
        self.jump = None;
        self.held.clear();
    }

    /// Goes to another moment of the same run.
    pub fn show(&mut self, moment: &dyn Run) {
        self.pause();
        self.run = moment.fork();
        self.notice = None;
    }

    pub fn rewind(&mut self) {
        self.pause();
        self.run.rewind();
        self.notice = None;
    }

    fn make(&mut self, wanted: Move) {
        if self.is_seeking() && !self.is_playing() && wanted.is_relative() {
            if self.held.len() < MOST_HELD {
                self.held.push(wanted);
            }
            return;
        }
        self.pause();
        self.notice = None;
        let step = self.run.steps();
        let has_timeline = self.survey.steps().is_some();
        match wanted {
            Move::Later | Move::Earlier | Move::Share(_) if !has_timeline => {
                self.notice = Some(msg!(notice.length_unknown));
            }
            Move::Forward if self.run.is_finished() => self.notice = Some(msg!(notice.at_end)),
            Move::Forward => self.go_to_stop(Way::Forwards),
            Move::Back => self.go_to_stop(Way::Backwards),
            Move::First => self.go(Target::Step(0), Purpose::Asked),
            Move::Last => self.go(Target::End, Purpose::Asked),
            Move::NextSolution => self.go(self.next_solution(), Purpose::NextSolution),
            Move::PreviousSolution => match self.previous_solution() {
                Some(target) => self.go(target, Purpose::Asked),
                None => self.notice = Some(msg!(notice.no_earlier_solution)),
            },
            Move::NextBacktrack => self.find_backtrack(Way::Forwards),
            Move::PreviousBacktrack => self.find_backtrack(Way::Backwards),
            Move::Over => self.step_over(),
            Move::Out => self.step_out(),
            Move::Later => self.go(self.survey.notch_after(step), Purpose::Asked),
            Move::Earlier => self.go(self.survey.notch_before(step), Purpose::Asked),
            Move::Share(share) => self.go(self.survey.at_share(share), Purpose::Asked),
            Move::Step(step) => self.go(Target::Step(step), Purpose::Asked),
            Move::Solution(solution) => self.go(Target::Solution(solution), Purpose::Asked),
        }
    }

    fn next_solution(&self) -> Target {
        Target::Solution(self.run.counters().solutions + 1)
    }

    fn previous_solution(&self) -> Option<Target> {
        let mut number = self.run.counters().solutions;
        if self.run.spot().kind == EventKind::Solution {
            number -= 1;
        }
        (number > 0).then_some(Target::Solution(number))
    }

    /// Goes to the next stop, or the one before.
    fn go_to_stop(&mut self, way: Way) {
        match (self.pace.detail, way) {
            (Detail::Step, _) => {
                way.step(&mut *self.run);
            }
            (Detail::Placement, _) => {
                while way.step(&mut *self.run) && !self.run.spot().kind.concerns_board() {}
            }
            (Detail::Solution, Way::Forwards) => self.go(self.next_solution(), Purpose::Quiet),
            (Detail::Solution, Way::Backwards) => {
                let target = self.previous_solution().unwrap_or(Target::Step(0));
                self.go(target, Purpose::Quiet);
            }
        }
    }

    /// Backtracks are never far apart, so this plays the steps.
    fn find_backtrack(&mut self, way: Way) {
        let mut scout = self.run.fork();
        while way.step(&mut *scout) {
            if scout.spot().kind == EventKind::Remove {
                self.notice = skipped(&*self.run, &*scout);
                self.run = scout;
                return;
            }
        }
        self.notice = Some(match way {
            Way::Forwards => msg!(notice.no_later_backtrack),
            Way::Backwards => msg!(notice.no_earlier_backtrack),
        });
    }

    fn step_over(&mut self) {
        let spot = self.run.spot();
        if spot.kind == EventKind::Place {
            self.go(Target::Return(spot.path_with_choice()), Purpose::StepAfter);
        } else {
            self.run.step();
        }
    }

    fn step_out(&mut self) {
        let mut spot = self.run.spot();
        if spot.kind == EventKind::Start {
            self.notice = Some(msg!(notice.no_frame));
            return;
        }
        // A frame that is already returning is left for its caller's return.
        if spot.kind == EventKind::Return {
            spot.path.pop();
        }
        self.go(Target::Return(spot.path), Purpose::Asked);
    }

    /// Jumps: at once if the target is near, else in the background.
    pub fn go(&mut self, target: Target, purpose: Purpose) {
        self.jump = None;
        let task = Task::start(self.run.seek(&target), &self.runner);
        if let Some(outcome) = task.take_output() {
            return self.land(outcome, &target, purpose);
        }
        if purpose == Purpose::Asked
            && let Err(refusal) = self.run.refuse_impossible(&target)
        {
            self.notice = Some(refusal);
            return;
        }
        self.jump = Some(Jump {
            task,
            target,
            purpose,
            elapsed: Duration::ZERO,
            reached: self.run.steps(),
            share: None,
        });
    }

    fn land(&mut self, outcome: Result<Box<dyn Run>, Miss>, target: &Target, purpose: Purpose) {
        match (outcome, purpose) {
            (Ok(mut landed), _) => {
                if purpose == Purpose::StepAfter {
                    landed.step();
                }
                if purpose != Purpose::Quiet {
                    self.notice = skipped(&*self.run, &*landed);
                }
                self.run = landed;
            }
            (Err(Miss::OutOfRange { .. }), Purpose::Quiet) => self.go(Target::End, purpose),
            (Err(Miss::NoSolution), Purpose::Quiet) if self.run.extent().is_quick => {
                self.go(Target::End, purpose);
            }
            (Err(Miss::NoSolution), _) => {
                self.pause();
                self.notice = Some(msg!(error.no_solutions));
            }
            (Err(Miss::OutOfRange { solutions, .. }), Purpose::NextSolution) if solutions > 0 => {
                let found = found(solutions, self.run.profile().is_faulty);
                self.notice = Some(msg!(notice.no_later_solution, found));
            }
            (Err(miss), _) => self.notice = Some(miss.explain(target)),
        }
    }

    /// Takes in what background work has done.
    pub fn poll(&mut self) {
        self.survey.poll();
        let shows_the_way = self.awaited_jump().is_none();
        let Some(mut jump) = self.jump.take() else {
            return;
        };
        if let Some(passing) = jump.task.take_progress() {
            jump.reached = passing.run.steps();
            jump.share = passing.share.or(jump.share);
            if shows_the_way {
                self.run = passing.run;
            }
        }
        let Some(outcome) = jump.task.take_output() else {
            self.jump = Some(jump);
            return;
        };
        self.land(outcome, &jump.target, jump.purpose);
        let held = std::mem::take(&mut self.held);
        if jump.elapsed < PATIENCE {
            for wanted in held {
                self.make(wanted);
            }
        }
    }

    /// While playing, how long the clock may sleep before the next stop is due.
    pub fn next_tick(&self) -> Option<Duration> {
        let playing = self.playing?;
        if self.is_seeking() {
            return Some(FRAME);
        }
        Some(playing.wait_for_next_stop(self.pace).max(FRAME))
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(jump) = &mut self.jump {
            jump.elapsed += elapsed;
        }
        let Some(playing) = &mut self.playing else {
            return;
        };
        playing.let_pass(elapsed, self.pace);
        let until = playing.until;
        if self.jump.is_none() {
            let due = playing.take_due();
            self.make_stops(due);
        }
        if self.run.is_finished() || until.is_some_and(|step| self.run.steps() >= step) {
            self.pause();
        }
    }

    fn make_stops(&mut self, due: u128) {
        if due == 0 {
            return;
        }
        self.notice = None;
        if self.pace.speed.is_infinite() {
            return self.go(Target::End, Purpose::Quiet);
        }
        let now = self.run.counters();
        match self.pace.unit() {
            Detail::Solution => self.go(Target::Solution(now.solutions + due), Purpose::Quiet),
            Detail::Step if due > MOST_PLAYED => {
                self.go(Target::Step(now.steps + due), Purpose::Quiet);
            }
            Detail::Step | Detail::Placement => {
                for _ in 0..due {
                    self.go_to_stop(Way::Forwards);
                }
            }
        }
    }
}
