//! The library's seeks and measurements as jobs.

use std::sync::Arc;
use std::task::{Poll, ready};

use queens::constraint::{Search, Seeker, Seeking, Stepper};

use crate::job::{Budget, Job};
use crate::run::interface::CallSize;
use crate::run::target::{Miss, arrival};

/// Where the whole search is too long to count, calls with up to this many checks still are: that
/// takes some tens of milliseconds. Larger ones are estimated.
const COUNTED_CHECKS: f64 = 2e7;
/// What the random walks of an estimate cost.
const WORK_OF_AN_ESTIMATE: u64 = 1_000_000;

/// A seek that pays for its work: a check takes about as long as a budget's unit.
pub struct Paying {
    pub seeking: Seeking,
    paid: u64,
}

impl Paying {
    pub fn new(seeking: Seeking) -> Self {
        Self { seeking, paid: 0 }
    }

    pub fn advance(&mut self, budget: &mut Budget) -> Poll<Result<Stepper, Miss>> {
        ready!(budget.begin());
        let Self { seeking, paid } = self;
        arrival(seeking.run_while(|work| budget.settle(paid, work)))
    }
}

pub struct MeasureJob {
    seeker: Arc<Seeker>,
    search: Search,
    /// The way to the call, as the library names it.
    columns: Vec<usize>,
    /// Whether the whole search is counted anyway.
    is_patient: bool,
    counting: Option<Paying>,
}

impl MeasureJob {
    pub fn new(
        seeker: &Arc<Seeker>,
        search: &Search,
        columns: Vec<usize>,
        is_patient: bool,
    ) -> Self {
        Self {
            seeker: Arc::clone(seeker),
            search: search.clone(),
            columns,
            is_patient,
            counting: None,
        }
    }
}

impl Job for MeasureJob {
    type Output = Option<CallSize>;
    type Progress = ();

    fn advance(&mut self, budget: &mut Budget) -> Poll<Option<CallSize>> {
        let counting = match &mut self.counting {
            Some(counting) => counting,
            None => {
                let Ok(seeking) = self.seeker.measuring(&self.columns) else {
                    return Poll::Ready(None);
                };
                if !self.is_patient {
                    ready!(budget.take(WORK_OF_AN_ESTIMATE));
                    let estimate = self.search.estimate(&self.columns);
                    if let Some(large) = estimate.filter(|it| it.checks > COUNTED_CHECKS) {
                        return Poll::Ready(Some(CallSize::About { calls: large.calls }));
                    }
                }
                self.counting.insert(Paying::new(seeking))
            }
        };
        let size = |end: Stepper| CallSize::Exact {
            calls: end.counters().calls,
            solutions: end.counters().solutions,
        };
        Poll::Ready(ready!(counting.advance(budget)).ok().map(size))
    }
}
