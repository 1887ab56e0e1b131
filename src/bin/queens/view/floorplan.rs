//! Where a stage's board, call stack and side panes go.
//!
//! As room runs short the side panes go first, then the squares shrink, then the stack goes, then
//! the board scrolls. The pane that has the focus is always shown.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::board::{Scale, Viewport};
use super::panes::stack::{self, Alignment};
use super::panes::{DataPane, code, tree};
use super::place::{centred, past};
use super::skin::ROOMY_WIDTH;
use crate::app::playback::Stage;
use crate::geometry::Axis;
use crate::run::{Listing, Snapshot};
use crate::settings::Pane;

/// The narrowest column in which code is still readable, and the widest that it needs.
const NARROWEST_SIDE: u16 = 28;
const WIDEST_SIDE: u16 = 56;
/// The title and a few lines around the running one.
const SHORTEST_CODE: u16 = 7;
/// Three levels, with the title and the legend.
const SHORTEST_TREE: u16 = 9;
/// A lower side column has no tree, unless that has the focus.
const HEIGHT_FOR_TREE: u16 = 22;

#[derive(Default)]
pub struct Floorplan {
    pub board: Option<(Rect, Scale)>,
    pub stack: Option<(Rect, Alignment)>,
    /// A rule between the stack and the side column.
    pub divider: Rect,
    /// What the mode has to show at the top of the side column.
    pub note: Rect,
    pub code: Option<Rect>,
    pub data: Option<Rect>,
    pub tree: Option<Rect>,
}

/// What there is to find room for.
pub struct Planner<'a> {
    pub stage: &'a Stage,
    pub snapshot: &'a Snapshot,
    pub listing: &'a Listing,
    /// Whether the data and the tree are left out.
    pub conceals: bool,
    pub note_height: u16,
}

/// A side pane's rows: those it needs or has been given, and those it could use.
#[derive(Clone, Copy)]
struct Claim {
    pane: Pane,
    rows: u16,
    useful: u16,
}

