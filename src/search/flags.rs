//! Which squares a program takes to be free: a flag for each choice and each diagonal in use.

use std::sync::Arc;

use super::frame::{Event, Frame};
use super::no_undo::Leftovers;
use super::rules::{Bug, Search};
use crate::board::{Line, MAX_N};

/// Flags are flipped, so that placing and removing undo each other even where a program lets queens
/// share a diagonal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Flags {
    choices: u32,
    diagonals: u64,
    antidiagonals: u64,
    /// For each depth, the choices that the puzzle allows.
    allowed: Arc<[u32]>,
    reads_diagonals: bool,
    reads_antidiagonals: bool,
    /// Only a program that never clears a flag has these.
    leftovers: Option<Leftovers>,
}

impl Flags {
    pub fn new(search: &Search) -> Self {
        Self {
            choices: 0,
            diagonals: 0,
            antidiagonals: 0,
            allowed: Arc::clone(search.allowed()),
            reads_diagonals: search.looks_along(Line::Diagonal),
            reads_antidiagonals: search.looks_along(Line::Antidiagonal),
            leftovers: (search.bug() == Some(Bug::NoUndo)).then(Leftovers::default),
        }
    }

    /// The free choices at this depth, one bit each. A full board has none.
    pub fn free(&self, depth: usize) -> u32 {
        let Some(allowed) = self.allowed.get(depth) else {
            return 0;
        };
        let mut taken = self.choices;
        if self.reads_diagonals {
            taken |= (self.diagonals >> (MAX_N - depth)) as u32;
        }
        if self.reads_antidiagonals {
            taken |= (self.antidiagonals >> depth) as u32;
        }
        allowed & !taken
    }

    pub fn is_free(&self, depth: usize, choice: usize) -> bool {
        self.free(depth) & (1 << choice) != 0
    }

    /// Whether the running frame found free the choice that its loop has just been through.
    ///
    /// A call leaves the flags as it found them, so that is whether it is free now.
    pub fn was_free(&self, depth: usize, choice: usize) -> bool {
        match &self.leftovers {
            None => self.is_free(depth, choice),
            Some(leftovers) => leftovers.last_placed_at(depth) == Some(choice),
        }
    }

    /// Sets or clears the flags as the frame's latest step does.
    pub fn apply(&mut self, frame: Frame) {
        self.flip(frame);
        if let Some(leftovers) = &mut self.leftovers {
            leftovers.apply(frame);
        }
    }

    /// Puts the flags back as they were before the frame's latest step.
    pub fn undo(&mut self, frame: Frame) {
        self.flip(frame);
        if let Some(leftovers) = &mut self.leftovers {
            leftovers.undo(frame);
        }
    }

    fn flip(&mut self, Frame { depth, event }: Frame) {
        let choice = match event {
            Event::Place(choice) => choice,
            Event::Remove(choice) if self.leftovers.is_none() => choice,
            _ => return,
        };
        self.choices ^= 1 << choice;
        self.diagonals ^= 1 << (MAX_N + choice - depth);
        self.antidiagonals ^= 1 << (depth + choice);
    }
}
