//! `bits`: three masks as arguments, and a loop that visits free squares only.

use queens::{Algorithm, Event, Line, Square};

use super::attack::{Attack, Heed};
use super::definition::{Definition, Facts};
use super::moment::Moment;
use super::source::{Role, Sources, sources};
use super::square_test::SquareTest;
use super::variable::{self, Content, Local, Touch, Variable, guard_name};
use crate::text::{Message, msg};

/// A call reads each of them once.
const MASKS: u64 = 3;

pub struct Bits;

impl Definition for Bits {
    fn facts(&self) -> Facts {
        Facts {
            algorithm: Algorithm::Bits,
            sources: sources!("bits"),
            prunes: true,
            takes_puzzles: true,
            visits_every_square: false,
        }
    }

    fn title(&self) -> Message {
        msg!(title.bits)
    }

    fn summary(&self) -> Message {
        msg!(algorithm.bits)
    }

    fn opening(&self, at: &Moment<'_>) -> Message {
        let (line, choice) = (at.axis, at.axis.across());
        let index = at.number(at.depth);
        let free = at.placements(at.depth);
        match free.first().map(|&first| at.number(first)) {
            None => msg!(call.no_bits, line, index),
            Some(first) => msg!(call.bits, count = free.len(), line, index, choice, first),
        }
    }

    fn heed(&self, _: &Moment<'_>, _: Line) -> Heed {
        Heed::InTurn(0)
    }

    /// It rejects nothing.
    fn rejecting_roles(&self, _: Line) -> &'static [Role] {
        &[]
    }

    fn reason(&self, at: &Moment<'_>, attack: Attack) -> Message {
        let value = at.axis.choice(attack.to);
        let array = guard_name(attack.line);
        let shared = attack.invariant(at.base);
        msg!(why.bit, value, array, from = at.name(attack.from), shared)
    }

    fn passed_test(&self, at: &Moment<'_>, square: Square) -> Message {
        msg!(place.bits, value = at.axis.choice(square))
    }

    fn undoing(&self, _: &Moment<'_>, _: Square) -> Option<Message> {
        Some(msg!(remove.bits))
    }

    fn loop_variable(&self, _: &Moment<'_>, choice: usize) -> Local {
        Local::Phrase("bit".to_owned(), choice.to_string())
    }

    /// Beside `queens`, the running frame's three arguments and its `free`.
    fn variables(&self, at: &Moment<'_>) -> Vec<Variable> {
        let mut variables = vec![variable::queens(at)];
        variables.extend(at.axis.guarded_lines().map(|line| mask(at, line)));
        variables.push(free(at));
        variables
    }

    fn checks_of(&self, _: SquareTest) -> u64 {
        0
    }

    fn checks_of_step(&self, n: usize, queens: &[usize], event: Event) -> u64 {
        match event {
            Event::Call if queens.len() < n => MASKS,
            _ => 0,
        }
    }

    fn checks_in(&self, _: &[SquareTest]) -> u64 {
        MASKS
    }
}

fn mask(at: &Moment<'_>, line: Line) -> Variable {
    let is_set = |choice: usize| {
        let attacks = |queen: &Square| queen.line_to(at.square(choice)) == Some(line);
        at.earlier_queens().iter().any(attacks)
    };
    let mut mask = Variable::of_switches(guard_name(line), Content::Bits, (0..at.n()).map(is_set));
    mask.guards = Some(line);
    mask
}

/// The loop takes each bit out as it comes to it.
fn free(at: &Moment<'_>) -> Variable {
    let own_queen = at.queens.get(at.depth).map(|&queen| at.axis.choice(queen));
    let mut left = match (at.event, own_queen) {
        (None, _) | (Some(Event::Return), None) => Vec::new(),
        _ => at.placements(at.depth),
    };
    if let Some(taken) = own_queen.or(at.event.and_then(Event::choice)) {
        left.retain(|&choice| choice > taken);
    }
    let bits = (0..at.n()).map(|choice| left.contains(&choice));
    let mut free = Variable::of_switches("free", Content::Bits, bits);
    if let Some(Event::Place(choice)) = at.event {
        free.touch(choice, Touch::Cleared);
    }
    free
}
