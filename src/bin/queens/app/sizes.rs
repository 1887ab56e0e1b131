//! The sizes of the folded subtrees that the tree pane has on screen.

use std::collections::HashMap;

use queens::Algorithm;

use super::player::Player;
use super::task::{Task, Waker, finish};

/// Subtrees that take up to some tens of milliseconds are counted. Larger ones are estimated.
const COUNTED_CALLS: f64 = 1e7;
const MOST_KEPT: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Exact { calls: u128, solutions: u128 },
    About { calls: f64 },
}

type Measured = Vec<(Vec<usize>, Size)>;

#[derive(Default)]
pub struct Sizes {
    known: HashMap<Vec<usize>, Size>,
    task: Option<Task<Measured>>,
}

impl Sizes {
    pub fn get(&self, path: &[usize]) -> Option<Size> {
        self.known.get(path).copied()
    }

    pub fn is_counting(&self) -> bool {
        self.task.is_some()
    }

    /// Starts on these paths, unless earlier ones are still being counted; `true` if they are ready at once.
    pub fn request(&mut self, paths: &[Vec<usize>], player: &Player, waker: &Waker) -> bool {
        if paths.is_empty() || self.task.is_some() {
            return false;
        }
        let (paths, search, seeker) = (paths.to_vec(), player.search().clone(), player.seeker());
        // Where the whole search is counted anyway, its large subtrees are in the seeker's cache.
        let counts_all = player.survey.totals.is_some() || player.survey.is_counting();
        let tiny = search.n() <= if search.bug().is_some() { 8 } else { 10 };
        self.task = Some(Task::start(waker, tiny, move |link| {
            let measure = |path: Vec<usize>| {
                link.keep_going().continue_value()?;
                let calls = search.estimate(&path)?.calls;
                // Below a clash `permute` has a formula, and above one it costs what the pruned search does.
                let worth_trying =
                    counts_all || calls < COUNTED_CALLS || search.algorithm() == Algorithm::Permute;
                let within_budget = |work: u64| counts_all || (work as f64) < COUNTED_CALLS;
                let counted = worth_trying.then(|| {
                    seeker.measure(&path, |progress| {
                        if within_budget(progress.work) {
                            link.keep_going()
                        } else {
                            std::ops::ControlFlow::Break(())
                        }
                    })
                });
                let exact = counted.and_then(Result::ok).map(|size| Size::Exact {
                    calls: size.calls,
                    solutions: size.solutions,
                });
                Some((path, exact.unwrap_or(Size::About { calls })))
            };
            paths.into_iter().filter_map(measure).collect()
        }));
        self.poll();
        self.task.is_none()
    }

    pub fn poll(&mut self) {
        if let Some(measured) = finish(&mut self.task) {
            if self.known.len() > MOST_KEPT {
                self.known.clear();
            }
            self.known.extend(measured);
        }
    }
}
