//! Gallery: all solutions as small boards, or one for each symmetry class, or the images of one.

use queens::{Square, Symmetry};

use crate::app::action::{Action, Move};
use crate::app::launch::Exhibit;
use crate::app::needs::Grid;
use crate::job::{Runner, Task};
use crate::run::{Miss, Setup, Target, plain_board};
use crate::solutions::Census;
use crate::solutions::pages::{Album, Entry, Fetch, Page};
use crate::text::{Message, msg};

const LAST_IMAGE: usize = Symmetry::ALL.len() - 1;

/// The solutions, or the classes.
#[derive(Clone, Copy, Default)]
pub struct List {
    pub cursor: u128,
    pub length: Option<u128>,
    /// Where the cursor was when its board was last on screen, for Esc to go back to.
    settled: u128,
}

/// A solution whose eight images are shown.
pub struct Opened {
    pub entry: Entry,
    /// An index into [`Symmetry::ALL`].
    pub selected: usize,
}

pub struct Gallery {
    pub setup: Setup,
    pub is_grouped: bool,
    pub solutions: List,
    pub classes: List,
    pub opened: Option<Opened>,
    pub page: Page,
    /// The image to open as soon as the selected board has been found.
    awaited_image: Option<usize>,
    grid: Grid,
    album: Album,
    loading: Option<Task<Fetch>>,
    counting: Option<Task<Census>>,
    runner: Runner,
}

impl Gallery {
    /// Opens on the solution with this number. Nothing is fetched until it is known how much fits.
    pub fn new(setup: Setup, number: u128, runner: &Runner) -> Self {
        let count = || Task::start(Census::new(setup.puzzle()), runner);
        let mut gallery = Self {
            is_grouped: false,
            solutions: List::default(),
            classes: List::default(),
            opened: None,
            page: Page::default(),
            awaited_image: None,
            grid: Grid::default(),
            album: Album::new(&setup),
            loading: None,
            counting: (setup.is_quick() && !setup.stops_at_first()).then(count),
            runner: runner.clone(),
            setup,
        };
        gallery.solutions.cursor = number.saturating_sub(1);
        gallery.poll();
        gallery
    }

    pub fn show(&mut self, exhibit: Exhibit) -> Result<(), Message> {
        if let Some(class) = exhibit.class {
            self.require_classes()?;
            self.is_grouped = true;
            self.classes.cursor = class;
        }
        if exhibit.image.is_some() {
            self.require_plain_board()?;
        }
        self.awaited_image = exhibit.image;
        Ok(())
    }

    fn require_plain_board(&self) -> Result<(), Message> {
        if !self.setup.puzzle().is_plain() {
            return Err(msg!(gallery.plain_only));
        }
        Ok(())
    }

    fn require_classes(&self) -> Result<(), Message> {
        self.require_plain_board()?;
        if self.setup.stops_at_first() {
            return Err(msg!(gallery.first_only));
        }
        Ok(())
    }

    /// The list that is shown.
    pub fn list(&self) -> List {
        if self.is_grouped {
            self.classes
        } else {
            self.solutions
        }
    }

    fn list_mut(&mut self) -> &mut List {
        if self.is_grouped {
            &mut self.classes
        } else {
            &mut self.solutions
        }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.loading.is_some() || self.counting.is_some()
    }

    pub fn selected(&self) -> Option<&Entry> {
        let offset = self.list().cursor.checked_sub(self.page.first)?;
        let index = usize::try_from(offset).ok()?;
        self.page.entries.get(index)
    }

    /// The `queens` array of a solution after the board is turned or mirrored.
    pub fn image(&self, entry: &Entry, symmetry: Symmetry) -> Vec<usize> {
        let axis = self.setup.axis();
        let apply = |square: Square| symmetry.apply(square, self.setup.n());
        let squares: Vec<Square> = axis.squares(&entry.queens).into_iter().map(apply).collect();
        axis.choices(&squares)
    }

    /// The `queens` array of the board under the cursor.
    pub fn chosen(&self) -> Option<Vec<usize>> {
        match &self.opened {
            Some(opened) => Some(self.image(&opened.entry, Symmetry::ALL[opened.selected])),
            None => self.selected().map(|entry| entry.queens.clone()),
        }
    }

    pub fn fit(&mut self, grid: Grid) {
        if self.grid != grid {
            self.grid = grid;
            self.load();
        }
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        self.awaited_image = None;
        match action {
            Action::Smaller | Action::Larger => self.resize(action),
            Action::FirstOnly => {
                *self = Self::new(self.setup.with_other_ending(), 1, &self.runner);
                Ok(())
            }
            Action::Move(Move::Solution(number)) => self.go_to_solution(number),
            _ if self.opened.is_some() => {
                self.act_among_images(action);
                Ok(())
            }
            _ => self.act_in_list(action),
        }
    }

