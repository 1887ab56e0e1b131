//! Why a test lets an attacked queen by: what it catches elsewhere shows what it does not see.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::inquiry::Inquiry;
use super::verdict::Mistake;
use crate::debug::reading::{Attempt, NodeId, Position};

/// How many boards are compared to learn what a program tests.
const SAMPLE: usize = 2000;

/// A line through a queen, as a call sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Direction {
    Straight,
    Falling,
    Rising,
}

#[derive(Clone, Copy)]
struct Attack {
    direction: Direction,
    /// In rows.
    distance: u64,
}

impl Attack {
    fn new(from: Position, to: Position) -> Self {
        let slope = (to.index - from.index).signum() * (to.choice - from.choice).signum();
        let direction = match slope {
            0 => Direction::Straight,
            1 => Direction::Falling,
            _ => Direction::Rising,
        };
        let distance = from.index.abs_diff(to.index);
        Self {
            direction,
            distance,
        }
    }
}

/// What a program's tests do, over many squares.
#[derive(Default)]
struct Habits {
    /// Each line that refuses squares, with the attacks that have been its only reason.
    caught_on: BTreeMap<usize, BTreeSet<Direction>>,
    misses_neighbours: bool,
}

impl Habits {
    fn catches(&self, direction: Direction) -> bool {
        self.caught_on.values().any(|it| it.contains(&direction))
    }

    fn catches_a_diagonal(&self) -> bool {
        self.catches(Direction::Falling) || self.catches(Direction::Rising)
    }

    fn mistake(&self, missed: Direction) -> Mistake {
        match missed {
            _ if self.caught_on.is_empty() => Mistake::NoTest,
            Direction::Straight if self.catches(missed) => Mistake::AttackMissed,
            Direction::Straight => Mistake::StraightUntested,
            _ if !self.catches_a_diagonal() => Mistake::DiagonalsUntested,
            _ if !self.catches(missed) => Mistake::DiagonalUntested,
            _ if !self.misses_neighbours => Mistake::NearestOnly,
            _ => Mistake::AttackMissed,
        }
    }
}

impl Inquiry<'_> {
    /// The kind of mistake, and the line that should have refused the queen.
    pub fn missed_attack(self, attempt: &Attempt, attacker: Position) -> (Mistake, usize) {
        let missed = Attack::new(attacker, attempt.position).direction;
        let habits = self.habits();
        // Of the tests that the queen has passed, one that never refuses anything is suspect too.
        let suspicion = |line: &usize| match habits.caught_on.get(line) {
            Some(directions) if directions.contains(&missed) => 3,
            None if !self.outline.lookups(*line).is_empty() => 2,
            Some(_) => 1,
            None => 0,
        };
        let passed = self.tests(attempt.head..=attempt.decided).rev();
        let lines = passed.map(|step| self.trace.line(step));
        let likeliest = lines.min_by_key(|line| Reverse(suspicion(line)));
        let line = likeliest.unwrap_or(self.trace.line(attempt.decided));
        (habits.mistake(missed), line)
    }

    /// A program that tests only full boards does not.
    pub fn tests_diagonals_on_its_way(self) -> bool {
        self.habits().catches_a_diagonal()
    }

    /// Whether the attempt asks a test that looks at the queens, be it in vain.
    pub fn consults_the_board(self, attempt: &Attempt) -> bool {
        let trace = self.trace;
        let is_in_helper = |step| trace.call_at(step) != trace.call_at(attempt.head);
        let has_lookup = |step| !self.outline.lookups(trace.line(step)).is_empty();
        let mut tests = self.tests(attempt.head..=attempt.decided);
        tests.any(|step| is_in_helper(step) || has_lookup(step))
    }

    fn habits(self) -> Habits {
        let mut habits = Habits::default();
        for (id, node) in self.search.nodes.iter().enumerate().take(SAMPLE) {
            for attempt in &node.attempts {
                let attacks = self.attacks(id, attempt.position);
                if attempt.child.is_some() {
                    habits.misses_neighbours |= attacks.iter().any(|it| it.distance <= 1);
                } else if attempt.last < self.trace.last_step() {
                    let line = self.trace.line(attempt.decided);
                    let caught = habits.caught_on.entry(line).or_default();
                    if let [only] = attacks[..] {
                        caught.insert(only.direction);
                    }
                }
            }
        }
        habits
    }

    fn attacks(self, node: NodeId, position: Position) -> Vec<Attack> {
        let queens = self.search.positions(node).into_iter();
        let attackers = queens.filter(|queen| queen.attacks(position));
        attackers.map(|it| Attack::new(it, position)).collect()
    }
}
