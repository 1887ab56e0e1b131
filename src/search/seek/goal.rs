//! Whether a moment lies before a target or after it.

use std::cmp::Ordering;

use super::course::Distance;
use super::target::Target;
use crate::search::frame::{Event, Frame};
use crate::search::stepper::Stepper;

/// A target as something that any moment can be compared with.
#[derive(Debug)]
pub(super) enum Goal {
    Step(u128),
    Solution(u128),
    /// The phase of each frame. Moments of every algorithm sort by it in the order they happen.
    Place(Vec<Phase>),
}

/// How far a frame has come, in the order of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    Called,
    InLoop(usize, Turn),
    Judged,
    Returning,
}

/// How far one turn of the loop has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Turn {
    Tested,
    Waiting,
    TakenBack,
}

impl Phase {
    fn of_running(event: Event) -> Self {
        match event {
            Event::Call => Phase::Called,
            Event::Reject(choice) | Event::Place(choice) => Phase::InLoop(choice, Turn::Tested),
            Event::Remove(choice) => Phase::InLoop(choice, Turn::TakenBack),
            Event::Solution | Event::Invalid => Phase::Judged,
            Event::Return => Phase::Returning,
        }
    }
}

fn phases(stack: &[Frame]) -> impl Iterator<Item = Phase> {
    stack.iter().map(|frame| match frame.event {
        Event::Place(choice) if frame.depth + 1 < stack.len() => {
            Phase::InLoop(choice, Turn::Waiting)
        }
        event => Phase::of_running(event),
    })
}

impl Goal {
    pub fn of(target: &Target) -> Self {
        match target {
            Target::Step(step) => Goal::Step(*step),
            // There is no solution 0: like one past the last, it is reported with the totals.
            Target::Solution(0) => Goal::Solution(u128::MAX),
            Target::Solution(solution) => Goal::Solution(*solution),
            Target::Call(path) => Goal::step_of_call(path, Event::Call),
            Target::Return(path) => Goal::step_of_call(path, Event::Return),
            Target::UpTo(path, event) => Goal::step_of_call(path, *event),
            Target::Alongside(other) => Goal::Place(phases(other.frames()).collect()),
            Target::End | Target::LastSolution => Goal::step_of_call(&[], Event::Return),
        }
    }

    fn step_of_call(path: &[usize], event: Event) -> Self {
        let waiting = |&choice: &usize| Phase::InLoop(choice, Turn::Waiting);
        let mut place: Vec<Phase> = path.iter().map(waiting).collect();
        place.push(Phase::of_running(event));
        Goal::Place(place)
    }

    /// Whether it names a step or a solution, which the search may not have.
    pub fn is_numbered(&self) -> bool {
        matches!(self, Goal::Step(_) | Goal::Solution(_))
    }

    /// The path of the call whose return is the goal, if it is a return.
    pub fn returning_call(&self) -> Option<Vec<usize>> {
        let Goal::Place(place) = self else {
            return None;
        };
        let callers = place.strip_suffix(&[Phase::Returning])?;
        let choice = |phase: &Phase| match phase {
            Phase::InLoop(choice, _) => Some(*choice),
            _ => None,
        };
        callers.iter().map(choice).collect()
    }

    /// Whether the moment comes before the goal, is the goal, or comes after it.
    pub fn locate(&self, moment: &Stepper) -> Ordering {
        match self {
            Goal::Step(step) => moment.counters().steps.cmp(step),
            Goal::Solution(solution) => {
                let event = moment.running().map(|frame| frame.event);
                match moment.counters().solutions.cmp(solution) {
                    Ordering::Equal if event != Some(Event::Solution) => Ordering::Greater,
                    order => order,
                }
            }
            Goal::Place(place) => phases(moment.frames()).cmp(place.iter().copied()),
        }
    }

    /// The depth of the innermost call that visibly holds both the moment and the goal.
    pub fn shared_depth(&self, moment: &Stepper) -> usize {
        let Goal::Place(place) = self else {
            return 0;
        };
        let pairs = phases(moment.frames()).zip(place);
        pairs.take_while(|(here, there)| here == *there).count()
    }

    pub fn distance(&self, moment: &Stepper) -> Distance {
        let now = moment.counters();
        let between = |goal: u128, now: u128| goal.abs_diff(now).saturating_add(1);
        match *self {
            Goal::Step(step) => Distance::Steps(between(step, now.steps)),
            Goal::Solution(solution) => Distance::Solutions(between(solution, now.solutions)),
            Goal::Place(_) => Distance::Unknown,
        }
    }

    pub fn is_nearer_the_start(&self, moment: &Stepper) -> bool {
        match self {
            Goal::Step(step) => *step < moment.counters().steps / 2,
            Goal::Solution(solution) => *solution < moment.counters().solutions / 2,
            Goal::Place(place) => place.len() <= 1 && self.locate(moment).is_gt(),
        }
    }
}