    fn resize(&mut self, action: Action) -> Result<(), Message> {
        let n = action.resized(self.setup.n())?;
        let setup = self.setup.on_board(plain_board(n)?, self.setup.program())?;
        let is_grouped = self.is_grouped;
        *self = Self::new(setup, 1, &self.runner);
        self.is_grouped = is_grouped;
        Ok(())
    }

    fn go_to_solution(&mut self, number: u128) -> Result<(), Message> {
        let target = Target::Solution(number);
        if let Some(solutions) = self.solutions.length
            && !(1..=solutions).contains(&number)
        {
            return Err(Miss::no_solution(number, solutions));
        }
        self.setup.start().refuse_impossible(&target)?;
        self.is_grouped = false;
        self.opened = None;
        self.solutions.cursor = number.saturating_sub(1);
        self.load();
        Ok(())
    }

    /// How many boards an action moves the cursor by.
    fn offset(&self, action: Action) -> isize {
        match action {
            Action::Cursor(direction) => {
                let (down, right) = direction.offset();
                down * self.grid.columns as isize + right
            }
            Action::Next => self.grid.boards() as isize,
            Action::Previous => -(self.grid.boards() as isize),
            _ => 0,
        }
    }

    fn act_among_images(&mut self, action: Action) {
        let offset = self.offset(action);
        let Some(opened) = &mut self.opened else {
            return;
        };
        match action {
            Action::Symmetries | Action::Escape | Action::NextPane => self.opened = None,
            Action::Pick(index) => opened.selected = index.min(LAST_IMAGE),
            Action::Move(Move::First) => opened.selected = 0,
            Action::Move(_) => opened.selected = LAST_IMAGE,
            _ => {
                opened.selected = opened
                    .selected
                    .saturating_add_signed(offset)
                    .min(LAST_IMAGE)
            }
        }
    }

    fn act_in_list(&mut self, action: Action) -> Result<(), Message> {
        let list = self.list();
        match action {
            Action::Symmetries => {
                self.require_plain_board()?;
                let entry = self.selected().cloned();
                self.opened = entry.map(|entry| Opened { entry, selected: 0 });
            }
            Action::NextPane => {
                self.require_classes()?;
                self.is_grouped = !self.is_grouped;
                self.load();
            }
            Action::Escape if self.selected().is_none() && list.cursor != list.settled => {
                self.move_to(list.settled);
            }
            Action::Escape => self.loading = None,
            Action::Pick(index) => self.move_to(self.page.first + index as u128),
            Action::Move(Move::First) => self.move_to(0),
            Action::Move(Move::Last) => match list.length {
                Some(length) => self.move_to(length),
                None => return Err(msg!(gallery.end_unknown)),
            },
            _ => {
                let offset = self.offset(action) as i128;
                self.move_to(list.cursor.saturating_add_signed(offset));
            }
        }
        Ok(())
    }

    fn move_to(&mut self, index: u128) {
        let is_on_a_board = self.selected().is_some();
        let list = self.list_mut();
        if is_on_a_board {
            list.settled = list.cursor;
        }
        let last = list.length.map(|length| length.saturating_sub(1));
        list.cursor = index.min(last.unwrap_or(index));
        let on_page = self.page.first..self.page.first + self.grid.boards() as u128;
        let has_stalled = self.selected().is_none() && !self.is_loading();
        if !on_page.contains(&self.list().cursor) || has_stalled {
            self.load();
        }
    }

    fn load(&mut self) {
        let per_page = self.grid.boards().max(1) as u128;
        let first = self.list().cursor / per_page * per_page;
        let fetch = if self.is_grouped {
            self.album.classes(first..first + per_page)
        } else if self.setup.stops_at_first() {
            self.album.solutions(0..1)
        } else {
            self.album.solutions(first..first + per_page)
        };
        self.page = Page::empty(first);
        self.loading = Some(Task::start(fetch, &self.runner));
        self.poll();
    }

    pub fn poll(&mut self) {
        if let Some(totals) = Task::finish(&mut self.counting) {
            self.solutions.length = Some(totals.solutions);
            self.classes.length = totals.classes;
        }
        if let Some(partial) = self.loading.as_ref().and_then(Task::take_progress) {
            self.page = partial;
        }
        if let Some(page) = Task::finish(&mut self.loading) {
            self.take_in(page);
        }
        if let (Some(selected), Some(entry)) = (self.awaited_image, self.selected().cloned()) {
            self.opened = Some(Opened { entry, selected });
            self.awaited_image = None;
        }
    }

    fn take_in(&mut self, page: Page) {
        self.album.keep_bookmarks(&page);
        let only = self
            .setup
            .stops_at_first()
            .then_some(page.entries.len() as u128);
        let list = self.list_mut();
        list.length = list.length.or(only).or(page.length);
        let List { cursor, length, .. } = *list;
        self.page = page;
        if length.is_some_and(|length| 0 < length && length <= cursor) {
            self.move_to(cursor);
        }
    }
}
