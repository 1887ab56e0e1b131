//! A stepper read as a board.

use queens::Square;
use queens::constraint::{Domains, Event, Frame, Search, Stepper};

use crate::geometry::{Axis, Base};

pub struct Moment<'a> {
    pub stepper: &'a Stepper,
    pub search: &'a Search,
    pub axis: Axis,
    pub base: Base,
    /// The frame that took the latest step.
    pub running: Option<Frame>,
    /// In the order they were placed.
    pub queens: Vec<Square>,
    /// After the latest step.
    pub domains: Domains,
}

impl<'a> Moment<'a> {
    pub fn of(stepper: &'a Stepper, axis: Axis, base: Base) -> Self {
        Self {
            stepper,
            search: stepper.search(),
            axis,
            base,
            running: stepper.running(),
            queens: stepper.queens(),
            domains: stepper.domains(),
        }
    }

    pub fn n(&self) -> usize {
        self.search.puzzle().n()
    }

    pub fn depth(&self) -> usize {
        self.running.map_or(0, |frame| frame.depth)
    }

    pub fn event(&self) -> Option<Event> {
        self.running.map(|frame| frame.event)
    }

    /// The call of this depth as the code would write it.
    pub fn call(&self, depth: usize) -> String {
        format!("solve({})", self.base.number(depth))
    }

    /// What the latest step returns, if that is true or false.
    pub fn returned_value(&self) -> Option<bool> {
        let returns_one = self.search.stops_at_first() && self.event() == Some(Event::Return);
        returns_one.then(|| self.stepper.has_stopped())
    }

    /// The moment before the latest step, or with `Stepper::step` the one after it.
    pub fn neighbour(&self, go: fn(&mut Stepper) -> Option<Frame>) -> Stepper {
        let mut neighbour = self.stepper.clone();
        go(&mut neighbour);
        neighbour
    }

    /// The squares that are in the first domains and not in the second, in the rows that both have.
    pub fn difference(&self, wide: &Domains, narrow: &Domains) -> Vec<Square> {
        let mut squares = Vec::new();
        for row in narrow.open_rows() {
            let is_gone = |&choice: &usize| narrow.of(row).all(|kept| kept != choice);
            let gone = wide.of(row).filter(is_gone);
            squares.extend(gone.map(|choice| self.axis.square(row, choice)));
        }
        squares
    }

    /// The squares that the latest step, a backtrack, gives back.
    pub fn restored(&self) -> Vec<Square> {
        let before = self.neighbour(Stepper::step_back);
        self.difference(&self.domains, &before.domains())
    }
}
