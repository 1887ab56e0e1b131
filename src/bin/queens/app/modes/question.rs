//! The questions that Predict asks about a moment, and why each wrong answer is wrong.

use queens::Square;
use strum::{EnumCount, VariantArray};

use crate::geometry::Axis;
use crate::narration::{Remark, against};
use crate::run::{EventKind, Objections, Run, Spot};
use crate::text::{Message, msg};

/// A new call is obvious after a few, so only one placement in this many is asked about.
const PLACEMENTS_PER_QUESTION: u128 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Topic {
    /// Where does the next queen go, if anywhere?
    Square,
    /// Which frame resumes now, and where?
    Resume,
    /// Where does the new call start?
    Start,
}

impl Topic {
    pub fn title(self) -> Message {
        match self {
            Topic::Square => msg!(score.square),
            Topic::Resume => msg!(score.resume),
            Topic::Start => msg!(score.start),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Choice(usize),
    Nowhere,
    Claim(Claim),
}

/// A sentence about frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    CallerResumes,
    CallerRestarts,
    FirstCallRestarts,
    SameFrameRestarts,
    FreshLoop,
    /// The same, in a program whose loop visits free squares only.
    FreshFreeSquares,
    InheritsNextChoice,
    InheritsChoice,
    NoCallYet,
}

#[derive(Clone)]
pub struct Question {
    pub topic: Topic,
    pub moment: Box<dyn Run>,
    /// The moment that shows the answer.
    pub outcome: Box<dyn Run>,
    pub guesses: Vec<Guess>,
    /// The index of the right guess.
    pub right: usize,
    spot: Spot,
}

impl Question {
    /// The question about what follows this moment, if a decision does.
    pub fn at(moment: &dyn Run) -> Option<Self> {
        let spot = moment.spot();
        let n = moment.profile().n();
        match spot.kind {
            EventKind::Call | EventKind::Reject | EventKind::Remove if spot.depth() < n => {
                Some(Self::about_squares(moment))
            }
            EventKind::Return => {
                let claims = claims_of_resuming(&spot);
                Some(Self::about_frames(moment, Topic::Resume, claims))
            }
            EventKind::Place if spot.depth() + 1 < n => {
                let claims = claims_of_starting(moment);
                Some(Self::about_frames(moment, Topic::Start, claims))
            }
            _ => None,
        }
    }

    fn about_squares(moment: &dyn Run) -> Self {
        let n = moment.profile().n();
        let mut outcome = moment.fork();
        while outcome.step() && outcome.spot().kind == EventKind::Reject {}
        Self {
            topic: Topic::Square,
            moment: moment.fork(),
            guesses: (0..n).map(Guess::Choice).chain([Guess::Nowhere]).collect(),
            right: outcome.spot().choice.unwrap_or(n),
            outcome,
            spot: moment.spot(),
        }
    }

    /// The first of the claims is the true one.
    fn about_frames(moment: &dyn Run, topic: Topic, claims: [Claim; 3]) -> Self {
        // It moves about, and in the same way whenever this moment is asked about.
        let scrambled = (moment.steps() % 1009).pow(2) / 7;
        let right = scrambled as usize % claims.len();
        let mut guesses = claims.map(Guess::Claim).to_vec();
        guesses.rotate_right(right);
        let mut outcome = moment.fork();
        outcome.step();
        Self {
            topic,
            moment: moment.fork(),
            outcome,
            guesses,
            right,
            spot: moment.spot(),
        }
    }

    /// The first question after this moment that is worth stopping for.
    pub fn after(moment: &dyn Run) -> Option<Self> {
        let mut moment = moment.fork();
        while moment.step() {
            let is_worth_it = match moment.spot().kind {
                EventKind::Place => moment.counters().placed % PLACEMENTS_PER_QUESTION == 1,
                // The square was asked about before the rejections began.
                EventKind::Reject => false,
                _ => true,
            };
            if is_worth_it && let Some(question) = Self::at(&*moment) {
                return Some(question);
            }
        }
        None
    }

    pub fn axis(&self) -> Axis {
        self.moment.profile().axis
    }

    pub fn square(&self, choice: usize) -> Square {
        self.axis().square(self.spot.depth(), choice)
    }

    /// The choice that a square stands for, if it is one of those asked about.
    pub fn choice_of(&self, square: Square) -> Result<usize, Message> {
        let line = self.axis();
        let depth = self.spot.depth();
        if line.index(square) != depth {
            return Err(msg!(ask.other_line, line, depth));
        }
        Ok(line.choice(square))
    }

    /// The choice of the latest queen: the one just placed, or the one whose call returns.
    fn latest_choice(&self) -> usize {
        self.spot.path_with_choice().pop().unwrap_or(0)
    }

    pub fn prompt(&self) -> Message {
        let line = self.axis();
        let depth = self.spot.depth();
        let value = self.latest_choice();
        match self.topic {
            Topic::Square => msg!(ask.square, line, depth),
            Topic::Resume => msg!(ask.resume, depth),
            Topic::Start => msg!(ask.start, depth, choice = line.across(), value),
        }
    }

