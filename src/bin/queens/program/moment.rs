//! A stepper read as a board: what any program's variables and reasons are worked out from.

use queens::{Event, Line, Puzzle, Square, Stepper};

use super::attack::{Attack, Origin};
use super::bug::Bug;
use crate::geometry::{Axis, Base, SquareName, line_index};

pub struct Moment<'a> {
    pub stepper: &'a Stepper,
    pub axis: Axis,
    pub base: Base,
    pub bug: Option<Bug>,
    /// The running frame's argument, and 0 before the first call.
    pub depth: usize,
    /// The latest step.
    pub event: Option<Event>,
    /// The queens on the board, by depth.
    pub queens: Vec<Square>,
    /// Whether `solve` returns true or false, and the search stops at its first solution.
    pub stops_at_first: bool,
}

impl<'a> Moment<'a> {
    pub fn of(stepper: &'a Stepper, base: Base) -> Self {
        let axis = Axis::from(stepper.search().orientation());
        let running = stepper.running();
        Self {
            stepper,
            axis,
            base,
            bug: Bug::of(stepper.search()),
            depth: running.map_or(0, |frame| frame.depth),
            event: running.map(|frame| frame.event),
            queens: axis.squares(&stepper.queens()),
            stops_at_first: false,
        }
    }

    /// The same in a search that stops at its first solution, once this many frames have returned
    /// from that.
    pub fn stopping_at_first(mut self, returned: usize) -> Self {
        self.stops_at_first = true;
        if returned > 0 {
            self.depth = self.n() + 1 - returned;
            self.event = Some(Event::Return);
        }
        self
    }

    /// What the latest step returns, if that is true or false.
    pub fn returned_value(&self) -> Option<bool> {
        let returns_one = self.stops_at_first && self.event == Some(Event::Return);
        returns_one.then(|| self.stepper.counters().solutions > 0)
    }

    /// What the program calls a row or a column.
    pub fn number(&self, index: usize) -> usize {
        self.base.number(index)
    }

    pub fn name(&self, square: Square) -> SquareName {
        self.base.name(square)
    }

    pub fn n(&self) -> usize {
        self.stepper.search().n()
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        self.stepper.search().puzzle()
    }

    /// Whether the running call has no row left to fill.
    pub fn is_full(&self) -> bool {
        self.depth == self.n()
    }

    /// The square of a choice of the running call.
    pub fn square(&self, choice: usize) -> Square {
        self.axis.square(self.depth, choice)
    }

    /// The queens that the running call's callers have placed.
    pub fn earlier_queens(&self) -> &[Square] {
        &self.queens[..self.depth]
    }

    /// The choices on which the open call of this depth places a queen, sooner or later.
    pub fn placements(&self, depth: usize) -> Vec<usize> {
        let path = self.axis.choices(&self.queens[..depth]);
        self.stepper.search().placements(&path).unwrap_or_default()
    }

    /// Every attack on a square of the running call: by given queens, then by earlier ones, then by
    /// stale flags.
    pub fn attacks(&self, to: Square) -> Vec<Attack> {
        let given = self.puzzle().queens();
        let mut attacks = Vec::new();
        let mut add = |from: Square, line: Option<Line>, origin: Origin| {
            if let Some(line) = line {
                attacks.push(Attack {
                    from,
                    to,
                    line,
                    origin,
                });
            }
        };
        for &from in given {
            add(from, from.line_to(to), Origin::Given);
        }
        for &from in self.earlier_queens() {
            if !given.contains(&from) {
                add(from, from.line_to(to), Origin::Placed);
            }
        }
        for from in self.stale_queens() {
            add(from, self.shared_flag(from, to), Origin::Stale);
        }
        attacks
    }

    /// A flag guards no row that a call fills, but it does guard the queen's own square.
    fn shared_flag(&self, one: Square, other: Square) -> Option<Line> {
        let n = self.n();
        let mut lines = self.axis.guarded_lines().into_iter();
        lines.find(|&line| line_index(n, line, one) == line_index(n, line, other))
    }

    /// The queens that have been taken back without their flags. A run that has any is short, so it
    /// is played again.
    pub fn stale_queens(&self) -> Vec<Square> {
        let mut stale = Vec::new();
        if self.bug == Some(Bug::NoUndo) {
            let mut replay = Stepper::new(self.stepper.search());
            for _ in 0..self.stepper.counters().steps {
                if let Some(frame) = replay.step()
                    && let Event::Remove(choice) = frame.event
                {
                    stale.push(self.axis.square(frame.depth, choice));
                }
            }
        }
        stale
    }
}
