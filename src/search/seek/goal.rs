//! Whether a moment lies before a target or after it.

use std::cmp::Ordering;

use crate::{Event, Frame, MAX_N, Stepper, Target};

/// A target as something that any moment can be compared with.
pub(super) enum Goal {
    Step(u128),
    Solution(u128),
    /// The [`rank`] of each frame. Moments of every algorithm sort by it in the order they happen.
    Place(Vec<usize>),
}

/// A frame's place among everything that a frame of its depth can be doing.
pub(super) fn rank(event: Event, waiting: bool) -> usize {
    match event {
        Event::Call => 0,
        Event::Place(choice) if waiting => 3 * choice + 2,
        Event::Reject(choice) | Event::Place(choice) => 3 * choice + 1,
        Event::Remove(choice) => 3 * choice + 3,
        Event::Solution | Event::Invalid => 3 * MAX_N + 1,
        Event::Return => 3 * MAX_N + 2,
    }
}

fn ranks(stack: &[Frame]) -> impl Iterator<Item = usize> {
    stack
        .iter()
        .map(|frame| rank(frame.event, frame.depth + 1 < stack.len()))
}

impl Goal {
    pub fn of(target: &Target) -> Self {
        let inside = |path: &[usize], event: Event| {
            Goal::Place(
                path.iter()
                    .map(|&choice| rank(Event::Place(choice), true))
                    .chain([rank(event, false)])
                    .collect(),
            )
        };
        match target {
            Target::Step(step) => Goal::Step(*step),
            // There is no solution 0: like one past the last, it is reported with the totals.
            Target::Solution(0) => Goal::Solution(u128::MAX),
            Target::Solution(solution) => Goal::Solution(*solution),
            Target::Call(path) => inside(path, Event::Call),
            Target::Return(path) => inside(path, Event::Return),
            Target::Alongside(other) => Goal::Place(ranks(other.frames()).collect()),
            // Which solution is the last is known only at the end.
            Target::End | Target::LastSolution => inside(&[], Event::Return),
        }
    }

    /// Whether the moment comes before the goal, is the goal, or comes after it.
    pub fn locate(&self, moment: &Stepper) -> Ordering {
        match self {
            Goal::Step(step) => moment.counters().steps.cmp(step),
            Goal::Solution(solution) => {
                let just_found = moment
                    .running()
                    .is_some_and(|frame| frame.event == Event::Solution);
                moment
                    .counters()
                    .solutions
                    .cmp(solution)
                    .then(if just_found {
                        Ordering::Equal
                    } else {
                        Ordering::Greater
                    })
            }
            Goal::Place(place) => ranks(moment.frames()).cmp(place.iter().copied()),
        }
    }

    /// The depth of the innermost call that visibly holds both the moment and the goal.
    pub fn shared_depth(&self, moment: &Stepper) -> usize {
        let Goal::Place(place) = self else { return 0 };
        ranks(moment.frames())
            .zip(place)
            .take_while(|(here, there)| here == *there)
            .count()
    }

    /// The steps and the solutions up to the goal, as a [`Course`] has them.
    pub fn distance(&self, moment: &Stepper) -> [u64; 2] {
        let between = |goal: u128, now: u128| {
            u64::try_from(goal.abs_diff(now))
                .unwrap_or(u64::MAX)
                .saturating_add(1)
        };
        match *self {
            Goal::Step(step) => [between(step, moment.counters().steps), u64::MAX],
            Goal::Solution(solution) => [u64::MAX, between(solution, moment.counters().solutions)],
            Goal::Place(_) => [u64::MAX; 2],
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
