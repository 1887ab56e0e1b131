//! Where the panes of a learner's program go. It has more to show than ours, and longer lines.
//!
//! On the left are the board with the frames beside it, and the data under both. On the right are
//! the code, and under it the output or the tree.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::board::Scale;
use super::floorplan::{Floorplan, Planner, SHORTEST_CODE, SHORTEST_TREE, take_bottom, take_top};
use super::panes::code;
use super::panes::stack::Alignment;
use super::skin::ROOMY_WIDTH;
use crate::settings::Pane;

const NARROWEST_CODE: u16 = 32;
const NARROWEST_FRAMES: u16 = 18;
const WIDEST_FRAMES: u16 = 34;
/// Under the board's rows: the frame of a full board or a helper, and the pane's edge.
const BELOW_BOARD: u16 = 2;
/// The edges, the indices and three arrays.
const AMPLE_DATA: u16 = 6;
const EDGES: u16 = 2;

/// What a learner's program adds to a stage.
#[derive(Clone)]
pub struct Desk {
    pub file_name: String,
    /// The function that makes the search. Without one there is no board.
    pub search: Option<String>,
    pub suspect_line: Option<usize>,
    pub output_lines: u16,
    pub enlarges_output: bool,
}

impl Desk {
    pub fn plan(&self, planner: &Planner<'_>, area: Rect) -> Floorplan {
        let focus = match planner.stage.focus {
            Pane::Board if self.search.is_none() => Pane::Code,
            pane => pane,
        };
        if planner.stage.is_zoomed {
            return planner.alone(focus, area);
        }
        let gap = u16::from(area.width >= ROOMY_WIDTH);
        let wanted = code::natural_width(planner.listing).min(area.width * 9 / 20);
        let code_width = wanted.max(NARROWEST_CODE);
        let room = area.resize(Size::new(
            area.width.saturating_sub(code_width + gap),
            area.height,
        ));
        let mut plan = Floorplan::default();
        let left = match self.search {
            Some(_) => Self::plan_board(planner, &mut plan, room, gap),
            None => Self::plan_frames_alone(&mut plan, room),
        };
        let [_, right] = Layout::horizontal([Length(left), Fill(1)])
            .spacing(gap)
            .areas(area);
        self.plan_code(&mut plan, right, focus);
        let has_board = plan.board.is_some() || self.search.is_none();
        if has_board && plan.holds(focus) {
            return plan;
        }
        planner.alone(focus, area)
    }

    /// Returns the width that it has used. Plans nothing if the board has no room.
    fn plan_board(planner: &Planner<'_>, plan: &mut Floorplan, mut area: Rect, gap: u16) -> u16 {
        let n = planner.n();
        let frames_width = (area.width * 2 / 5).clamp(NARROWEST_FRAMES, WIDEST_FRAMES);
        let room = Size::new(
            area.width.saturating_sub(frames_width + gap),
            area.height.saturating_sub(BELOW_BOARD + AMPLE_DATA),
        );
        let scale = Scale::largest(n, room, planner.stage.labels);
        let extent = scale.extent(n);
        let Some(spare) = area.width.checked_sub(extent.width + gap) else {
            return 0;
        };
        area.width -= spare.saturating_sub(WIDEST_FRAMES);
        let top = take_top(&mut area, extent.height + BELOW_BOARD);
        let columns = Layout::horizontal([Length(extent.width), Fill(1)]).spacing(gap);
        let [mut board, frames] = columns.areas(top);
        plan.legend = take_bottom(&mut board, top.height.saturating_sub(extent.height));
        plan.board = Some((board, scale));
        if frames.width > EDGES + 8 {
            plan.stack = Some((frames, planner.alignment(plan.board)));
        }
        plan.data = (area.height > EDGES).then_some(area);
        area.width
    }

    fn plan_frames_alone(plan: &mut Floorplan, mut area: Rect) -> u16 {
        area.width = area.width.min(2 * WIDEST_FRAMES);
        if area.width < NARROWEST_FRAMES {
            return 0;
        }
        let [frames, data] = Layout::vertical([Fill(2), Fill(3)]).areas(area);
        let in_a_list = Alignment {
            pitch: 1,
            rows: None,
        };
        plan.stack = Some((frames, in_a_list));
        plan.data = Some(data);
        area.width
    }

    fn plan_code(&self, plan: &mut Floorplan, mut area: Rect, focus: Pane) {
        let spare = area.height.saturating_sub(SHORTEST_CODE);
        if focus == Pane::Tree {
            let rows = (area.height * 3 / 5).max(SHORTEST_TREE);
            let rows = if rows <= spare { rows } else { area.height };
            plan.tree = Some(take_bottom(&mut area, rows));
        } else if self.enlarges_output {
            let rows = (self.output_lines.max(1) + EDGES).max(area.height / 2);
            plan.output = Some(take_bottom(&mut area, rows.min(spare)));
        } else if self.output_lines > 0 {
            let rows = (self.output_lines + EDGES).min(area.height / 4 + 1);
            plan.output = Some(take_bottom(&mut area, rows.min(spare)));
        }
        plan.code = (area.height > EDGES).then_some(area);
    }
}
