//! Predict: the live search stops before each decision and asks.

use strum::EnumCount;

use super::learn::Reply;
use super::question::{Guess, Question, Topic};
use crate::app::action::{Action, Direction};
use crate::app::playback::Stage;
use crate::job::Runner;
use crate::narration::{Narration, Tone, narrate};
use crate::run::scene::Mark;
use crate::run::{self, Run, Setup, Snapshot};
use crate::text::{Message, msg};

/// How many earlier questions can be gone back to.
const MOST_REMEMBERED: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub asked: usize,
}

/// Only a first attempt at a question counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scores([Score; Topic::COUNT]);

impl Scores {
    pub fn of(&self, topic: Topic) -> Score {
        self.0[topic as usize]
    }

    pub fn total(&self) -> Score {
        Score {
            right: self.0.iter().map(|score| score.right).sum(),
            asked: self.0.iter().map(|score| score.asked).sum(),
        }
    }

    fn add(&mut self, topic: Topic, is_right: bool) {
        let score = &mut self.0[topic as usize];
        score.asked += 1;
        if is_right {
            score.right += 1;
        }
    }
}

pub struct Predict {
    pub stage: Stage,
    /// `None` once the search has no decision left.
    pub question: Option<Question>,
    /// The index of the guess under the cursor.
    pub cursor: usize,
    pub scores: Scores,
    setup: Setup,
    reply: Option<Reply>,
    /// Whether the verdict is on screen, and not the step that the user has moved to since.
    shows_verdict: bool,
    earlier: Vec<Question>,
    /// The step of the furthest question whose answer has been seen.
    seen: u128,
}

impl Predict {
    pub fn new(setup: Setup, run: Box<dyn Run>, scores: Scores, runner: &Runner) -> Self {
        let question = Question::at(&*run).or_else(|| Question::after(&*run));
        let mut predict = Self {
            stage: Stage::new(run, runner),
            question: None,
            cursor: 0,
            scores,
            setup,
            reply: None,
            shows_verdict: false,
            earlier: Vec::new(),
            seen: 0,
        };
        predict.ask(question);
        predict
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The question, for as long as it is open.
    pub fn asked(&self) -> Option<&Question> {
        self.question.as_ref().filter(|_| self.reply.is_none())
    }

    /// The step that the latest question is about.
    pub fn asked_step(&self) -> u128 {
        match &self.question {
            Some(question) => question.moment.steps(),
            None => self.stage.run().steps(),
        }
    }

    fn ask(&mut self, question: Option<Question>) {
        match &question {
            Some(question) => self.stage.player.show(&*question.moment),
            None => {
                let mut end = self.stage.run().fork();
                while end.step() {}
                self.stage.player.show(&*end);
            }
        }
        self.question = question;
        self.reply = None;
        self.cursor = 0;
        self.shows_verdict = false;
    }

    fn start_over(&mut self) {
        self.earlier.clear();
        self.seen = 0;
        self.stage.player.rewind();
        self.ask(Question::after(self.stage.run()));
    }

    fn ask_previous(&mut self) {
        if let Some(previous) = self.earlier.pop() {
            self.ask(Some(previous));
        }
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        if let Action::Smaller | Action::Larger = action {
            return self.resize(action);
        }
        match (self.question.clone(), self.reply) {
            (None, _) => self.act_at_the_end(action),
            (Some(question), None) => return self.act_while_asking(&question, action),
            (Some(question), Some(_)) => self.act_after_answer(question, action),
        }
        Ok(())
    }

    fn resize(&mut self, action: Action) -> Result<(), Message> {
        let old = &self.setup;
        let n = action.resized(old.n())?;
        let puzzle = run::puzzle(n, &[], &[])?;
        self.setup = Setup::new(puzzle, Some(old.program()), old.axis(), old.bug())?;
        self.stage.replace(self.setup.start());
        self.start_over();
        Ok(())
    }

    fn act_at_the_end(&mut self, action: Action) {
        match action {
            Action::Next | Action::PlayPause => self.start_over(),
            Action::Rewind => self.ask_previous(),
            _ => {
                self.stage.act(action);
            }
        }
    }

    fn act_while_asking(&mut self, question: &Question, action: Action) -> Result<(), Message> {
        let count = question.guesses.len();
        match action {
            Action::Cursor(Direction::Right | Direction::Down) => {
                self.cursor = (self.cursor + 1) % count;
            }
            Action::Cursor(_) => self.cursor = (self.cursor + count - 1) % count,
            Action::Confirm => self.answer(question, Reply::Chosen(self.cursor)),
            Action::Pick(index) if index < count => self.answer(question, Reply::Chosen(index)),
            Action::Square(square) if question.topic == Topic::Square => {
                let choice = question.choice_of(square)?;
                self.answer(question, Reply::Chosen(choice));
            }
            Action::Next => self.answer(question, Reply::Revealed),
            Action::Rewind => self.ask_previous(),
            Action::Move(_) => {}
            _ => {
                self.stage.act(action);
            }
        }
        Ok(())
    }

    fn act_after_answer(&mut self, question: Question, action: Action) {
        match action {
            Action::Next => {
                if self.earlier.len() > MOST_REMEMBERED {
                    self.earlier.remove(0);
                }
                self.ask(Question::after(&*question.moment));
                self.earlier.push(question);
            }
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

    fn answer(&mut self, question: &Question, reply: Reply) {
        let step = question.moment.steps();
        if let Reply::Chosen(guess) = reply
            && step > self.seen
        {
            self.scores.add(question.topic, guess == question.right);
        }
        self.seen = self.seen.max(step);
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
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = self.stage.run().snapshot();
        let scene = &mut snapshot.scene;
        if self.asked().is_some() {
            scene.hide_threats();
        } else if let (Some(question), Some(guess)) = (&self.question, self.mistake())
            && question.topic == Topic::Square
        {
            scene.hide_threats();
            if let Some((square, objections)) = question.refutation(guess) {
                scene.hide_test();
                scene.show_test(square, &objections, Mark::Refused);
            }
            if let Some(right) = question.outcome.spot().square {
                scene.set(right, Mark::Suggested);
            }
        }
        snapshot
    }

    pub fn narration(&self) -> Narration {
        let usual = || narrate(&self.stage.run().account());
        let Some(question) = &self.question else {
            return usual().with([msg!(ask.finished)]);
        };
        let Some(reply) = self.reply else {
            let asking = Narration::new(Tone::Neutral, msg!(badge.question), question.prompt());
            return asking.with(question.situation());
        };
        if !self.shows_verdict {
            return usual();
        }
        let right = question.guesses[question.right];
        let truth = question.describe(right);
        if let Some(guess) = self.mistake() {
            let wrong = Narration::new(Tone::Reject, msg!(badge.wrong), msg!(ask.truth, truth));
            let said = msg!(ask.you_said, guess = question.describe(guess));
            return wrong.with([said]).with(question.explain(guess));
        }
        let verdict = match reply {
            Reply::Revealed => Narration::new(Tone::Neutral, msg!(badge.answer), truth),
            Reply::Chosen(_) => Narration::new(Tone::Success, msg!(badge.right), truth),
        };
        verdict.with(question.explain(right))
    }
}
