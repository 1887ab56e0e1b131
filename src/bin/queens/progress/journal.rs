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
}
