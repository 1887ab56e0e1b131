//! The sizes of subtrees, within a fixed budget.

use std::collections::HashMap;

use crate::count::{Node, SubtreeSize};

/// Fills a hash table of 2,048 slots. With two generations for each of 32 depths, the cache stays
/// under 7 MB.
const GENERATION: usize = 1792;

/// Each depth has its own budget, so that the many small subtrees never push out the few that were
/// dear to count.
#[derive(Debug)]
pub(super) struct Cache {
    depths: Vec<Generations>,
}

#[derive(Debug, Default)]
struct Generations {
    recent: HashMap<Node, SubtreeSize>,
    older: HashMap<Node, SubtreeSize>,
}

impl Cache {
    pub fn new(n: usize) -> Self {
        Self {
            depths: (0..=n).map(|_| Generations::default()).collect(),
        }
    }

    pub fn get(&self, node: Node) -> Option<SubtreeSize> {
        let Generations { recent, older } = &self.depths[node.depth()];
        recent.get(&node).or_else(|| older.get(&node)).copied()
    }

    pub fn insert(&mut self, node: Node, size: SubtreeSize) {
        let Generations { recent, older } = &mut self.depths[node.depth()];
        if recent.len() == GENERATION {
            std::mem::swap(recent, older);
            recent.clear();
        }
        recent.insert(node, size);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_deep_subtrees_is_bounded_and_spares_shallow_ones() {
        let size = SubtreeSize {
            calls: 7,
            solutions: 1,
        };
        let shallow = Node::ROOT.child(0);
        let deep = |index| Node {
            diagonals: index,
            ..shallow.child(2)
        };
        let mut cache = Cache::new(8);
        cache.insert(shallow, size);
        for index in 0..100_000 {
            cache.insert(deep(index), size);
        }
        assert_eq!(cache.get(shallow), Some(size));
        assert_eq!(cache.get(deep(99_000)), Some(size));
        assert_eq!(cache.get(deep(0)), None);
        let Generations { recent, older } = &cache.depths[2];
        assert!(recent.capacity() + older.capacity() <= 2 * GENERATION);
    }
}
