//! Predict: the live search stops before each decision and asks.

use queens::Stepper;

use super::bench::Bench;
use super::player::Player;
use super::question::{Guess, Kind, Question};
use super::{Action, Direction};
use crate::model::depth_and_choice;
use crate::model::scene::{Mark, Scene};
use crate::text::narration::{Narration, Tone};
use crate::text::{Message, msg, searches};

/// How many earlier questions can be gone back to.
const MOST_REMEMBERED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    /// The index of the user's guess, or none if the answer was only revealed.
    Answered(Option<usize>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub asked: usize,
}

pub struct Predict {
    pub bench: Bench,
    /// `None` once the search has no decision left.
    pub question: Option<Question>,
    pub phase: Phase,
    /// The index of the guess under the cursor.
    pub cursor: usize,
    /// By [`Kind`]. Only a first attempt at a question counts.
    pub scores: [Score; 3],
    /// Whether the verdict is on screen, and not the step that the user has moved to since.
    shows_verdict: bool,
    earlier: Vec<Question>,
    /// The step of the furthest question whose answer has been seen.
    seen: u128,
}

impl Predict {
    pub fn new(player: Player, scores: [Score; 3]) -> Self {
        let (bench, earlier) = (Bench::new(player), Vec::new());
        let mut predict = Self {
            bench,
            question: None,
            phase: Phase::Asking,
            cursor: 0,
            scores,
            shows_verdict: false,
            earlier,
            seen: 0,
        };
        let moment = predict.bench.player.moment();
        predict.ask(Question::at(moment).or_else(|| Question::after(moment)));
        predict
    }

    fn ask(&mut self, question: Option<Question>) {
        let mut moment = question
            .as_ref()
            .map_or(self.bench.player.moment(), |question| &question.moment)
            .clone();
        while question.is_none() && moment.step().is_some() {}
        self.bench.player.show(&moment);
        (self.phase, self.cursor, self.shows_verdict) = (
            if question.is_some() {
                Phase::Asking
            } else {
                Phase::Answered(None)
            },
            0,
            false,
        );
        self.question = question;
    }

    fn start_over(&mut self) {
        (self.earlier, self.seen) = (Vec::new(), 0);
        self.ask(Question::after(&Stepper::new(self.bench.player.search())));
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        if let Action::Smaller | Action::Larger = action {
            let old = self.bench.player.search();
            let n = action.resized(old.n())?;
            let search = searches::plain(n, Some(old.algorithm()), old.orientation(), old.bug())?;
            self.bench.replace(&search, false);
            self.start_over();
            return Ok(());
        }
        let Some(question) = self.question.clone() else {
            match action {
                Action::Next | Action::PlayPause => self.start_over(),
                Action::Rewind => self.ask_previous(),
                _ => _ = self.bench.act(action),
            }
            return Ok(());
        };
        let count = question.guesses.len();
        match (self.phase, action) {
            (Phase::Asking, Action::Cursor(Direction::Right | Direction::Down)) => {
                self.cursor = (self.cursor + 1) % count
            }
            (Phase::Asking, Action::Cursor(_)) => self.cursor = (self.cursor + count - 1) % count,
            (Phase::Asking, Action::Confirm) => self.answer(&question, Some(self.cursor)),
            (Phase::Asking, Action::Pick(index)) if index < count => {
                self.answer(&question, Some(index))
            }
            (Phase::Asking, Action::Square(square)) if question.kind == Kind::Square => {
                let (depth, choice) = depth_and_choice(question.moment.search(), square);
                if depth != question.depth() {
                    return Err(searches::oriented(
                        msg!("ask.other_line", depth = question.depth()),
                        question.moment.search(),
                    ));
                }
                self.answer(&question, Some(choice));
            }
            (Phase::Asking, Action::Next) => self.answer(&question, None),
            (Phase::Asking, Action::Rewind) => self.ask_previous(),
            (Phase::Asking, Action::Move(_)) => {}
            (Phase::Answered(_), Action::Next) => {
                let next = Question::after(&question.moment);
                self.earlier
                    .drain(..self.earlier.len().saturating_sub(MOST_REMEMBERED));
                self.bench.player.show(&question.moment);
                self.earlier.push(question);
                self.ask(next);
            }
            (Phase::Answered(_), Action::Rewind) => self.ask(Some(question)),
            (Phase::Answered(_), Action::PlayPause) if !self.bench.player.is_playing() => {
                self.bench.player.show(&question.moment);
                self.bench
                    .player
                    .play(Some(question.outcome.counters().steps));
                self.shows_verdict = false;
            }
            _ => {
                self.shows_verdict &= !matches!(action, Action::Move(_));
                self.bench.act(action);
            }
        }
        Ok(())
    }

    fn ask_previous(&mut self) {
        if let Some(previous) = self.earlier.pop() {
            self.ask(Some(previous));
        }
    }

    fn answer(&mut self, question: &Question, guess: Option<usize>) {
        let step = question.moment.counters().steps;
        if let Some(guess) = guess.filter(|_| step > self.seen) {
            let score = &mut self.scores[question.kind as usize];
            *score = Score {
                right: score.right + usize::from(guess == question.right),
                asked: score.asked + 1,
            };
        }
        (self.phase, self.shows_verdict, self.seen) =
            (Phase::Answered(guess), true, self.seen.max(step));
        // A wrong square is explained on the board as it stood; everything else by what really happened.
        let stays =
            question.kind == Kind::Square && guess.is_some_and(|guess| guess != question.right);
        self.bench.player.show(if stays {
            &question.moment
        } else {
            &question.outcome
        });
    }

    /// The wrong guess whose verdict is on screen.
    fn mistake(&self) -> Option<(&Question, Guess)> {
        let (question, Phase::Answered(Some(guess))) = (self.question.as_ref()?, self.phase) else {
            return None;
        };
        (self.shows_verdict && guess != question.right).then(|| (question, question.guesses[guess]))
    }

    pub fn scene(&self) -> Scene {
        let moment = self.bench.player.moment();
        if self.phase == Phase::Asking {
            return Scene::without_threats(moment);
        }
        let Some((question, guess)) = self
            .mistake()
            .filter(|(question, _)| question.kind == Kind::Square)
        else {
            return Scene::of(moment);
        };
        let mut scene = Scene::without_threats(moment);
        if let Guess::Choice(choice) = guess
            && question.is_refuted_on_board(choice)
        {
            scene.calm();
            scene.test(moment, choice, Mark::Refused);
        }
        question
            .outcome
            .square()
            .into_iter()
            .for_each(|right| scene.set(right, Mark::Suggested));
        scene
    }

    pub fn narration(&self) -> Narration {
        let moment = self.bench.player.moment();
        let Some(question) = &self.question else {
            return Narration::of(moment).and([msg!("ask.finished")]);
        };
        let right = question.guesses[question.right];
        let truth = question.describe(right);
        match (self.phase, self.mistake()) {
            (Phase::Asking, _) => {
                Narration::new(Tone::Neutral, "badge.question", question.prompt())
                    .and(question.situation())
            }
            (_, Some((_, guess))) => {
                let said = msg!("ask.you_said", guess = question.describe(guess));
                Narration::new(Tone::Reject, "badge.wrong", msg!("ask.truth", truth))
                    .and([said])
                    .and(question.explain(guess))
            }
            _ if !self.shows_verdict => Narration::of(moment),
            (Phase::Answered(None), _) => {
                Narration::new(Tone::Neutral, "badge.answer", truth).and(question.explain(right))
            }
            _ => Narration::new(Tone::Success, "badge.right", truth).and(question.explain(right)),
        }
    }
}
