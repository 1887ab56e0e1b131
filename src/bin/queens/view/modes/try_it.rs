//! Try: the board with a cursor, what can still become of it, and "why not here?".

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{StatefulWidget, Widget};

use super::rows;
use crate::app::Hotspots;
use crate::app::modes::Try;
use crate::settings::Part;
use crate::solutions::Advice;
use crate::text::{Message, msg};
use crate::view::board::{Board, Scale};
use crate::view::fit::fitted;
use crate::view::panes::{Legend, NarrationPane, Notice, PaneFrame};
use crate::view::place::{past, within};
use crate::view::skin::Skin;

const NARROWEST_PANEL: u16 = 34;
const WIDEST_PANEL: u16 = 44;
/// Between the board and the panel.
const GAP: u16 = 3;
const PANEL_HEIGHT: u16 = 11;
const UPRIGHT_PANEL_HEIGHT: u16 = 8;

pub struct TryScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Try,
}

impl StatefulWidget for TryScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, mode } = self;
        let n = mode.board.n;
        let spare = |body: Rect| {
            let under = u16::from(skin.is_upright()) * UPRIGHT_PANEL_HEIGHT;
            body.height
                .saturating_sub(self.scale(body).extent(n).height + under)
        };
        let [mut body, words] = rows::split(area, 3..=5, spare);
        let mut scene = mode.scene(skin.base);
        if skin.hides(Part::Answers) {
            scene.hide_threats();
        }
        let mut words = Notice::new(skin).render_below(words, buf);
        let scale = self.scale(body);
        let before_panel = scale.extent(mode.board.n).width + GAP;
        let under = past(body, 0, scale.extent(n).height);
        if skin.is_upright() && under.height >= UPRIGHT_PANEL_HEIGHT {
            let panel = within(under, 0, 0, Size::new(under.width, UPRIGHT_PANEL_HEIGHT));
            self.render_panel(panel, buf);
            Legend::of_board(skin, &scene).render_on_edge(panel, buf);
            body = past(
                body,
                body.width.saturating_sub(scale.extent(n).width) / 2,
                0,
            );
        } else if before_panel + NARROWEST_PANEL <= body.width {
            let margin = body.width.saturating_sub(before_panel + WIDEST_PANEL) / 2;
            body = past(body, margin, 0);
            let panel = within(body, before_panel, 0, Size::new(WIDEST_PANEL, PANEL_HEIGHT));
            self.render_panel(panel, buf);
            Legend::of_board(skin, &scene).render_on_edge(panel, buf);
        } else {
            let [above, last] = Layout::vertical([Fill(1), Length(1)]).areas(words);
            self.render_summary(last, buf);
            words = above;
        }
        if !skin.hides(Part::Narration) {
            NarrationPane::new(skin, mode.narration(skin.base)).render(words, buf);
        }
        let board = Board {
            labels: mode.labels,
            cursor: Some(mode.cursor),
            focus: mode.cursor,
            ..Board::new(skin, &scene, scale)
        };
        board.render(body, buf, hotspots);
    }
}

impl TryScreen<'_> {
    fn scale(&self, body: Rect) -> Scale {
        let width = body.width.saturating_sub(GAP + NARROWEST_PANEL);
        let room = match self.skin.is_upright() {
            true => Size::new(body.width, body.height.saturating_sub(UPRIGHT_PANEL_HEIGHT)),
            false => Size::new(width, body.height),
        };
        Scale::largest(self.mode.board.n, room, self.mode.labels)
    }

    fn placed(&self) -> Message {
        let board = &self.mode.board;
        msg!(try_it.placed, count = board.queens.len(), n = board.n)
    }

    fn outlook(&self) -> (Message, Style) {
        let theme = &self.skin.theme;
        let hopeful = theme.bold(theme.success);
        if !self.mode.shows_outlook && !self.mode.board.is_solved() {
            return (msg!(try_it.ask_outlook), theme.plain());
        }
        let Some(outlook) = self.mode.outlook else {
            return (msg!(tree.counting), hopeful);
        };
        match (outlook.solutions, outlook.advice) {
            (Some(0), _) => (msg!(try_it.none_left), theme.bold(theme.danger)),
            (_, Advice::Solved) => (msg!(try_it.complete), hopeful),
            (Some(count), _) => (msg!(try_it.possible, count), hopeful),
            (None, Advice::Place(_)) => (msg!(try_it.at_least_one), hopeful),
            (None, _) => (msg!(try_it.uncounted), hopeful),
        }
    }

    fn render_panel(&self, area: Rect, buf: &mut Buffer) {
        let skin = self.skin;
        PaneFrame::new(skin, msg!(pane.position)).open(area, buf);
        let area = PaneFrame::padded(area);
        let (outlook, style) = self.outlook();
        let mut text = skin.prose(&self.placed(), area.width, skin.theme.strong());
        text.extend(skin.prose(&outlook, area.width, style));
        text.push_line("");
        let how = match skin.is_upright() {
            true => msg!(try_it.how_by_touch),
            false => msg!(try_it.how),
        };
        text.extend(skin.prose(&how, area.width, skin.theme.dim()));
        fitted(text).render(area, buf);
    }

    /// What the panel would say, in one row.
    fn render_summary(&self, area: Rect, buf: &mut Buffer) {
        let placed = self.skin.span(&self.placed(), self.skin.theme.strong());
        let rest = past(area, placed.width() as u16 + 2, 0);
        fitted(placed).render(area, buf);
        let (outlook, style) = self.outlook();
        fitted(self.skin.span(&outlook, style)).render(rest, buf);
    }
}
