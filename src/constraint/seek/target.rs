//! What can be sought, and on which side of it a moment lies.

use std::cmp::Ordering;

use crate::constraint::frame::{Event, Frame};
use crate::constraint::stepper::Stepper;

/// A moment to seek.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// The step with this number. Step 0 is the moment before the first call.
    Step(u128),
    /// The solution step with this number, counted from 1.
    Solution(u128),
    /// The solution step that comes last.
    LastSolution,
    /// The last moment that is no further through the tree than this step of the call at this path.
    /// The search need not make that call, or take that step.
    UpTo(Vec<usize>, Event),
    /// The last step.
    End,
}

impl Target {
    /// Whether the moment is before the target, at it or after it. The last solution is looked for
    /// from the end.
    pub(super) fn locate(&self, moment: &Stepper) -> Ordering {
        let counters = moment.counters;
        match self {
            Target::Step(step) => counters.steps.cmp(step),
            Target::Solution(solution) => {
                let latest = moment.stack.last().map(|frame| frame.event);
                let has_gone_on = latest != Some(Event::Solution);
                (counters.solutions, has_gone_on).cmp(&(*solution, false))
            }
            Target::UpTo(path, event) => locate_in_tree(moment, path, *event),
            Target::LastSolution | Target::End if moment.is_finished() => Ordering::Equal,
            Target::LastSolution | Target::End => Ordering::Less,
        }
    }
}

/// The first frame that differs from the target's decides.
fn locate_in_tree(moment: &Stepper, path: &[usize], event: Event) -> Ordering {
    for frame in &moment.stack {
        let stage = |event: Event| Stage::of(event, frame, moment.search.method().lcv);
        let is_waiting = frame.depth + 1 < moment.stack.len();
        let own = stage(frame.event).waiting(is_waiting);
        let wanted = match path.get(frame.depth) {
            Some(&choice) => stage(Event::Place(choice)).waiting(true),
            None => stage(event),
        };
        if own != wanted || !is_waiting {
            return own.cmp(&wanted);
        }
    }
    Ordering::Less
}

/// How far a call has come. The variants are in the order of time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Called,
    Begun,
    /// The choice's place in the order of the loop, and then what is done about it.
    Trying((usize, usize), Trial),
    Returned,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trial {
    Narrowed(usize),
    Waiting,
    Removed,
}

impl Stage {
    fn of(event: Event, frame: &Frame, is_by_strikes: bool) -> Self {
        let turn = |choice: usize| match frame.row {
            Some(row) if is_by_strikes => (frame.domains.strikes(row, choice), choice),
            _ => (0, choice),
        };
        match event {
            Event::Call => Stage::Called,
            Event::Solution | Event::Pick => Stage::Begun,
            Event::Place(choice) | Event::Filter(choice) | Event::Revise(choice, _) => {
                Stage::Trying(turn(choice), Trial::Narrowed(event.times_narrowed()))
            }
            Event::Remove(choice) => Stage::Trying(turn(choice), Trial::Removed),
            Event::Return => Stage::Returned,
        }
    }

    fn waiting(self, is_waiting: bool) -> Self {
        match self {
            Stage::Trying(turn, _) if is_waiting => Stage::Trying(turn, Trial::Waiting),
            _ => self,
        }
    }
}
