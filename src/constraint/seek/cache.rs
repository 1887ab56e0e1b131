//! The sizes of the branches that were dearest to count, within a few megabytes.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::branch::Branch;
use crate::constraint::domains::Domains;
use crate::constraint::frame::Counters;
use crate::constraint::rules::{Inference, Search};

/// Fills a hash table of 16,384 slots, which takes 4 MB.
const MOST_ENTRIES: usize = 14_000;
/// A smaller branch is counted again as quickly as it is looked up.
const FEWEST_CHECKS: u128 = 2000;

/// The row of a branch's queen, and the domains with her square alone in that row.
type Key = (usize, Domains);

#[derive(Debug)]
pub(super) struct Cache {
    n: usize,
    /// A mirror image has the same size. But a revision looks for support from the left, so its
    /// checks differ.
    has_mirrors: bool,
    sizes: Mutex<HashMap<Key, Counters>>,
}

impl Cache {
    pub fn new(search: &Search) -> Self {
        Self {
            n: search.puzzle().n(),
            has_mirrors: search.method().inference == Inference::Forward,
            sizes: Mutex::default(),
        }
    }

    pub fn get(&self, branch: &Branch) -> Option<Counters> {
        self.sizes().get(&self.key(branch)).copied()
    }

    pub fn insert(&self, branch: &Branch, size: Counters) {
        if size.checks < FEWEST_CHECKS {
            return;
        }
        let mut sizes = self.sizes();
        if sizes.len() >= MOST_ENTRIES {
            let mut entries: Vec<(Key, Counters)> = sizes.drain().collect();
            entries.sort_unstable_by_key(|(_, size)| size.checks);
            sizes.extend(entries.drain(MOST_ENTRIES / 2..));
        }
        sizes.insert(self.key(branch), size);
    }

    fn key(&self, branch: &Branch) -> Key {
        let mut domains = branch.domains;
        domains.masks[branch.row] = 1 << branch.choice;
        if self.has_mirrors {
            domains = domains.min(domains.mirrored(self.n));
        }
        (branch.row, domains)
    }

    fn sizes(&self) -> MutexGuard<'_, HashMap<Key, Counters>> {
        self.sizes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