    /// What has just happened, without what follows from it.
    pub fn situation(&self) -> Option<Message> {
        let choice = self.axis().across();
        let depth = self.spot.depth();
        match (self.spot.kind, self.spot.choice) {
            (EventKind::Call, _) => Some(msg!(ask.after_call, depth)),
            (EventKind::Reject, Some(passed)) => {
                Some(msg!(ask.after_reject, depth, choice, passed))
            }
            (EventKind::Remove, Some(passed)) => {
                Some(msg!(ask.after_remove, depth, choice, passed))
            }
            _ => None,
        }
    }

    pub fn describe(&self, guess: Guess) -> Message {
        match guess {
            Guess::Choice(choice) => msg!(guess.square, square = self.square(choice)),
            Guess::Nowhere => msg!(guess.nowhere, depth = self.spot.depth()),
            Guess::Claim(claim) => self.state(claim),
        }
    }

    fn state(&self, claim: Claim) -> Message {
        let choice = self.axis().across();
        let depth = self.spot.depth();
        let caller = depth.saturating_sub(1);
        let deeper = depth + 1;
        let value = self.latest_choice();
        let next = value + 1;
        match claim {
            Claim::CallerResumes => msg!(guess.resumes, caller, choice, value),
            Claim::CallerRestarts => msg!(guess.restarts, caller, choice),
            Claim::FirstCallRestarts => msg!(guess.first_call),
            Claim::SameFrameRestarts => msg!(guess.same_frame, depth, choice),
            Claim::FreshLoop => msg!(guess.fresh, deeper, choice),
            Claim::FreshFreeSquares => msg!(guess.fresh_bits, deeper, choice),
            Claim::InheritsNextChoice => msg!(guess.inherits_next, deeper, choice, next),
            Claim::InheritsChoice => msg!(guess.inherits, deeper, choice, value),
            Claim::NoCallYet => msg!(guess.no_call, depth),
        }
    }

    fn judge(&self, claim: Claim) -> Message {
        let variable = self.axis().across().variable();
        let value = self.latest_choice();
        match claim {
            Claim::CallerResumes => msg!(verdict.resumes, variable),
            Claim::CallerRestarts => msg!(verdict.restarts, variable, value),
            Claim::FirstCallRestarts => msg!(verdict.first_call),
            Claim::SameFrameRestarts => msg!(verdict.same_frame),
            Claim::FreshLoop => msg!(verdict.fresh, variable),
            Claim::FreshFreeSquares => msg!(verdict.fresh_bits),
            Claim::InheritsNextChoice => msg!(verdict.inherits_next),
            Claim::InheritsChoice => msg!(verdict.inherits, variable),
            Claim::NoCallYet => msg!(verdict.no_call, depth = self.spot.depth()),
        }
    }

    /// The last choice that the loop has been through, if it has been through the guessed one.
    fn passed_over(&self, guess: Guess) -> Option<usize> {
        let passed = self.spot.choice?;
        matches!(guess, Guess::Choice(choice) if choice <= passed).then_some(passed)
    }

    /// The guessed square and what stands against it, where that is why the guess is wrong.
    pub fn refutation(&self, guess: Guess) -> Option<(Square, Objections)> {
        let (Guess::Choice(choice), None) = (guess, self.passed_over(guess)) else {
            return None;
        };
        let square = self.square(choice);
        let objections = self.moment.objections(square);
        objections.are_noticed().then_some((square, objections))
    }

    /// Why a guess is right or wrong, from the moment itself.
    pub fn explain(&self, guess: Guess) -> Vec<Remark> {
        if let Some((square, objections)) = self.refutation(guess) {
            return against(square, &objections);
        }
        let line = self.axis();
        if let Some(passed) = self.passed_over(guess) {
            return vec![msg!(verdict.passed, choice = line.across(), passed).into()];
        }
        let verdict = match (guess, self.guesses[self.right]) {
            (Guess::Claim(claim), _) => self.judge(claim),
            (Guess::Choice(choice), Guess::Choice(right)) if choice != right => {
                let square = self.square(choice);
                msg!(verdict.later, square, right = self.square(right))
            }
            (_, Guess::Choice(right)) => msg!(verdict.first_free, square = self.square(right)),
            _ => msg!(verdict.none_free, line, depth = self.spot.depth()),
        };
        vec![verdict.into()]
    }
}

fn claims_of_resuming(spot: &Spot) -> [Claim; 3] {
    // One frame down, the first call is the caller, and that claim would be the second again.
    let far_off = if spot.depth() > 1 {
        Claim::FirstCallRestarts
    } else {
        Claim::SameFrameRestarts
    };
    [Claim::CallerResumes, Claim::CallerRestarts, far_off]
}

fn claims_of_starting(moment: &dyn Run) -> [Claim; 3] {
    let profile = moment.profile();
    let fresh = if profile.visits_every_square {
        Claim::FreshLoop
    } else {
        Claim::FreshFreeSquares
    };
    let inherited = if moment.spot().choice == Some(profile.n() - 1) {
        Claim::InheritsChoice
    } else {
        Claim::InheritsNextChoice
    };
    [fresh, inherited, Claim::NoCallYet]
}
