//! Where a run's paths lead, in the library's terms.
//!
//! The library names a square by its column. A run's choices must ascend, so with `--lcv` they are
//! the turns of the loop.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use queens::constraint::{Domains, Search};

use crate::run::interface::Branch;

/// More than any picture of the tree has, in a few megabytes.
const MOST_KEPT: usize = 2048;

pub struct Route {
    pub columns: Vec<usize>,
    /// Those of the call there; `None` if the last queen empties one, so that no call is made.
    pub domains: Option<Domains>,
    /// The squares that the call tries, in order.
    pub branches: Vec<Branch>,
}

/// A picture of the tree asks for each node many times, and every level of its path costs an
/// inference. So recent routes are kept.
pub struct Routes {
    search: Search,
    kept: Mutex<HashMap<Vec<usize>, Arc<Route>>>,
}

impl Routes {
    pub fn new(search: &Search) -> Self {
        Self {
            search: search.clone(),
            kept: Mutex::default(),
        }
    }

    /// `None` if the search puts no queen there.
    pub fn get(&self, path: &[usize]) -> Option<Arc<Route>> {
        if let Some(route) = self.kept().get(path) {
            return Some(Arc::clone(route));
        }
        let route = Arc::new(match path.split_last() {
            None => self.route(Vec::new(), Some(self.search.start())),
            Some((&choice, above)) => self.below(&*self.get(above)?, choice)?,
        });
        let mut kept = self.kept();
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        kept.insert(path.to_vec(), Arc::clone(&route));
        Some(route)
    }

    /// Whether the choices are the loop's turns, and not columns.
    pub fn counts_turns(&self) -> bool {
        self.search.method().lcv
    }

    fn below(&self, parent: &Route, choice: usize) -> Option<Route> {
        let domains = parent.domains?;
        let turn = parent.branches.iter().position(|it| it.choice == choice)?;
        let column = self.search.order(&domains)[turn];
        let columns = [&parent.columns[..], &[column]].concat();
        Some(self.route(columns, self.search.after(&domains, column)))
    }

    fn route(&self, columns: Vec<usize>, domains: Option<Domains>) -> Route {
        let mut branches = Vec::new();
        if let Some(domains) = &domains
            && let Some(row) = self.search.pick(domains)
        {
            for (turn, column) in self.search.order(domains).into_iter().enumerate() {
                branches.push(Branch {
                    choice: if self.counts_turns() { turn } else { column },
                    square: self.search.square(row, column),
                    is_call: true,
                });
            }
        }
        Route {
            columns,
            domains,
            branches,
        }
    }

    fn kept(&self) -> MutexGuard<'_, HashMap<Vec<usize>, Arc<Route>>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
