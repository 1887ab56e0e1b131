//! A live search's board, call stack and side panes, arranged to suit the room.
//!
//! As room runs short the side panes go first, then the squares shrink, then the stack goes, then the board scrolls.
//! The pane that has the focus is always shown.

use queens::{Orientation, Square};
use ratatui::layout::{Rect, Size};

use super::board::{self, Board};
use super::canvas::Canvas;
use super::layout::{centred, take_left, take_top};
use super::panes::{code, data, stack, tree};
use crate::app::bench::Bench;
use crate::model::active_square;
use crate::model::scene::Scene;
use crate::text::Pane;
use crate::text::listing::Listing;

/// The narrowest column in which code is still readable.
const NARROWEST_SIDE: u16 = 28;
/// Three levels, with the title and the legend.
const SHORTEST_TREE: u16 = 9;

/// Draws something at the top of the side column, and returns the room that it leaves.
pub type SideNote<'a> = &'a dyn Fn(&mut Canvas, Rect) -> Rect;

pub struct Stage<'a> {
    pub bench: &'a Bench,
    pub scene: &'a Scene,
    pub cursor: Option<Square>,
    /// While a question is open, only what has happened is shown: no data, no tree, and no word on who resumes where.
    pub conceals: bool,
    pub note: Option<SideNote<'a>>,
}

impl<'a> Stage<'a> {
    pub fn new(bench: &'a Bench, scene: &'a Scene) -> Self {
        Self {
            bench,
            scene,
            cursor: None,
            conceals: false,
            note: None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let (bench, n) = (self.bench, self.scene.n);
        let listing = Listing::of(
            bench.player.search(),
            bench.code.unwrap_or(canvas.preferences.code),
        );
        if bench.zoomed {
            return self.draw_pane(canvas, bench.focus, &listing, area);
        }
        let gap = if area.width >= 100 { 2 } else { 1 };
        let stack_width = |cell: Size| stack::width(n, cell.height, gap > 1);
        let cell_beside = |taken: u16| {
            board::largest_cell(
                n,
                Size::new(area.width.saturating_sub(taken), area.height),
                bench.labels,
            )
        };
        let beside_tall = gap + stack_width(board::cell(2));
        let comfortable_side = (area.width * 9 / 25).clamp(NARROWEST_SIDE, 56);
        let tall = [comfortable_side + gap, NARROWEST_SIDE + gap, 0]
            .into_iter()
            .map(|side| cell_beside(beside_tall + side))
            .find(|cell| cell.height > 1);
        let beside_low = gap + stack_width(board::cell(1));
        let low = cell_beside(beside_low + gap + NARROWEST_SIDE);
        let keeps_side =
            board::extent(n, low).width + beside_low + gap + NARROWEST_SIDE <= area.width;
        let cell = tall.unwrap_or(if keeps_side {
            low
        } else {
            cell_beside(beside_low)
        });
        let cell = if tall.is_none() && cell.height > 1 {
            Size::new(3, 1)
        } else {
            cell
        };

        let whole = area;
        let board_area = take_left(&mut area, board::extent(n, cell).width);
        take_left(&mut area, gap);
        let has_side = area.width >= stack_width(cell) + gap + NARROWEST_SIDE;
        let has_stack = area.width >= stack::NARROWEST;
        match bench.focus {
            Pane::Stack if !has_stack => {
                return self.draw_pane(canvas, Pane::Stack, &listing, whole);
            }
            Pane::Code | Pane::Data | Pane::Tree if area.width < NARROWEST_SIDE => {
                return self.draw_pane(canvas, bench.focus, &listing, whole);
            }
            _ => {}
        }
        // With squares one row high, the frame of a full board needs a row of its own below them.
        let board_area = Rect {
            height: board_area
                .height
                .saturating_sub(u16::from(cell.height == 1 && has_stack)),
            ..board_area
        };
        let grid = self.board(cell).draw(canvas, board_area, self.focus());
        let shows_stack =
            has_stack && (has_side || matches!(bench.focus, Pane::Board | Pane::Stack));
        if shows_stack {
            let stack_area = take_left(
                &mut area,
                if has_side {
                    stack_width(cell)
                } else {
                    u16::MAX
                },
            );
            let first = (bench.player.search().orientation() == Orientation::ByRow)
                .then_some(grid.rows.start);
            let rows = stack::Rows {
                height: cell.height,
                first,
                beside_board: grid.squares.height,
            };
            stack::draw(canvas, stack_area, bench, &listing, rows, self.conceals);
            // One empty column would let the frames' numbers run into the code's.
            canvas.fill(
                take_left(&mut area, gap),
                if gap == 1 { '│' } else { ' ' },
                canvas.theme.ghost(),
            );
        }
        if area.width >= NARROWEST_SIDE {
            let area = self.note.map_or(area, |note| note(canvas, area));
            self.draw_side(canvas, &listing, area);
        }
    }

    fn board(&self, cell: Size) -> Board<'_> {
        Board {
            scene: self.scene,
            cell,
            labels: self.bench.labels,
            cursor: self.cursor,
        }
    }

