//! A live run's board, call stack and side panes, each where the floorplan puts it.

use std::sync::Arc;

use queens::Square;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::board::{Board, Scale};
use super::desk::Desk;
use super::floorplan::{Floorplan, Planner};
use super::panes::stack::Alignment;
use super::panes::{CallsPane, Card, CodePane, DataPane, Legend, PaneFrame, StackPane, TreePane};
use super::skin::Skin;
use crate::app::playback::Stage;
use crate::app::{Hotspots, Needs};
use crate::formats::picture::{self, Figure, Values};
use crate::geometry::Axis;
use crate::run::{Listing, Snapshot};
use crate::settings::{Pane, Part};
use crate::text::{Message, msg};

/// A box of the mode's own, at the top of the side column.
pub struct Note<'a> {
    pub title: Message,
    /// What it says in some width.
    pub card: Box<dyn Fn(u16) -> Card + 'a>,
    /// The most rows that it may come to need in that width, so that nothing moves when it changes.
    pub rows: Box<dyn Fn(u16) -> u16 + 'a>,
}

pub struct StageView<'a> {
    skin: &'a Skin,
    stage: &'a Stage,
    snapshot: Snapshot,
    listing: Arc<Listing>,
    cursor: Option<Square>,
    /// While a question is open, only what has happened is shown: no word on who goes on where.
    conceals: bool,
    pub hidden: Vec<Part>,
    pub note: Option<Note<'a>>,
    pub desk: Option<Desk>,
}

impl<'a> StageView<'a> {
    pub fn new(skin: &'a Skin, stage: &'a Stage, snapshot: Snapshot) -> Self {
        Self {
            skin,
            stage,
            snapshot,
            listing: stage.run().listing(skin.code, skin.base),
            cursor: None,
            conceals: false,
            hidden: skin.hidden.clone(),
            note: None,
            desk: None,
        }
    }

    pub fn set_cursor(&mut self, square: Square) {
        self.cursor = Some(square);
        self.snapshot.focus = square;
    }

    /// The data goes too, unless that is what the question is about.
    pub fn conceal(&mut self) {
        self.conceals = true;
        self.snapshot.scene.hide_threats();
        if self.stage.focus != Pane::Data {
            self.hidden.push(Part::Data);
        }
    }

    pub fn floorplan(&self, area: Rect) -> Floorplan {
        let rows_for = |width: u16| {
            let rows = self
                .note
                .as_ref()
                .map(|note| (note.rows)(width.saturating_sub(4)));
            2 + rows.unwrap_or(0)
        };
        let planner = Planner {
            stage: self.stage,
            snapshot: &self.snapshot,
            listing: &self.listing,
            hidden: &self.hidden,
            is_upright: self.skin.is_upright(),
            note: self.note.as_ref().map(|_| &rows_for as &dyn Fn(u16) -> u16),
        };
        match &self.desk {
            Some(desk) => desk.plan(&planner, area),
            None => planner.plan(area),
        }
    }

    pub fn scale(&self, area: Rect) -> Option<Scale> {
        self.floorplan(area).board.map(|(_, scale)| scale)
    }

    /// The rows of `area` that the board does not need.
    pub fn spare_rows(&self, area: Rect) -> u16 {
        let scene = &self.snapshot.scene;
        let rows = self.scale(area).map(|scale| scale.extent_of(scene).height);
        area.height.saturating_sub(rows.unwrap_or(area.height))
    }

    pub fn needs(&self, area: Rect) -> Needs {
        match self.floorplan(area).tree {
            Some(area) => TreePane::new(self.skin, self.stage, area).needs(),
            None => Needs::default(),
        }
    }

    /// The panes that it shows in this area as the columns of a picture.
    pub fn figures(&self, area: Rect) -> Vec<Vec<Figure>> {
        let Self {
            skin,
            stage,
            snapshot,
            ..
        } = self;
        let plan = self.floorplan(area);
        let mut side = Vec::new();
        side.extend(
            plan.code
                .map(|_| picture::code(snapshot, &self.listing, skin.lang)),
        );
        side.extend(
            plan.data
                .map(|_| picture::data(snapshot, Values::Shown, skin.lang)),
        );
        if let Some(area) = plan.tree {
            let pane = TreePane::new(skin, stage, area);
            let sketch = stage.sketch.as_ref().filter(|_| pane.has_sketch());
            let tree = picture::tree(&pane.tree, stage.run(), skin.base, Values::Shown, skin.lang);
            let (focus, width) = (stage.focus_in_tree(), tree.width);
            side.push(tree);
            if let Some(sketch) = sketch {
                side.push(picture::sketch(
                    sketch,
                    stage.run(),
                    &focus,
                    width,
                    skin.lang,
                ));
            }
        }
        let board = Vec::from_iter(plan.board.map(|_| picture::board(&snapshot.scene)));
        let stack = Vec::from_iter(
            plan.stack
                .map(|_| picture::stack(snapshot, plan.board.is_some(), Values::Shown, skin.lang)),
        );
        match snapshot.account.axis {
            Axis::Row => vec![board, stack, side],
            Axis::Column => vec![board, side, stack],
        }
    }

