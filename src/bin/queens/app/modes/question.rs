//! The questions that Predict asks about a moment.

use queens::Square;
use strum::{IntoStaticStr, VariantArray};

use super::forecast::{Forecast, forecasts};
use super::reply::Reply;
use crate::geometry::{Axis, Base};
use crate::run::{EventKind, Objections, Profile, Run, Spot};
use crate::text::{Message, msg};

/// A new call is obvious after a few, so only one placement in this many is asked about.
const PLACEMENTS_PER_QUESTION: u128 = 4;

/// Stored scores go by these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    /// Where does the next queen go, if anywhere?
    Square,
    /// Which frame resumes now, and where?
    Resume,
    /// Where does the new call start?
    Start,
    /// Which squares of a row does the filter strike?
    Strikes,
    /// Does it empty a domain?
    Empties,
    /// Which row does the call pick?
    Row,
}

impl Topic {
    /// Those that this program raises.
    pub fn all_of(profile: &Profile) -> &'static [Topic] {
        match (profile.keeps_domains, profile.picks_rows) {
            (false, _) => &[Topic::Square, Topic::Resume, Topic::Start],
            (true, false) => &[Topic::Strikes, Topic::Empties],
            (true, true) => &[Topic::Strikes, Topic::Empties, Topic::Row],
        }
    }

    pub fn title(self) -> Message {
        match self {
            Topic::Square => msg!(score.square),
            Topic::Resume => msg!(score.resume),
            Topic::Start => msg!(score.start),
            Topic::Strikes => msg!(score.strikes),
            Topic::Empties => msg!(score.empties),
            Topic::Row => msg!(score.row),
        }
    }

    /// What to keep in mind, for one who got it wrong.
    pub fn advice(self) -> Message {
        match self {
            Topic::Square => msg!(advice.square),
            Topic::Resume => msg!(advice.resume),
            Topic::Start => msg!(advice.start),
            Topic::Strikes => msg!(advice.strikes),
            Topic::Empties => msg!(advice.empties),
            Topic::Row => msg!(advice.row),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Choice(usize),
    Nowhere,
    Claim(Claim),
    Forecast(Forecast),
}

/// A sentence about frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    CallerResumes,
    CallerRestarts,
    FirstCallRestarts,
    SameFrameRestarts,
    CallerReturnsTrue,
    CallerBacktracks,
    ProgramEnds,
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
    pub spot: Spot,
}

impl Question {
    /// The question about what follows this moment, if a decision does.
    pub fn at(moment: &dyn Run) -> Option<Self> {
        let spot = moment.spot();
        let n = moment.profile().n();
        match spot.kind {
            _ if moment.profile().keeps_domains => Self::about_domains(moment),
            EventKind::Call | EventKind::Reject | EventKind::Remove if spot.depth() < n => {
                Some(Self::about_squares(moment))
            }
            EventKind::Return => {
                let claims = claims_of_resuming(moment);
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
        let now = moment.counters();
        let number = match topic {
            // The calls that have returned so far.
            Topic::Resume => now.calls - moment.spot().depth() as u128,
            _ => now.placed / PLACEMENTS_PER_QUESTION,
        };
        Self::about_next_step(moment, topic, claims.map(Guess::Claim).to_vec(), number)
    }

    fn about_domains(moment: &dyn Run) -> Option<Self> {
        let forecasts = forecasts(moment);
        let topic = match forecasts[..] {
            [] | [_] => return None,
            [Forecast::Strikes { .. }, ..] => Topic::Strikes,
            [Forecast::Empties(_), ..] => Topic::Empties,
            [Forecast::Picks(_), ..] => Topic::Row,
        };
        let guesses = forecasts.into_iter().map(Guess::Forecast).collect();
        let number = moment.counters().placed + moment.counters().calls;
        Some(Self::about_next_step(moment, topic, guesses, number))
    }

    /// The first guess is the right one, and `number` says where it is shown.
    fn about_next_step(
        moment: &dyn Run,
        topic: Topic,
        mut guesses: Vec<Guess>,
        number: u128,
    ) -> Self {
        let right = place_of_truth(number) % guesses.len();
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
                _ if moment.profile().keeps_domains => true,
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
    pub fn choice_of(&self, square: Square, base: Base) -> Result<usize, Message> {
        let line = self.axis();
        let depth = self.spot.depth();
        if line.index(square) != depth {
            return Err(msg!(ask.other_line, line, depth = base.number(depth)));
        }
        Ok(line.choice(square))
    }

    /// The next question that is worth stopping for.
    pub fn next(&self) -> Option<Self> {
        Self::after(&*self.moment)
    }

    /// Whether a reply is right; `None` if it is no answer.
    pub fn judge_reply(&self, reply: Reply) -> Option<bool> {
        match reply {
            Reply::Chosen(index) => Some(index == self.right),
            Reply::Revealed => None,
        }
    }

    /// Whether the loop has been through the guessed square already.
    pub fn has_passed(&self, guess: Guess) -> bool {
        matches!(guess, Guess::Choice(choice) if Some(choice) <= self.spot.choice)
    }

    /// The guessed square and what stands against it, where that is why the guess is wrong.
    pub fn refutation(&self, guess: Guess, base: Base) -> Option<(Square, Objections)> {
        let (Guess::Choice(choice), false) = (guess, self.has_passed(guess)) else {
            return None;
        };
        let square = self.square(choice);
        let objections = self.moment.objections(square, base);
        objections.are_noticed().then_some((square, objections))
    }
}

/// Where the right one of three claims stands in the question with this number. Each place comes
/// once in every three, and always the same for the same question.
fn place_of_truth(number: u128) -> usize {
    const ORDERS: [[usize; 3]; 7] = [
        [1, 2, 0],
        [2, 1, 0],
        [1, 0, 2],
        [0, 2, 1],
        [2, 0, 1],
        [0, 1, 2],
        [1, 0, 2],
    ];
    let order = ORDERS[(number / 3 % ORDERS.len() as u128) as usize];
    order[(number % 3) as usize]
}

fn claims_of_resuming(moment: &dyn Run) -> [Claim; 3] {
    if moment.account(Base::Zero).event.returned_value() == Some(true) {
        return [
            Claim::CallerReturnsTrue,
            Claim::CallerBacktracks,
            Claim::ProgramEnds,
        ];
    }
    // One frame down, the first call is the caller, and that claim would be the second again.
    let far_off = if moment.spot().depth() > 1 {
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
