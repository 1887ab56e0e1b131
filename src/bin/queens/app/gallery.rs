//! Gallery: all solutions as small boards, or one for each symmetry class, or the images of one.

use std::sync::Arc;

use queens::{Search, Seeker, Square, Stepper, Symmetry, count_classes, count_with};

use super::pages::{self, Bookmarks, Entry, Page};
use super::task::{Task, Waker, finish};
use super::{Action, Move};
use crate::model::{depth_and_choice, is_quick, squares_of};
use crate::text::{Message, msg, searches};

/// The index of each of the two lists in the arrays below.
const SOLUTIONS: usize = 0;
const CLASSES: usize = 1;

pub struct Gallery {
    pub search: Search,
    pub grouped: bool,
    /// The solution whose eight images are shown, and the index of the selected one.
    pub opened: Option<(Entry, usize)>,
    pub page: Page,
    /// The boards in a row, and the rows, that the screen has room for.
    grid: (usize, usize),
    cursors: [u128; 2],
    pub lengths: [Option<u128>; 2],
    /// Where the cursor was when its board was last on screen, for Esc to go back to.
    settled: [u128; 2],
    bookmarks: Bookmarks,
    seeker: Arc<Seeker>,
    loading: Option<Task<Option<Page>, Page>>,
    counting: Option<Task<Option<[u128; 2]>>>,
    waker: Waker,
}

impl Gallery {
    /// Opens on the solution with this number. Nothing is fetched until the screen says how much fits.
    pub fn new(search: Search, number: u128, waker: &Waker) -> Self {
        let puzzle = search.puzzle().clone();
        let counting = is_quick(&search).then(|| {
            Task::start(waker, search.n() <= 8, move |link| {
                let solutions = count_with(&puzzle, |_| link.keep_going()).ok()?;
                // A puzzle has no classes, and may be far too large a board to count them on.
                Some([
                    solutions,
                    if puzzle.is_plain() {
                        count_classes(puzzle.n(), solutions).ok()?
                    } else {
                        solutions
                    },
                ])
            })
        });
        let mut gallery = Self {
            seeker: Arc::new(Seeker::new(&search)),
            search,
            grouped: false,
            opened: None,
            page: Page::default(),
            grid: (0, 0),
            cursors: [number.saturating_sub(1), 0],
            lengths: [None; 2],
            settled: [0; 2],
            bookmarks: Bookmarks::from([(0, 1)]),
            loading: None,
            counting,
            waker: waker.clone(),
        };
        gallery.poll();
        gallery
    }

    fn list(&self) -> usize {
        if self.grouped { CLASSES } else { SOLUTIONS }
    }

    pub fn cursor(&self) -> u128 {
        self.cursors[self.list()]
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.loading.is_some() || self.counting.is_some()
    }

    pub fn selected(&self) -> Option<&Entry> {
        self.page
            .entries
            .get(usize::try_from(self.cursor().checked_sub(self.page.first)?).ok()?)
    }

    /// The queens of a solution after one of the eight symmetries, by its index.
    pub fn image(&self, entry: &Entry, index: usize) -> Vec<Square> {
        let mut squares = squares_of(&self.search, &entry.queens);
        squares
            .iter_mut()
            .for_each(|square| *square = Symmetry::ALL[index].apply(*square, self.search.n()));
        squares.sort_unstable_by_key(|&square| depth_and_choice(&self.search, square));
        squares
    }

    /// The `queens` array of the board under the cursor.
    pub fn chosen(&self) -> Option<Vec<usize>> {
        let squares = match &self.opened {
            Some((entry, index)) => self.image(entry, *index),
            None => self.image(self.selected()?, 0),
        };
        Some(
            squares
                .into_iter()
                .map(|square| depth_and_choice(&self.search, square).1)
                .collect(),
        )
    }