    /// The square that a scrolled board keeps in sight.
    fn focus(&self) -> Square {
        self.cursor
            .unwrap_or_else(|| active_square(self.bench.player.moment()))
    }

    fn draw_pane(&self, canvas: &mut Canvas, pane: Pane, listing: &Listing, area: Rect) {
        match pane {
            Pane::Board => {
                let cell = board::largest_cell(self.scene.n, area.as_size(), self.bench.labels);
                let Size { width, height } = board::extent(self.scene.n, cell);
                self.board(cell)
                    .draw(canvas, centred(area, width, height), self.focus());
            }
            Pane::Stack => {
                let height =
                    (area.height.saturating_sub(1) / (self.scene.n as u16 + 1)).clamp(1, 3);
                stack::draw(
                    canvas,
                    area,
                    self.bench,
                    listing,
                    stack::Rows {
                        height,
                        first: None,
                        beside_board: area.height,
                    },
                    self.conceals,
                );
            }
            Pane::Code => code::draw(canvas, area, self.bench, listing, self.conceals),
            Pane::Data => data::draw(canvas, area, self.bench),
            Pane::Tree => tree::draw(canvas, area, self.bench),
        }
    }

    /// Stacks as many of code, data and tree as fit, and shares out the rows that are left.
    fn draw_side(&self, canvas: &mut Canvas, listing: &Listing, mut area: Rect) {
        let (search, focus) = (self.bench.player.search(), self.bench.focus);
        let (code_rows, data_rows) = (code::height(listing, area.width), data::height(search));
        let mut tree_rows = (2 * search.n() as u16 + 3).min(tree::FOUR_QUEENS_HEIGHT);
        if search.n() > 4 {
            // A folded tree scrolls well, so it gives way to the recursive function.
            let spare = area
                .height
                .saturating_sub(code::height_of_solve(listing, area.width) + data_rows + 2);
            tree_rows = spare.clamp(SHORTEST_TREE, tree_rows);
        }
        // Each pane with the rows it needs and those it could use.
        let mut wishes = vec![
            (Pane::Code, 7, code_rows),
            (Pane::Data, data_rows, data_rows),
            (Pane::Tree, tree_rows, 3 * search.n() as u16 + 3),
        ];
        wishes.truncate(if self.conceals { 1 } else { 3 });
        if area.height < 22 && focus != Pane::Tree {
            wishes.truncate(2);
        }
        wishes.sort_by_key(|&(pane, ..)| pane != focus);
        let mut left = area.height + 1;
        let mut granted: Vec<(Pane, u16, u16)> = Vec::new();
        for (pane, needed, useful) in wishes {
            let needed = if pane == Pane::Code && focus == pane {
                useful
            } else {
                needed.min(useful)
            };
            if needed < left || granted.is_empty() {
                left = left.saturating_sub(needed + 1);
                granted.push((pane, needed, useful));
            }
        }
        for (_, rows, useful) in &mut granted {
            let more = useful.saturating_sub(*rows).min(left);
            (*rows, left) = (*rows + more, left - more);
        }
        for pane in [Pane::Code, Pane::Data, Pane::Tree] {
            if let Some(&(_, rows, _)) = granted.iter().find(|granted| granted.0 == pane) {
                self.draw_pane(canvas, pane, listing, take_top(&mut area, rows));
                take_top(&mut area, 1);
            }
        }
    }
}
