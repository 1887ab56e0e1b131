//! Predict: the live search stops before each decision and asks, in rounds.

use std::collections::VecDeque;

use super::forecast::Forecast;
use super::question::{Guess, Question, Topic};
use super::question_words::Wording;
use super::reply::Reply;
use super::round::Round;
use crate::app::action::{Action, Direction};
use crate::app::playback::Stage;
use crate::geometry::Base;
use crate::job::Runner;
use crate::narration::{Narration, Tone, narrate};
use crate::progress::{Deed, Journal};
use crate::run::scene::Mark;
use crate::run::{self, Run, Setup, Snapshot};
use crate::text::{Message, msg, name_of};

/// How many earlier questions can be gone back to.
const MOST_REMEMBERED: usize = 100;

pub struct Predict {
    pub stage: Stage,
    /// `None` at the end of a round.
    pub question: Option<Question>,
    /// The index of the guess under the cursor.
    pub cursor: usize,
    pub round: Round,
    setup: Setup,
    reply: Option<Reply>,
    /// The first digit of a number that may have two.
    typed: Option<u32>,
    /// Whether the verdict is on screen, and not the step that the user has moved to since.
    shows_verdict: bool,
    earlier: Vec<Question>,
    /// The furthest question whose answer has been seen.
    furthest: Option<Question>,
    /// While a round's misses are asked again, those that are still to come.
    revisiting: Option<VecDeque<Question>>,
}