impl Planner<'_> {
    pub fn plan(&self, area: Rect) -> Floorplan {
        let focus = self.stage.focus;
        if self.stage.is_zoomed {
            return self.alone(focus, area);
        }
        let is_roomy = area.width >= ROOMY_WIDTH;
        let gap = if is_roomy { 2 } else { 1 };
        let scale = self.scale(area, gap, is_roomy);
        let [mut board, rest] = split_off(area, scale.extent(self.n()).width);
        let mut rest = past(rest, gap, 0);
        let stack_width = stack::width(self.n(), scale.height, is_roomy);
        let has_stack = rest.width >= stack::NARROWEST;
        let has_both = rest.width >= stack_width + gap + NARROWEST_SIDE;
        let has_room_for_focus = match focus {
            Pane::Board => true,
            Pane::Stack => has_stack,
            Pane::Code | Pane::Data | Pane::Tree => rest.width >= NARROWEST_SIDE,
        };
        if !has_room_for_focus {
            return self.alone(focus, area);
        }
        // With flat squares, the frame of a full board needs a row of its own below them.
        if has_stack && !scale.is_tall() {
            board.height = board.height.saturating_sub(1);
        }
        let mut plan = Floorplan {
            board: Some((board, scale)),
            ..Floorplan::default()
        };
        if has_both {
            let columns = [Length(stack_width), Length(gap), Fill(1)];
            let [stack, between, side] = Layout::horizontal(columns).areas(rest);
            plan.stack = Some((stack, self.alignment(board, scale)));
            // One empty column would let the frames' numbers run into the code's.
            if !is_roomy {
                plan.divider = between;
            }
            rest = side;
        } else if matches!(focus, Pane::Board | Pane::Stack) {
            plan.stack = has_stack.then(|| (rest, self.alignment(board, scale)));
            return plan;
        }
        self.plan_side(&mut plan, rest);
        plan
    }

    fn n(&self) -> usize {
        self.snapshot.scene.n
    }

    fn alone(&self, pane: Pane, area: Rect) -> Floorplan {
        let n = self.n();
        let mut plan = Floorplan::default();
        match pane {
            Pane::Board => {
                let scale = Scale::largest(n, area.as_size(), self.stage.labels);
                plan.board = Some((centred(area, scale.extent(n)), scale));
            }
            Pane::Stack => {
                let pitch = area.height.saturating_sub(1) / (n as u16 + 1);
                let alignment = Alignment {
                    pitch: pitch.clamp(1, 3),
                    first_row: None,
                    beside_board: area.height,
                };
                plan.stack = Some((area, alignment));
            }
            Pane::Code => plan.code = Some(area),
            Pane::Data => plan.data = Some(area),
            Pane::Tree => plan.tree = Some(area),
        }
        plan
    }

    /// Tall squares are worth more than the side column, and that is worth more than wide ones.
    fn scale(&self, area: Rect, gap: u16, is_roomy: bool) -> Scale {
        let n = self.n();
        let beside = |taken: u16| {
            let room = Size::new(area.width.saturating_sub(taken), area.height);
            Scale::largest(n, room, self.stage.labels)
        };
        let tall_stack = gap + stack::width(n, 2, is_roomy);
        let comfortable_side = (area.width * 9 / 25).clamp(NARROWEST_SIDE, WIDEST_SIDE);
        for side in [gap + comfortable_side, gap + NARROWEST_SIDE, 0] {
            let scale = beside(tall_stack + side);
            if scale.is_tall() {
                return scale;
            }
        }
        let flat_stack = gap + stack::width(n, 1, is_roomy);
        let with_side = flat_stack + gap + NARROWEST_SIDE;
        let mut scale = beside(with_side);
        if scale.extent(n).width + with_side > area.width {
            scale = beside(flat_stack);
        }
        // The stack beside flat squares can be the narrower one, but tall ones would need theirs.
        if scale.is_tall() { Scale::FLAT } else { scale }
    }

    fn alignment(&self, board: Rect, scale: Scale) -> Alignment {
        let viewport = Viewport::new(self.n(), scale, board, self.snapshot.focus);
        let fills_rows = self.snapshot.account.axis == Axis::Row;
        Alignment {
            pitch: scale.height,
            first_row: fills_rows.then_some(viewport.rows.start),
            beside_board: viewport.area.height,
        }
    }

    fn plan_side(&self, plan: &mut Floorplan, mut area: Rect) {
        if self.note_height > 0 {
            plan.note = next_pane(&mut area, self.note_height);
        }
        let granted = self.share_out(area);
        let mut place = |pane: Pane| {
            let claim = granted.iter().find(|claim| claim.pane == pane)?;
            Some(next_pane(&mut area, claim.rows))
        };
        plan.code = place(Pane::Code);
        plan.data = place(Pane::Data);
        plan.tree = place(Pane::Tree);
    }

    /// Grants as many claims as fit, the focus first, and then shares out the rows that are left.
    fn share_out(&self, area: Rect) -> Vec<Claim> {
        let mut claims = self.claims(area);
        claims.sort_by_key(|claim| claim.pane != self.stage.focus);
        // Each pane has an empty row after it, which the last does not need.
        let mut left = area.height + 1;
        let mut granted: Vec<Claim> = Vec::new();
        for claim in claims {
            if claim.rows < left || granted.is_empty() {
                left = left.saturating_sub(claim.rows + 1);
                granted.push(claim);
            }
        }
        for claim in &mut granted {
            let more = (claim.useful - claim.rows).min(left);
            claim.rows += more;
            left -= more;
        }
        granted
    }

    fn claims(&self, area: Rect) -> Vec<Claim> {
        let focus = self.stage.focus;
        let claim = |pane: Pane, needed: u16, useful: u16| Claim {
            pane,
            rows: needed.min(useful),
            useful,
        };
        let code_rows = code::height(self.listing, area.width);
        let mut claims = match focus {
            Pane::Code => vec![claim(Pane::Code, code_rows, code_rows)],
            _ => vec![claim(Pane::Code, SHORTEST_CODE, code_rows)],
        };
        if self.conceals {
            return claims;
        }
        let data_rows = DataPane::height(self.snapshot);
        claims.push(claim(Pane::Data, data_rows, data_rows));
        if area.height >= HEIGHT_FOR_TREE || focus == Pane::Tree {
            let n = self.n() as u16;
            let mut needed = (2 * n + 3).min(tree::FOUR_QUEENS_HEIGHT);
            if n > 4 {
                // A folded tree scrolls well, so it gives way to the search's loop.
                let above = code::height_of_loop(self.listing, area.width) + data_rows + 2;
                needed = area
                    .height
                    .saturating_sub(above)
                    .clamp(SHORTEST_TREE, needed);
            }
            claims.push(claim(Pane::Tree, needed, 3 * n + 3));
        }
        claims
    }
}

fn split_off(area: Rect, columns: u16) -> [Rect; 2] {
    Layout::horizontal([Length(columns), Fill(1)]).areas(area)
}

/// The top rows of `area`, which goes on after an empty one.
fn next_pane(area: &mut Rect, rows: u16) -> Rect {
    let [pane, rest] = Layout::vertical([Length(rows), Fill(1)]).areas(*area);
    *area = past(rest, 0, 1);
    pane
}
