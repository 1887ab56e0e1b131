//! Gathering rows, or pairs, into boards of N.
//!
//! Parts that follow each other at the usual distance form a block. A board may span blocks, so a stray empty line
//! does no harm; but a block that would overfill a board starts a new one, so one short board does not shift all that
//! follow.

pub struct Batcher<T> {
    n: usize,
    /// Whole blocks of the board so far, then the block that is being read.
    parts: Vec<T>,
    block_start: usize,
    last_position: Option<usize>,
    /// The most common distance so far, and its lead over all others.
    usual_gap: usize,
    lead: usize,
}

impl<T> Batcher<T> {
    pub fn new(n: usize) -> Self {
        Self {
            n,
            parts: Vec::new(),
            block_start: 0,
            last_position: None,
            usual_gap: 0,
            lead: 0,
        }
    }

    pub fn is_between_boards(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn push(&mut self, part: T, position: usize, found: &mut dyn FnMut(&[T])) {
        if let Some(gap) = self
            .last_position
            .replace(position)
            .map(|last| position - last)
        {
            self.usual_gap = if self.lead == 0 { gap } else { self.usual_gap };
            if gap == self.usual_gap {
                self.lead += 1;
            } else {
                self.lead -= 1;
                self.end_block(found);
            }
        }
        self.parts.push(part);
        if self.parts.len() - self.block_start == self.n {
            self.end_block(found);
        }
    }

    pub fn finish(&mut self, found: &mut dyn FnMut(&[T])) {
        self.end_block(found);
        if !self.parts.is_empty() {
            found(&std::mem::take(&mut self.parts));
        }
    }

    fn end_block(&mut self, found: &mut dyn FnMut(&[T])) {
        if self.parts.len() > self.n {
            found(self.parts.drain(..self.block_start).as_slice());
        }
        if self.parts.len() == self.n {
            found(self.parts.drain(..).as_slice());
        }
        self.block_start = self.parts.len();
    }
}
