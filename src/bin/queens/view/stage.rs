//! A live run's board, call stack and side panes, each where the floorplan puts it.

use std::sync::Arc;

use queens::Square;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Fill, StatefulWidget, Widget};

use super::board::Board;
use super::floorplan::{Floorplan, Planner};
use super::panes::{CodePane, DataPane, StackPane, TreePane};
use super::skin::Skin;
use crate::app::Hotspots;
use crate::app::playback::Stage;
use crate::run::{Listing, Snapshot};
use crate::settings::Pane;

pub struct StageView<'a> {
    skin: &'a Skin,
    stage: &'a Stage,
    snapshot: Snapshot,
    listing: Arc<Listing>,
    cursor: Option<Square>,
    /// While a question is open, only what has happened is shown: no data, no tree, and no word on
    /// who resumes where.
    pub conceals: bool,
    /// The rows that the mode wants at the top of the side column.
    pub note_height: u16,
}

impl<'a> StageView<'a> {
    pub fn new(skin: &'a Skin, stage: &'a Stage, snapshot: Snapshot) -> Self {
        Self {
            skin,
            stage,
            snapshot,
            listing: stage.run().listing(stage.code.unwrap_or(skin.code)),
            cursor: None,
            conceals: false,
            note_height: 0,
        }
    }

    pub fn set_cursor(&mut self, square: Square) {
        self.cursor = Some(square);
        self.snapshot.focus = square;
    }

    pub fn floorplan(&self, area: Rect) -> Floorplan {
        let planner = Planner {
            stage: self.stage,
            snapshot: &self.snapshot,
            listing: &self.listing,
            conceals: self.conceals,
            note_height: self.note_height,
        };
        planner.plan(area)
    }

    /// The calls whose sizes it shows in this area.
    pub fn call_sizes(&self, area: Rect) -> Vec<Vec<usize>> {
        let Self { skin, stage, .. } = *self;
        match self.floorplan(area).tree {
            Some(area) => TreePane { skin, stage }.call_sizes(area),
            None => Vec::new(),
        }
    }
}

impl StatefulWidget for StageView<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self {
            skin,
            stage,
            conceals,
            ..
        } = self;
        let snapshot = &self.snapshot;
        let listing = &*self.listing;
        let plan = self.floorplan(area);
        if let Some((area, scale)) = plan.board {
            let board = Board {
                labels: stage.labels,
                cursor: self.cursor,
                focus: snapshot.focus,
                ..Board::new(skin, &snapshot.scene, scale)
            };
            board.render(area, buf, hotspots);
        }
        if let Some((area, alignment)) = plan.stack {
            let stack = StackPane {
                skin,
                snapshot,
                listing,
                alignment,
                is_focused: stage.focus == Pane::Stack,
                conceals,
            };
            stack.render(area, buf);
        }
        let divider = Fill::new("│").style(skin.theme.ghost());
        divider.render(plan.divider, buf);
        if let Some(area) = plan.code {
            let code = CodePane {
                skin,
                snapshot,
                listing,
                is_focused: stage.focus == Pane::Code,
                conceals,
            };
            code.render(area, buf);
        }
        if let Some(area) = plan.data {
            let data = DataPane {
                skin,
                snapshot,
                is_focused: stage.focus == Pane::Data,
            };
            data.render(area, buf);
        }
        if let Some(area) = plan.tree {
            TreePane { skin, stage }.render(area, buf, hotspots);
        }
    }
}
