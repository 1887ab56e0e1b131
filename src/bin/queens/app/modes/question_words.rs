//! Predict's questions in words, and why each wrong answer is wrong.

use super::forecast::Forecast;
use super::forecast_words::ForecastWording;
use super::question::{Claim, Guess, Question, Topic};
use crate::geometry::{Axis, Base, SquareName};
use crate::narration::{Remark, against, returning};
use crate::run::EventKind;
use crate::text::{Message, msg};

/// The numbers here are as the program has them, from 0 or from 1.
pub struct Wording<'a> {
    question: &'a Question,
    base: Base,
    line: Axis,
    choice: Axis,
    /// The running call's argument.
    depth: usize,
    /// The choice of the latest queen: the one just placed, or the one whose call returns.
    value: usize,
}

impl<'a> Wording<'a> {
    pub fn new(question: &'a Question, base: Base) -> Self {
        let latest_choice = question.spot.path_with_choice().pop();
        Self {
            question,
            base,
            line: question.axis(),
            choice: question.axis().across(),
            depth: base.number(question.spot.depth()),
            value: base.number(latest_choice.unwrap_or(0)),
        }
    }

    fn square(&self, choice: usize) -> SquareName {
        self.base.name(self.question.square(choice))
    }

    /// For a question about domains, whose guesses are all forecasts.
    fn of_forecasts(&self) -> ForecastWording {
        let truth = match self.question.guesses[self.question.right] {
            Guess::Forecast(truth) => truth,
            _ => Forecast::Empties(None),
        };
        let now = self.question.moment.account(self.base);
        ForecastWording { now, truth }
    }

    pub fn prompt(&self) -> Message {
        let Self {
            line,
            choice,
            depth,
            value,
            ..
        } = *self;
        match self.question.topic {
            Topic::Square => msg!(ask.square, line, depth),
            Topic::Resume => {
                let returned = self
                    .question
                    .moment
                    .account(self.base)
                    .event
                    .returned_value();
                msg!(ask.resume, depth, returns = returning(returned))
            }
            Topic::Start => msg!(ask.start, depth, choice, value),
            Topic::Strikes | Topic::Empties | Topic::Row => self.of_forecasts().prompt(),
        }
    }

    /// What has just happened, without what follows from it.
    pub fn situation(&self) -> Option<Message> {
        let Self {
            choice,
            depth,
            value,
            ..
        } = *self;
        match self.question.spot.kind {
            EventKind::Call => Some(msg!(ask.after_call, depth)),
            EventKind::Reject => Some(msg!(ask.after_reject, depth, choice, passed = value)),
            EventKind::Remove => Some(msg!(ask.after_remove, depth, choice, passed = value)),
            _ => None,
        }
    }

    pub fn describe(&self, guess: Guess) -> Message {
        match guess {
            Guess::Choice(choice) => msg!(guess.square, square = self.square(choice)),
            Guess::Nowhere => msg!(guess.nowhere, depth = self.depth),
            Guess::Claim(claim) => self.state(claim),
            Guess::Forecast(forecast) => self.of_forecasts().describe(forecast),
        }
    }

    fn state(&self, claim: Claim) -> Message {
        let Self {
            choice,
            depth,
            value,
            ..
        } = *self;
        let first = self.base.number(0);
        let caller = depth.saturating_sub(1);
        let deeper = depth + 1;
        let next = value + 1;
        match claim {
            Claim::CallerResumes => msg!(guess.resumes, caller, choice, value),
            Claim::CallerRestarts => msg!(guess.restarts, caller, choice, first),
            Claim::FirstCallRestarts => msg!(guess.first_call, first),
            Claim::SameFrameRestarts => msg!(guess.same_frame, depth, choice, first),
            Claim::CallerReturnsTrue => msg!(guess.returns_true, caller),
            Claim::CallerBacktracks => msg!(guess.backtracks, caller),
            Claim::ProgramEnds => msg!(guess.ends),
            Claim::FreshLoop => msg!(guess.fresh, deeper, choice, first),
            Claim::FreshFreeSquares => msg!(guess.fresh_bits, deeper, choice),
            Claim::InheritsNextChoice => msg!(guess.inherits_next, deeper, choice, next),
            Claim::InheritsChoice => msg!(guess.inherits, deeper, choice, value),
            Claim::NoCallYet => msg!(guess.no_call, depth),
        }
    }

    fn judge(&self, claim: Claim) -> Message {
        let variable = self.choice.variable();
        match claim {
            Claim::CallerResumes => msg!(verdict.resumes, variable),
            Claim::CallerRestarts => msg!(verdict.restarts, variable, value = self.value),
            Claim::FirstCallRestarts => msg!(verdict.first_call),
            Claim::SameFrameRestarts => msg!(verdict.same_frame),
            Claim::CallerReturnsTrue => msg!(verdict.returns_true),
            Claim::CallerBacktracks => msg!(verdict.backtracks),
            Claim::ProgramEnds => msg!(verdict.ends),
            Claim::FreshLoop => msg!(verdict.fresh, variable),
            Claim::FreshFreeSquares => msg!(verdict.fresh_bits),
            Claim::InheritsNextChoice => msg!(verdict.inherits_next),
            Claim::InheritsChoice => msg!(verdict.inherits, variable),
            Claim::NoCallYet => msg!(verdict.no_call, depth = self.depth),
        }
    }

    /// Why a guess is right or wrong, from the moment itself.
    pub fn explain(&self, guess: Guess) -> Vec<Remark> {
        let Self {
            question,
            base,
            line,
            choice,
            depth,
            value,
        } = *self;
        if let Some((square, objections)) = question.refutation(guess, base) {
            return against(square, &objections, base);
        }
        let verdict = match (guess, question.guesses[question.right]) {
            _ if question.has_passed(guess) => msg!(verdict.passed, choice, passed = value),
            (Guess::Claim(claim), _) => self.judge(claim),
            (Guess::Forecast(forecast), _) => return self.of_forecasts().explain(forecast),
            (Guess::Choice(guessed), Guess::Choice(right)) if guessed != right => {
                msg!(
                    verdict.later,
                    square = self.square(guessed),
                    right = self.square(right)
                )
            }
            (_, Guess::Choice(right)) => msg!(verdict.first_free, square = self.square(right)),
            _ => msg!(verdict.none_free, line, depth),
        };
        vec![verdict.into()]
    }
}
