//! Progress as the running program has it, with the deeds that a front end has yet to store.

use super::record::{Deed, Progress};

#[derive(Default)]
pub struct Journal {
    pub progress: Progress,
    pub unsaved: Vec<Deed>,
}

impl Journal {
    pub fn record(&mut self, deed: Deed) {
        self.progress.apply(&deed);
        self.unsaved.push(deed);
    }

    /// What is stored, which another open copy may have changed, with the unsaved deeds on top.
    pub fn added_to(&self, mut stored: Progress) -> Progress {
        for deed in &self.unsaved {
            stored.apply(deed);
        }
        stored
    }
}
