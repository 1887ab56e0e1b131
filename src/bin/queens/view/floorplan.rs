//! Where a stage's board, call stack and side panes go.
//!
//! The board takes what the stack and the code leave. As room runs short the code goes first, then
//! the squares shrink, then the stack goes, then the board scrolls. The pane that has the focus is
//! always shown; the data and the tree come only when they are asked for. On an upright screen,
//! the side column lies under the board and the stack.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::board::{Scale, Viewport};
use super::panes::stack::{self, Alignment};
use super::panes::{DataPane, code};
use super::place::{centred, past};
use super::skin::ROOMY_WIDTH;
use crate::app::playback::Stage;
use crate::geometry::Axis;
use crate::run::{Listing, Snapshot};
use crate::settings::{Pane, Part};

/// The narrowest column in which code is still readable, with its edges.
const NARROWEST_SIDE: u16 = 30;
/// Up to this width, the side column is given room for its code before the board is.
const WIDEST_CLAIMED_SIDE: u16 = 48;
const WIDEST_NOTE: u16 = 56;
/// The edges and a few lines around the running one.
pub const SHORTEST_CODE: u16 = 7;
/// The loop and the test that it calls. Data that nobody asked for leaves the code this much.
const AMPLE_CODE: u16 = 24;
/// The edges, five levels and the legend. Beside less, the code gives way.
pub const SHORTEST_TREE: u16 = 16;
/// Under an upright board. The stack has them for the frame of a full board.
const LEGEND_ROWS: u16 = 2;

#[derive(Default)]
pub struct Floorplan {
    pub board: Option<(Rect, Scale)>,
    pub stack: Option<(Rect, Alignment)>,
    /// What the mode has to show at the top of the side column, if that has found room.
    pub note: Option<Rect>,
    pub code: Option<Rect>,
    pub data: Option<Rect>,
    pub tree: Option<Rect>,
    /// A learner's program has one.
    pub output: Option<Rect>,
    /// Free rows by the board.
    pub legend: Rect,
}

impl Floorplan {
    pub fn holds(&self, pane: Pane) -> bool {
        match pane {
            Pane::Board => self.board.is_some(),
            Pane::Stack => self.stack.is_some(),
            Pane::Code => self.code.is_some(),
            Pane::Data => self.data.is_some(),
            Pane::Tree => self.tree.is_some(),
        }
    }
}

/// What there is to find room for.
pub struct Planner<'a> {
    pub stage: &'a Stage,
    pub snapshot: &'a Snapshot,
    pub listing: &'a Listing,
    pub hidden: &'a [Part],
    pub is_upright: bool,
    /// The rows that the mode's note takes in a box of some width.
    pub note: Option<&'a dyn Fn(u16) -> u16>,
}

