//! Fetching one page of solutions or classes, without the pages before it.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::task::{Poll, ready};

use queens::{Search, Seeker, Solutions};

use super::classes::Firsts;
use super::finds::{Finds, next_solution, queens_of};
use crate::job::{Budget, Job};
use crate::run::{Miss, Run, Seek, SeekJob, Setup, Target};

/// How many classes lie between two bookmarks at most.
const BOOKMARK_EVERY: u128 = 1024;

/// A solution and its number in the order of the search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub number: u128,
    pub queens: Vec<usize>,
}

/// For some classes, by index, the number of a solution that is not past their first.
type Bookmarks = BTreeMap<u128, u128>;

#[derive(Clone, Debug, Default)]
pub struct Page {
    /// The index of the first entry in the whole list.
    pub first: u128,
    pub entries: Vec<Entry>,
    /// The length of the whole list, if this page ran into its end.
    pub length: Option<u128>,
    /// The step that the search has come to, while the next entry takes long.
    pub reached: Option<u128>,
    bookmarks: Bookmarks,
}

impl Page {
    pub fn empty(first: u128) -> Self {
        Self {
            first,
            ..Self::default()
        }
    }
}

/// Its progress is the page as far as it is filled.
pub type Fetch = Box<dyn Job<Output = Page, Progress = Page>>;

/// All pages of one puzzle, and what is known that helps to find one.
pub struct Album {
    start: Box<dyn Run>,
    /// Unless the program finds them in an order of its own, these list the solutions faster.
    ascending: Option<(Search, Seeker)>,
    bookmarks: Bookmarks,
}

impl Album {
    pub fn new(setup: &Setup) -> Self {
        let plain = || (setup.search().clone(), Seeker::new(setup.search()));
        Self {
            start: setup.clone().with_first(false).start(),
            ascending: (!setup.program().reorders()).then(plain),
            bookmarks: Bookmarks::new(),
        }
    }

    pub fn solutions(&self, wanted: Range<u128>) -> Fetch {
        Box::new(SolutionsFetch {
            seek: self
                .start
                .seek(&Target::Solution(wanted.start.saturating_add(1))),
            page: Page::empty(wanted.start),
            wanted,
        })
    }

    /// Classes have no numbers to seek by, so they are listed from the last bookmark before them.
    pub fn classes(&self, wanted: Range<u128>) -> Fetch {
        let nearest = self.bookmarks.range(..=wanted.start).next_back();
        let (&index, &number) = nearest.unwrap_or((&0, &1));
        let source = match &self.ascending {
            Some((search, seeker)) => {
                let seek = SeekJob::from_start(seeker, search, &Target::Solution(number));
                Source::Seeking(Box::new(seek))
            }
            None => Source::Listing(Firsts::among(Finds::of_run(self.start.fork(), number))),
        };
        Box::new(ClassesFetch {
            source,
            solutions_before: number - 1,
            index,
            // Listing goes in rounds, whose cost grows with N until each has nine rows to fill.
            work_of_a_round: 3u64.pow(self.start.profile().n().min(11) as u32),
            page: Page::empty(wanted.start),
            wanted,
        })
    }

    pub fn keep_bookmarks(&mut self, page: &Page) {
        self.bookmarks.extend(&page.bookmarks);
    }
}

struct SolutionsFetch {
    /// The way to the next entry.
    seek: Seek,
    wanted: Range<u128>,
    page: Page,
}

impl Job for SolutionsFetch {
    type Output = Page;
    type Progress = Page;

    fn advance(&mut self, budget: &mut Budget) -> Poll<Page> {
        while !self.wanted.is_empty() {
            let moment = match ready!(self.seek.advance(budget)) {
                Ok(moment) => moment,
                Err(Miss::OutOfRange { solutions, .. }) => {
                    self.page.length = Some(solutions);
                    break;
                }
                Err(Miss::NoSolution) => {
                    self.page.length = Some(0);
                    break;
                }
                Err(Miss::NoSuchCall) => break,
            };
            let number = moment.counters().solutions;
            let queens = queens_of(&*moment);
            self.page.entries.push(Entry { number, queens });
            self.wanted.start += 1;
            self.seek = next_solution(&*moment);
        }
        Poll::Ready(std::mem::take(&mut self.page))
    }

    fn progress(&self) -> Option<Page> {
        let passing = self.seek.progress();
        Some(Page {
            reached: passing.map(|passing| passing.run.steps()),
            ..self.page.clone()
        })
    }
}

/// The way to a bookmark, and then the list from there.
enum Source {
    Seeking(Box<SeekJob>),
    Listing(Firsts),
}

struct ClassesFetch {
    source: Source,
    solutions_before: u128,
    /// The index of the next class.
    index: u128,
    work_of_a_round: u64,
    wanted: Range<u128>,
    page: Page,
}

impl ClassesFetch {
    fn next_class(&mut self, budget: &mut Budget) -> Poll<Option<Entry>> {
        let firsts = match &mut self.source {
            Source::Listing(firsts) => firsts,
            Source::Seeking(seek) => {
                let Ok(mut moment) = ready!(seek.advance(budget)) else {
                    return Poll::Ready(None);
                };
                moment.step_back();
                let solutions = Finds::Ascending(Solutions::after(&moment).into());
                self.source = Source::Listing(Firsts::among(solutions));
                return self.next_class(budget);
            }
        };
        let next = firsts.next_while(|| match budget.take(self.work_of_a_round) {
            Poll::Ready(()) => ControlFlow::Continue(()),
            Poll::Pending => ControlFlow::Break(()),
        });
        let Ok(queens) = next else {
            return Poll::Pending;
        };
        let number = self.solutions_before + firsts.seen;
        Poll::Ready(queens.map(|queens| Entry { number, queens }))
    }
}

impl Job for ClassesFetch {
    type Output = Page;
    type Progress = Page;

    fn advance(&mut self, budget: &mut Budget) -> Poll<Page> {
        while self.index < self.wanted.end {
            let index = self.index;
            let Some(entry) = ready!(self.next_class(budget)) else {
                self.page.length = Some(index);
                break;
            };
            let is_at_an_edge = index == self.wanted.start || index + 1 == self.wanted.end;
            if is_at_an_edge || index.is_multiple_of(BOOKMARK_EVERY) {
                self.page.bookmarks.insert(index, entry.number);
            }
            if self.wanted.contains(&index) {
                self.page.entries.push(entry);
            }
            self.index += 1;
        }
        Poll::Ready(std::mem::take(&mut self.page))
    }

    fn progress(&self) -> Option<Page> {
        let mut page = Page::empty(self.page.first);
        page.entries.clone_from(&self.page.entries);
        Some(page)
    }
}