impl Predict {
    pub fn new(setup: Setup, run: Box<dyn Run>, runner: &Runner) -> Self {
        let question = Question::at(&*run).or_else(|| Question::after(&*run));
        let mut predict = Self {
            stage: Stage::new(run, runner),
            question: None,
            cursor: 0,
            round: Round::default(),
            setup,
            reply: None,
            typed: None,
            shows_verdict: false,
            earlier: Vec::new(),
            furthest: None,
            revisiting: None,
        };
        predict.ask_or_finish(question);
        predict
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The question, for as long as it is open.
    pub fn asked(&self) -> Option<&Question> {
        self.question.as_ref().filter(|_| self.reply.is_none())
    }

    /// Whether the open question is one that the round has not had.
    pub fn is_new_question(&self) -> bool {
        self.asked().is_some() && self.asked_step() > self.furthest_step()
    }

    pub fn is_revisiting(&self) -> bool {
        self.revisiting.is_some()
    }

    /// The step that the latest question is about.
    pub fn asked_step(&self) -> u128 {
        match &self.question {
            Some(question) => question.moment.steps(),
            None => self.stage.run().steps(),
        }
    }

    /// Without a question, the round is over.
    fn ask(&mut self, question: Option<Question>) {
        if let Some(question) = &question {
            self.stage.player.show(&*question.moment);
        }
        self.question = question;
        self.reply = None;
        self.typed = None;
        self.cursor = 0;
        self.shows_verdict = false;
    }

    /// Where no decision is left, the search runs to its end.
    fn ask_or_finish(&mut self, question: Option<Question>) {
        if question.is_none() {
            let mut end = self.stage.run().fork();
            while end.step() {}
            self.stage.player.show(&*end);
        }
        self.ask(question);
    }

    fn start_over(&mut self) {
        self.earlier.clear();
        self.furthest = None;
        self.revisiting = None;
        self.round = Round::default();
        self.stage.player.rewind();
        self.ask_or_finish(Question::after(self.stage.run()));
    }

    fn ask_previous(&mut self) {
        if let Some(previous) = self.earlier.pop() {
            self.revisiting = None;
            self.ask(Some(previous));
        }
    }

    pub fn act(
        &mut self,
        action: Action,
        base: Base,
        journal: &mut Journal,
    ) -> Result<(), Message> {
        match (action, self.question.clone(), self.reply) {
            (Action::Smaller | Action::Larger, ..) => self.resize(action)?,
            (Action::FirstOnly, ..) => self.open(self.setup.with_other_ending()),
            (_, None, _) => self.act_after_round(action),
            (_, Some(question), None) => {
                if let Some(reply) = self.reply_of(action, &question, base)? {
                    self.answer(&question, reply, journal);
                }
            }
            (_, Some(question), Some(_)) => self.act_after_answer(question, action),
        }
        Ok(())
    }

    fn resize(&mut self, action: Action) -> Result<(), Message> {
        let old = &self.setup;
        let puzzle = run::plain_board(action.resized(old.n())?)?;
        let setup = Setup::new(puzzle, Some(old.program()), old.axis(), old.bug())?;
        self.open(setup.with_first(old.stops_at_first()));
        Ok(())
    }

    fn open(&mut self, setup: Setup) {
        self.stage.replace(setup.start());
        self.setup = setup;
        self.start_over();
    }

    fn act_after_round(&mut self, action: Action) {
        match action {
            Action::Next => match self.furthest.as_ref().and_then(Question::next) {
                Some(next) => {
                    self.round = Round::default();
                    self.ask(Some(next));
                }
                None => self.start_over(),
            },
            Action::Revisit => self.revisit(self.round.misses().into()),
            Action::Rewind => self.ask_previous(),
            _ => {}
        }
    }

    fn revisit(&mut self, mut misses: VecDeque<Question>) {
        let next = misses.pop_front();
        self.revisiting = next.is_some().then_some(misses);
        self.ask(next);
    }

    /// The reply that an action gives to the open question, if it does not only lead up to one.
    fn reply_of(
        &mut self,
        action: Action,
        question: &Question,
        base: Base,
    ) -> Result<Option<Reply>, Message> {
        let count = question.guesses.len();
        let is_about_squares = question.topic == Topic::Square;
        let typed = self.typed.take();
        match action {
            Action::Confirm => return Ok(Some(Reply::Chosen(self.cursor))),
            Action::Next => return Ok(Some(Reply::Revealed)),
            Action::Choose(index) if index < count => return Ok(Some(Reply::Chosen(index))),
            Action::Nowhere if is_about_squares => return Ok(Some(Reply::Chosen(count - 1))),
            Action::Square(square) if is_about_squares => {
                return Ok(Some(Reply::Chosen(question.choice_of(square, base)?)));
            }
            Action::Digit(digit) if is_about_squares => {
                return Ok(self.type_number(10 * typed.unwrap_or(0) + digit, base));
            }
            Action::Digit(digit) => return Ok(Reply::of_digit(digit, count)),
            Action::Cursor(Direction::Right | Direction::Down) => {
                self.cursor = (self.cursor + 1) % count;
            }
            Action::Cursor(_) => self.cursor = (self.cursor + count - 1) % count,
            Action::Rewind => self.ask_previous(),
            Action::Move(_) => {}
            _ => {
                self.stage.act(action);
            }
        }
        Ok(None)
    }

    /// A number that another digit could still change only moves the cursor.
    fn type_number(&mut self, number: u32, base: Base) -> Option<Reply> {
        let choice_of = |number: u32| {
            let choice = base.index(number as usize)?;
            (choice < self.setup.n()).then_some(choice)
        };
        let choice = choice_of(number)?;
        if number == 0 || choice_of(10 * number).is_none() {
            return Some(Reply::Chosen(choice));
        }
        self.cursor = choice;
        self.typed = Some(number);
        None
    }

    fn act_after_answer(&mut self, question: Question, action: Action) {
        match action {
            Action::Next => match self.revisiting.take() {
                Some(misses) => self.revisit(misses),
                None => self.go_on(question),
            },
            Action::Rewind => self.ask(Some(question)),
            Action::PlayPause if !self.stage.player.is_playing() => {
                self.stage.player.show(&*question.moment);
                self.stage.player.play(Some(question.outcome.steps()));
                self.shows_verdict = false;
            }
            _ => {
                if let Action::Move(_) = action {
                    self.shows_verdict = false;
                }
                self.stage.act(action);
            }
        }
    }

    fn go_on(&mut self, question: Question) {
        let is_furthest = question.moment.steps() >= self.furthest_step();
        match question.next() {
            Some(_) if self.round.is_full() && is_furthest => self.ask(None),
            next => self.ask_or_finish(next),
        }
        if self.earlier.len() > MOST_REMEMBERED {
            self.earlier.remove(0);
        }
        self.earlier.push(question);
    }

    fn furthest_step(&self) -> u128 {
        let furthest = self.furthest.as_ref();
        furthest.map_or(0, |question| question.moment.steps())
    }

    fn answer(&mut self, question: &Question, reply: Reply, journal: &mut Journal) {
        if question.moment.steps() > self.furthest_step() {
            self.furthest = Some(question.clone());
            self.round.add(question, reply);
            if let Some(is_right) = question.judge_reply(reply) {
                let topic = name_of(question.topic);
                journal.record(Deed::Predicted { topic, is_right });
            }
        }
        self.reply = Some(reply);
        self.shows_verdict = true;
        // A wrong square is explained on the board as it stood; everything else by what happened.
        if question.topic == Topic::Square && self.mistake().is_some() {
            self.stage.player.show(&*question.moment);
        } else {
            self.stage.player.show(&*question.outcome);
        }
    }

    /// The wrong guess whose verdict is on screen.
    fn mistake(&self) -> Option<Guess> {
        let question = self.question.as_ref()?;
        match self.reply? {
            Reply::Chosen(index) if self.shows_verdict && index != question.right => {
                Some(question.guesses[index])
            }
            _ => None,
        }
    }

    /// The run's snapshot, with a board that hides the answer or explains a mistake.
    pub fn snapshot(&self, base: Base) -> Snapshot {
        let mut snapshot = self.stage.run().snapshot(base);
        let scene = &mut snapshot.scene;
        if let Some(question) = self.asked() {
            scene.hide_threats();
            match question.guesses[self.cursor] {
                Guess::Forecast(Forecast::Strikes { index, .. }) => scene.consider(index),
                Guess::Forecast(Forecast::Picks(_)) => scene.hide_sizes(),
                _ => {}
            }
        } else if let (Some(question), Some(guess)) = (&self.question, self.mistake())
            && question.topic == Topic::Square
        {
            scene.hide_threats();
            if let Some((square, objections)) = question.refutation(guess, base) {
                scene.hide_test();
                scene.show_test(square, &objections, Mark::Refused);
            }
            if let Some(right) = question.outcome.spot().square {
                scene.set(right, Mark::Suggested);
            }
        }
        snapshot
    }

    pub fn narration(&self, base: Base) -> Narration {
        let usual = || narrate(&self.stage.run().account(base));
        let Some(question) = &self.question else {
            return usual();
        };
        let words = Wording::new(question, base);
        let Some(reply) = self.reply else {
            let asking = Narration::new(Tone::Neutral, msg!(badge.question), words.prompt());
            return asking.with(words.situation());
        };
        if !self.shows_verdict {
            return usual();
        }
        let right = question.guesses[question.right];
        let truth = words.describe(right);
        if let Some(guess) = self.mistake() {
            let said = msg!(ask.you_said, guess = words.describe(guess));
            let wrong = Narration::new(Tone::Reject, msg!(badge.wrong), said);
            return wrong
                .with(words.explain(guess))
                .with([msg!(ask.truth, truth)]);
        }
        let verdict = match reply {
            Reply::Revealed => Narration::new(Tone::Neutral, msg!(badge.answer), truth),
            Reply::Chosen(_) => Narration::new(Tone::Success, msg!(badge.right), truth),
        };
        verdict.with(words.explain(right))
    }
}
