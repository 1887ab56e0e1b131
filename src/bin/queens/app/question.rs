//! The questions that Predict asks about a moment, and why each wrong answer is wrong.

use queens::{Algorithm, Event, Stepper};

use crate::model::obstacles::first_cause;
use crate::model::running_depth;
use crate::text::narration::Detail;
use crate::text::searches::oriented;
use crate::text::{Message, Named, msg, reasons};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Where does the next queen go, if anywhere?
    Square,
    /// Which frame resumes now, and where?
    Resume,
    /// Where does the new call start?
    Start,
}

impl Named for Kind {
    const NAMES: &[(Self, &str)] = &[
        (Self::Square, "square"),
        (Self::Resume, "resume"),
        (Self::Start, "start"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Choice(usize),
    Nowhere,
    /// A sentence about frames. It is `guess.<name>` in the catalogue, and the truth about it is `verdict.<name>`.
    Claim(&'static str),
}

#[derive(Clone, Debug)]
pub struct Question {
    pub kind: Kind,
    pub moment: Stepper,
    /// The moment that shows the answer.
    pub outcome: Stepper,
    pub guesses: Vec<Guess>,
    pub right: usize,
}

impl Question {
    /// The question about what follows this moment, if a decision does.
    pub fn at(moment: &Stepper) -> Option<Self> {
        let (frame, n) = (moment.running()?, moment.search().n());
        let mut outcome = moment.clone();
        let mut next = outcome.step()?;
        let (kind, claims) = match frame.event {
            Event::Call | Event::Reject(_) | Event::Remove(_) if frame.depth < n => {
                while matches!(next.event, Event::Reject(_)) {
                    next = outcome.step()?;
                }
                let guesses = (0..n).map(Guess::Choice).chain([Guess::Nowhere]).collect();
                return Some(Self {
                    kind: Kind::Square,
                    moment: moment.clone(),
                    outcome,
                    guesses,
                    right: next.event.choice().unwrap_or(n),
                });
            }
            Event::Return => (
                Kind::Resume,
                [
                    "resumes",
                    "restarts",
                    if frame.depth > 1 {
                        "first_call"
                    } else {
                        "same_frame"
                    },
                ],
            ),
            Event::Place(choice) if frame.depth + 1 < n => {
                let fresh = if moment.search().algorithm() == Algorithm::Bits {
                    "fresh_bits"
                } else {
                    "fresh"
                };
                let inherited = if choice + 1 < n {
                    "inherits_next"
                } else {
                    "inherits"
                };
                (Kind::Start, [fresh, inherited, "no_call"])
            }
            _ => return None,
        };
        // The right claim moves about, and in the same way whenever this moment is asked about.
        let right = ((moment.counters().steps % 1009).pow(2) / 7 % 3) as usize;
        let mut guesses = claims.map(Guess::Claim).to_vec();
        guesses.rotate_right(right);
        Some(Self {
            kind,
            moment: moment.clone(),
            outcome,
            guesses,
            right,
        })
    }

    /// The first question after this moment that is worth stopping for.
    pub fn after(moment: &Stepper) -> Option<Self> {
        let mut moment = moment.clone();
        loop {
            // A new call is obvious after a few, and the square was asked about before the rejections began.
            let worth_it = match moment.step()?.event {
                Event::Place(_) => moment.counters().placed % 4 == 1,
                Event::Reject(_) => false,
                _ => true,
            };
            if let Some(question) = worth_it.then(|| Self::at(&moment)).flatten() {
                return Some(question);
            }
        }
    }

    pub fn depth(&self) -> usize {
        running_depth(&self.moment)
    }

    /// The last choice that the running loop has been through.
    fn passed(&self) -> Option<usize> {
        self.moment.running()?.event.choice()
    }

    /// Fills in the frames and choices that the sentences about this moment mention.
    fn about(&self, message: Message) -> Message {
        let (depth, value) = (
            self.depth(),
            self.moment.queens().last().copied().unwrap_or(0),
        );
        let message = oriented(message, self.moment.search())
            .with("depth", depth)
            .with("deeper", depth + 1);
        message
            .with("caller", depth.saturating_sub(1))
            .with("value", value)
            .with("next", value + 1)
            .with("passed", self.passed().unwrap_or(0))
    }

    pub fn prompt(&self) -> Message {
        self.about(msg!(format!("ask.{}", self.kind.name())))
    }

    /// What has just happened, without what follows from it.
    pub fn situation(&self) -> Option<Message> {
        let key = match self.moment.running()?.event {
            Event::Call => "ask.after_call",
            Event::Reject(_) => "ask.after_reject",
            Event::Remove(_) => "ask.after_remove",
            _ => return None,
        };
        Some(self.about(msg!(key)))
    }

    pub fn describe(&self, guess: Guess) -> Message {
        self.about(match guess {
            Guess::Choice(choice) => msg!(
                "guess.square",
                square = self.moment.search().square(self.depth(), choice)
            ),
            Guess::Nowhere => msg!("guess.nowhere"),
            Guess::Claim(name) => msg!(format!("guess.{name}")),
        })
    }

    /// Whether something stands against this guess that the board can show.
    pub fn is_refuted_on_board(&self, choice: usize) -> bool {
        self.passed().is_none_or(|passed| choice > passed)
            && first_cause(&self.moment, choice).is_some()
    }

    /// Why a guess is right or wrong, from the position itself.
    pub fn explain(&self, guess: Guess) -> Vec<Detail> {
        let square = |choice: usize| self.moment.search().square(self.depth(), choice);
        let message = match (guess, self.guesses[self.right]) {
            (Guess::Claim(name), _) => msg!(format!("verdict.{name}")),
            (Guess::Choice(choice), _) if self.is_refuted_on_board(choice) => {
                return reasons::against(&self.moment, choice);
            }
            (Guess::Choice(choice), _) if self.passed().is_some_and(|passed| choice <= passed) => {
                msg!("verdict.passed")
            }
            (Guess::Choice(choice), Guess::Choice(right)) if choice != right => {
                msg!(
                    "verdict.later",
                    square = square(choice),
                    right = square(right)
                )
            }
            (_, Guess::Choice(right)) => msg!("verdict.first_free", square = square(right)),
            _ => msg!("verdict.none_free"),
        };
        vec![self.about(message).into()]
    }
}