    /// Takes the screen's word on how many boards fit; `true` if that is news.
    pub fn fit(&mut self, grid: (usize, usize)) -> bool {
        let changed = std::mem::replace(&mut self.grid, grid) != grid;
        if changed {
            self.load();
        }
        changed
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        let (columns, per_page) = (self.grid.0 as isize, (self.grid.0 * self.grid.1) as isize);
        let offset = match action {
            Action::Cursor(direction) => direction.offset().0 * columns + direction.offset().1,
            Action::Next => per_page,
            Action::Previous => -per_page,
            _ => 0,
        };
        match (action, self.opened.as_ref().map(|(_, index)| *index)) {
            (Action::Smaller | Action::Larger, _) => {
                let n = action.resized(self.search.n())?;
                let search = searches::plain(n, None, self.search.orientation(), None)?;
                *self = Self {
                    grouped: self.grouped,
                    ..Self::new(search, 1, &self.waker)
                };
            }
            (Action::Move(Move::Solution(number)), _) => {
                let last = self.lengths[SOLUTIONS];
                if let Some(last) = last.filter(|&last| !(1..=last).contains(&number)) {
                    return Err(if last == 0 {
                        msg!("error.no_solutions")
                    } else {
                        msg!("error.no_solution", solution = number, last)
                    });
                }
                searches::refuse_impossible(&self.search, &queens::Target::Solution(number))?;
                (self.grouped, self.opened) = (false, None);
                self.cursors[SOLUTIONS] = number.saturating_sub(1);
                self.load();
            }
            (Action::Alternate | Action::Escape | Action::NextPane, Some(_)) => self.opened = None,
            (_, Some(index)) => {
                let moved = match action {
                    Action::Pick(picked) => picked,
                    Action::Move(wanted) => {
                        usize::from(wanted != Move::First) * Symmetry::ALL.len()
                    }
                    _ => index.saturating_add_signed(offset),
                };
                self.opened
                    .iter_mut()
                    .for_each(|(_, index)| *index = moved.min(Symmetry::ALL.len() - 1));
            }
            (Action::Alternate | Action::NextPane, None) if !self.search.puzzle().is_plain() => {
                return Err(msg!("gallery.plain_only"));
            }
            (Action::Alternate, None) => {
                self.opened = self.selected().map(|entry| (entry.clone(), 0))
            }
            (Action::NextPane, None) => {
                self.grouped = !self.grouped;
                self.load();
            }
            (Action::Escape, None)
                if self.selected().is_none() && self.cursor() != self.settled[self.list()] =>
            {
                self.move_to(self.settled[self.list()])
            }
            (Action::Escape, None) => self.loading = None,
            (Action::Pick(index), None) => self.move_to(self.page.first + index as u128),
            (Action::Move(Move::First), None) => self.move_to(0),
            (Action::Move(Move::Last), None) => {
                self.move_to(self.lengths[self.list()].ok_or_else(|| msg!("gallery.end_unknown"))?)
            }
            _ => self.move_to(self.cursor().saturating_add_signed(offset as i128)),
        }
        Ok(())
    }

    fn move_to(&mut self, index: u128) {
        let list = self.list();
        if self.selected().is_some() {
            self.settled[list] = self.cursors[list];
        }
        self.cursors[list] =
            index.min(self.lengths[list].map_or(u128::MAX, |length| length.saturating_sub(1)));
        let per_page = (self.grid.0 * self.grid.1) as u128;
        let on_page = (self.page.first..self.page.first + per_page).contains(&self.cursor());
        if !on_page || self.selected().is_none() && self.loading.is_none() {
            self.load();
        }
    }

    fn load(&mut self) {
        let per_page = (self.grid.0 * self.grid.1).max(1) as u128;
        let first = self.cursor() / per_page * per_page;
        let bookmark = self
            .bookmarks
            .range(..=first)
            .next_back()
            .map_or((0, 1), |(&index, &number)| (index, number));
        let (seeker, start, grouped) = (
            Arc::clone(&self.seeker),
            Stepper::new(&self.search),
            self.grouped,
        );
        self.page = Page {
            first,
            ..Page::default()
        };
        self.loading = Some(Task::start(
            &self.waker,
            self.search.n() <= 9,
            move |link| {
                let watcher = |page: Option<&Page>| {
                    page.inspect(|page| {
                        link.report(Page {
                            entries: page.entries.clone(),
                            first,
                            ..Page::default()
                        })
                    });
                    link.keep_going()
                };
                match grouped {
                    true => pages::of_classes(
                        &seeker,
                        start,
                        first..first + per_page,
                        bookmark,
                        &watcher,
                    ),
                    false => pages::of_solutions(&seeker, start, first..first + per_page, &watcher),
                }
            },
        ));
        self.poll();
    }

    pub fn poll(&mut self) {
        if let Some(lengths) = finish(&mut self.counting).flatten() {
            self.lengths = lengths.map(Some);
        }
        if let Some(partial) = self.loading.as_ref().and_then(Task::news) {
            self.page = partial;
        }
        if let Some(mut page) = finish(&mut self.loading).flatten() {
            self.bookmarks.append(&mut page.bookmarks);
            let list = self.list();
            self.lengths[list] = self.lengths[list].or(page.length);
            self.page = page;
            if self.lengths[list].is_some_and(|length| length > 0 && self.cursor() >= length) {
                self.move_to(self.cursor());
            }
        }
    }
}