impl Planner<'_> {
    pub fn plan(&self, area: Rect) -> Floorplan {
        let focus = self.stage.focus;
        let others =
            [Pane::Stack, Pane::Code, focus].map(|pane| pane != Pane::Board && self.shows(pane));
        if self.stage.is_zoomed || (self.shows(Pane::Board) && !others.contains(&true)) {
            return self.alone(focus, area);
        }
        if self.is_upright
            && let Some(plan) = self.in_rows(area).filter(|plan| self.holds_all(plan))
        {
            return plan;
        }
        let mut plan = self.in_columns(area, self.shows(Pane::Stack));
        // A note, and a pane that is asked for, may have the stack's room.
        if !self.holds_all(&plan) && focus != Pane::Stack {
            plan = self.in_columns(area, false);
        }
        if !self.holds_focus(&plan) {
            return self.alone(focus, area);
        }
        plan
    }

    pub fn n(&self) -> usize {
        self.snapshot.scene.n
    }

    fn shows(&self, pane: Pane) -> bool {
        !self.hidden.contains(&pane.into())
    }

    fn holds_focus(&self, plan: &Floorplan) -> bool {
        plan.holds(self.stage.focus) || !self.shows(self.stage.focus)
    }

    fn holds_all(&self, plan: &Floorplan) -> bool {
        self.holds_focus(plan) && plan.note.is_some() == self.note.is_some()
    }

    /// One pane, and the note beside it if that costs a board nothing.
    pub fn alone(&self, pane: Pane, mut area: Rect) -> Floorplan {
        let scene = &self.snapshot.scene;
        let scale = Scale::largest_for(scene, area.as_size(), self.stage.labels);
        let mut plan = Floorplan::default();
        if let Some(rows_for) = self.note {
            let spare = match pane {
                Pane::Board => area.width.saturating_sub(scale.extent_of(scene).width + 2),
                _ => area.width / 2,
            };
            let columns = [Fill(1), Length(spare.min(WIDEST_NOTE))];
            let [rest, side] = Layout::horizontal(columns).areas(area);
            if side.width >= NARROWEST_SIDE && rows_for(side.width) <= side.height {
                plan.note = Some(side.resize(Size::new(side.width, rows_for(side.width))));
                area = rest;
            }
        }
        match pane {
            _ if !self.shows(pane) => {}
            Pane::Board => {
                let board = centred(area, scale.extent_of(scene));
                plan.board = Some((board, scale));
                plan.legend = if board.bottom() < area.bottom() {
                    past(area, board.x - area.x, board.bottom() - area.y)
                } else {
                    let above = plan.note.map_or(1, |note| note.height);
                    let width = plan.note.map_or(area.right(), |note| note.right()) - area.x;
                    past(Rect { width, ..area }, board.right() + 2 - area.x, above)
                };
            }
            Pane::Stack => {
                plan.stack = Some((
                    area,
                    Alignment {
                        pitch: 3,
                        rows: None,
                    },
                ))
            }
            Pane::Code => plan.code = Some(area),
            Pane::Data => plan.data = Some(area),
            Pane::Tree => plan.tree = Some(area),
        }
        plan
    }

    /// `None` if the board would not be whole.
    fn in_rows(&self, mut area: Rect) -> Option<Floorplan> {
        let scene = &self.snapshot.scene;
        let mut plan = Floorplan::default();
        if self.shows(Pane::Board) {
            let has_stack = self.shows(Pane::Stack);
            let for_stack = |rows| u16::from(has_stack) * stack::width(self.n(), rows, false);
            let width = area.width.saturating_sub(for_stack(2));
            let above = |rows: u16| area.height.saturating_sub(rows + LEGEND_ROWS);
            let fit = |rows| Scale::largest_for(scene, Size::new(width, rows), self.stage.labels);
            let mut height = above(self.rows_under(area));
            let with_code =
                height.saturating_sub(u16::from(self.shows(Pane::Code)) * SHORTEST_CODE);
            // Tall squares are worth more than code that nobody has asked for.
            if fit(with_code).is_tall() {
                height = with_code;
            }
            let scale = fit(height);
            let extent = scale.extent_of(scene);
            if extent.height > height || extent.width + for_stack(scale.height) > area.width {
                return None;
            }
            let mut top = take_top(&mut area, extent.height + LEGEND_ROWS);
            if has_stack {
                let stack = past(top, extent.width, 0);
                top.width = extent.width;
                plan.stack = Some((stack, self.alignment(Some((top, scale)))));
            } else {
                top = past(top, (top.width - extent.width) / 2, 0);
            }
            plan.board = Some((top, scale));
            plan.legend = past(top, 0, extent.height);
        } else if self.shows(Pane::Stack) {
            let rows = area.height / 3;
            plan.stack = Some((take_top(&mut area, rows), self.alignment(None)));
        }
        self.plan_side(&mut plan, area);
        Some(plan)
    }

    /// What the note and the pane that has the focus need under an upright board.
    fn rows_under(&self, area: Rect) -> u16 {
        let for_pane = match self.stage.focus {
            Pane::Tree => SHORTEST_TREE,
            Pane::Data => DataPane::heights(self.snapshot).1,
            Pane::Code => SHORTEST_CODE,
            Pane::Board | Pane::Stack => 0,
        };
        for_pane + self.note.map_or(0, |rows_for| rows_for(area.width))
    }

    fn in_columns(&self, area: Rect, wants_stack: bool) -> Floorplan {
        let is_roomy = area.width >= ROOMY_WIDTH;
        let gap = u16::from(is_roomy);
        let scale = self.scale(area);
        let mut plan = Floorplan::default();
        let mut rest = area;
        if self.shows(Pane::Board) {
            let extent = scale.extent_of(&self.snapshot.scene);
            let mut board = area
                .resize(Size::new(extent.width, area.height))
                .intersection(area);
            // With flat squares, the frame of a full board needs a row of its own below them.
            if !scale.is_tall() && extent.height >= area.height && wants_stack {
                board.height = board.height.saturating_sub(1);
            }
            plan.legend = past(area, 0, extent.height.min(board.height)).intersection(Rect {
                width: board.width,
                ..area
            });
            plan.board = Some((board, scale));
            rest = past(area, board.width + gap, 0);
        }
        let stack_width = stack::width(self.n(), scale.height, is_roomy);
        if wants_stack && rest.width >= stack_width {
            let [stack, side] = self.split(rest, stack_width, is_roomy);
            let has_side = side.width >= NARROWEST_SIDE;
            plan.stack = Some((
                if has_side { stack } else { rest },
                self.alignment(plan.board),
            ));
            rest = side;
        }
        if rest.width >= NARROWEST_SIDE {
            self.plan_side(&mut plan, rest);
        }
        plan
    }

    /// The stack and the side column. Frames that fill columns keep away from the board's rows.
    fn split(&self, area: Rect, stack_width: u16, is_roomy: bool) -> [Rect; 2] {
        // Where room is short, the two share an edge.
        let spacing: i16 = if is_roomy { 1 } else { -1 };
        let layout = |columns| Layout::horizontal(columns).spacing(spacing);
        match self.snapshot.account.axis {
            Axis::Row => layout([Length(stack_width), Fill(1)]).areas(area),
            Axis::Column => {
                let [side, stack] = layout([Fill(1), Length(stack_width)]).areas(area);
                [stack, side]
            }
        }
    }

    /// Tall squares are worth more than the side column, and that is worth more than wide ones.
    fn scale(&self, area: Rect) -> Scale {
        let (n, scene) = (self.n(), &self.snapshot.scene);
        let is_roomy = area.width >= ROOMY_WIDTH;
        let beside = |taken: u16| {
            let room = Size::new(area.width.saturating_sub(taken), area.height);
            Scale::largest_for(scene, room, self.stage.labels)
        };
        let stack = |rows: u16| stack::width(n, rows, is_roomy) + if is_roomy { 2 } else { 0 };
        let comfortable = code::natural_width(self.listing).min(WIDEST_CLAIMED_SIDE);
        let comfortable = comfortable.min(area.width * 2 / 5).max(NARROWEST_SIDE);
        for side in [comfortable, NARROWEST_SIDE, 0] {
            let scale = beside(stack(2) + side);
            if scale.is_tall() {
                return scale;
            }
        }
        let with_side = stack(1) + NARROWEST_SIDE;
        let mut scale = beside(with_side);
        if scale.extent_of(scene).width + with_side > area.width {
            scale = beside(stack(1));
        }
        // The stack beside flat squares can be the narrower one, but tall ones would need theirs.
        if scale.is_tall() { Scale::FLAT } else { scale }
    }

    pub fn alignment(&self, board: Option<(Rect, Scale)>) -> Alignment {
        let Some((area, scale)) = board else {
            return Alignment {
                pitch: 3,
                rows: None,
            };
        };
        let rows = Viewport::new(&self.snapshot.scene, scale, area, self.snapshot.focus).rows;
        match self.snapshot.account.axis {
            Axis::Row => Alignment {
                pitch: scale.height,
                rows: Some((rows.start, rows.len())),
            },
            Axis::Column => Alignment {
                pitch: scale.height.min(2),
                rows: None,
            },
        }
    }

    fn plan_side(&self, plan: &mut Floorplan, mut area: Rect) {
        let focus = self.stage.focus;
        let (least_data, whole_data) = DataPane::heights(self.snapshot);
        if let Some(rows) = self.note.map(|rows_for| rows_for(area.width)) {
            let for_focus = match focus {
                Pane::Board | Pane::Stack => 0,
                Pane::Data => least_data,
                Pane::Code | Pane::Tree => SHORTEST_CODE,
            };
            if rows + for_focus <= area.height {
                plan.note = Some(take_top(&mut area, rows));
            }
        }
        let whole_code = code::height(self.listing, area.width);
        let after_code = area.height.saturating_sub(whole_code);
        match focus {
            Pane::Tree if self.shows(focus) => {
                let has_both = area.height >= SHORTEST_CODE + SHORTEST_TREE;
                let rows = if has_both {
                    after_code.max(SHORTEST_TREE)
                } else {
                    area.height
                };
                plan.tree = Some(take_bottom(&mut area, rows));
            }
            Pane::Data if self.shows(focus) => {
                let has_both = area.height >= SHORTEST_CODE + whole_data;
                let rows = if has_both { whole_data } else { area.height };
                plan.data = Some(take_bottom(&mut area, rows));
            }
            // Choosing a program for its flags is asking to see them.
            Pane::Board | Pane::Stack if self.shows(Pane::Data) && self.has_own_data() => {
                let spare = after_code.max(area.height.saturating_sub(AMPLE_CODE));
                let rows = [whole_data, least_data]
                    .into_iter()
                    .find(|&rows| rows <= spare);
                plan.data = rows.map(|rows| take_bottom(&mut area, rows));
            }
            _ => {}
        }
        let is_worth_it = area.height >= SHORTEST_CODE || focus == Pane::Code;
        plan.code = (self.shows(Pane::Code) && is_worth_it).then_some(area);
    }

    fn has_own_data(&self) -> bool {
        self.stage.run().profile().has_own_data
    }
}

pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let [pane, rest] = Layout::vertical([Length(rows), Fill(1)]).areas(*area);
    *area = rest;
    pane
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let [rest, pane] = Layout::vertical([Fill(1), Length(rows)]).areas(*area);
    *area = rest;
    pane
}
