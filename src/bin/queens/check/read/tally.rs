//! Finding what is most common.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Up to `most` different items, the most common first. Of equals, the smaller comes first.
pub fn most_common<T: Ord>(items: impl Iterator<Item = T>, most: usize) -> Vec<T> {
    let mut counts: BTreeMap<T, usize> = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    ranked.truncate(most);
    ranked.into_iter().map(|(item, _)| item).collect()
}

/// The majority vote of Boyer and Moore: an item with more than half of the votes ends as the
/// leader, and no counts are kept.
#[derive(Default)]
pub struct Majority<T> {
    pub leader: T,
    lead: usize,
}

impl<T: Copy + PartialEq> Majority<T> {
    pub fn vote(&mut self, item: T) {
        if self.lead == 0 {
            self.leader = item;
        }
        if item == self.leader {
            self.lead += 1;
        } else {
            self.lead -= 1;
        }
    }
}