    /// Frames that fill columns cannot stand beside them, so their signs stand above them.
    fn column_signs(&self) -> Vec<(usize, char)> {
        let frames = self.snapshot.frames.iter();
        let by_column = frames.filter(|_| self.snapshot.account.axis == Axis::Column);
        by_column
            .filter_map(|frame| Some((frame.fills?, frame.sign())))
            .collect()
    }

    fn stack(&self, alignment: Alignment) -> StackPane<'_> {
        StackPane {
            skin: self.skin,
            snapshot: &self.snapshot,
            alignment,
            is_focused: self.stage.focus == Pane::Stack,
            conceals: self.conceals,
        }
    }

    fn render_stack(&self, alignment: Alignment, area: Rect, buf: &mut Buffer) {
        let Some(desk) = &self.desk else {
            return self.stack(alignment).render(area, buf);
        };
        let calls = CallsPane {
            skin: self.skin,
            snapshot: &self.snapshot,
            alignment,
            search: desk.search.as_deref(),
            is_focused: self.stage.focus == Pane::Stack,
        };
        calls.render(area, buf);
    }

    /// The stack, if no frame stands on its lower edge.
    fn stack_with_free_edge(&self, plan: &Floorplan) -> Option<Rect> {
        let (area, alignment) = plan.stack?;
        (!self.stack(alignment).stands_on_edge(area)).then_some(area)
    }

    fn render_legend(&self, plan: &Floorplan, buf: &mut Buffer) {
        let skin = self.skin;
        let mut legend = match plan.board {
            Some(_) => Legend::of_board(skin, &self.snapshot.scene),
            None => Legend::new(skin),
        };
        legend.render_in(plan.legend, buf);
        let theme = &skin.theme;
        let lines = &self.listing.lines;
        if plan.code.is_some() && lines.iter().any(|line| !line.struck.is_empty()) {
            let sign = Span::styled("✗", theme.bold(theme.danger));
            legend.add_first(sign, msg!(sign.missing));
        }
        let suspect = self.desk.as_ref().and_then(|desk| desk.suspect_line);
        if let Some(line) = suspect.filter(|_| plan.code.is_some()) {
            let sign = Span::styled(line.to_string(), theme.chip(theme.danger));
            legend.add_first(sign, msg!(debugged.suspect));
        }
        if let Some(pane) = plan.code.or_else(|| self.stack_with_free_edge(plan)) {
            if self.snapshot.frames.len() > 1 {
                let waits = Span::styled("‖", theme.bold(theme.call));
                legend.add(waits, msg!(frame.waiting));
                legend.add(Span::styled("▶", theme.bold(theme.accent)), msg!(sign.runs));
            }
            legend.render_on_edge(pane, buf);
        }
        if let Some(note) = plan.note {
            legend.render_on_edge(note, buf);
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
                column_signs: &self.column_signs(),
                ..Board::new(skin, &snapshot.scene, scale)
            };
            board.render(area, buf, hotspots);
        }
        if let Some((area, alignment)) = plan.stack {
            self.render_stack(alignment, area, buf);
        }
        if let Some(area) = plan.code {
            let is_focused = stage.focus == Pane::Code;
            CodePane {
                skin,
                snapshot,
                listing,
                is_focused,
                conceals,
                file_name: self.desk.as_ref().map(|desk| desk.file_name.as_str()),
                suspect: self.desk.as_ref().and_then(|desk| desk.suspect_line),
            }
            .render(area, buf);
        }
        if let Some(area) = plan.data {
            let is_focused = stage.focus == Pane::Data;
            DataPane {
                skin,
                snapshot,
                is_focused,
            }
            .render(area, buf);
        }
        if let Some(area) = plan.tree {
            TreePane::new(skin, stage, area).render(buf, hotspots);
        }
        if let (Some(area), Some(note)) = (plan.note, &self.note) {
            PaneFrame::new(skin, note.title.clone())
                .leading(true)
                .open(area, buf);
            let inside = PaneFrame::padded(area);
            (note.card)(inside.width).render(inside, buf, hotspots);
        }
        self.render_legend(&plan, buf);
    }
}
