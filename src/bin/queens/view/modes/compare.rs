//! Compare: two boards side by side, the table of costs, and the chart.

use queens::Counters;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use crate::app::Hotspots;
use crate::app::modes::{Compare, ComparePage};
use crate::program::Program;
use crate::settings::Labels;
use crate::text::msg;
use crate::text::numbers::{grouped, within_digits};
use crate::view::board::{Board, Scale};
use crate::view::fit::{first_fitting, fitted, height};
use crate::view::panes::{CostChart, CostTable, NarrationPane, Notice, Timeline};
use crate::view::place::{past, within};
use crate::view::skin::Skin;

/// From this height on, the table stands under the boards too.
const HEIGHT_FOR_TABLE: u16 = 38;
/// A chart is added to the table's page if it gets this many rows.
const SHORTEST_CHART: u16 = 12;
/// Between the two sides.
const GAP: u16 = 2;
/// A longer count is rounded.
const MOST_DIGITS: u32 = 13;

pub struct CompareScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Compare,
}

impl StatefulWidget for CompareScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let skin = self.skin;
        let compare = self.mode;
        let player = &compare.leader().player;
        let [page, status] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let notice = Notice::of(skin, player);
        if notice.is_empty() {
            Timeline { skin, player }.render(status, buf, hotspots);
        } else {
            notice.render_below(status, buf);
        }
        match compare.page {
            ComparePage::Boards if area.height >= HEIGHT_FOR_TABLE => {
                let rows = [Fill(1), Length(CostTable::HEIGHT + 1)];
                let [boards, table] = Layout::vertical(rows).areas(page);
                self.render_boards(boards, buf, hotspots);
                CostTable { skin, compare }.render(table, buf);
            }
            ComparePage::Boards => self.render_boards(page, buf, hotspots),
            ComparePage::Table => self.render_table(page, buf),
            ComparePage::Chart => CostChart { skin, compare }.render(page, buf),
        }
    }
}

impl CompareScreen<'_> {
    fn render_table(&self, area: Rect, buf: &mut Buffer) {
        let skin = self.skin;
        let compare = self.mode;
        CostTable { skin, compare }.render(area, buf);
        let area = past(area, 0, CostTable::HEIGHT + 1);
        let mut text: Text<'_> = skin.prose(&msg!(costs.meaning), area.width, skin.theme.dim());
        text.push_line("");
        for program in Program::VARIANTS {
            text.extend(skin.prose(&program.summary(), area.width, skin.theme.plain()));
        }
        let rest = past(area, 0, height(&text) + 1);
        fitted(text).render(area, buf);
        if rest.height >= SHORTEST_CHART {
            CostChart { skin, compare }.render(rest, buf);
        }
    }

    fn render_boards(&self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let half = Size::new(area.width.saturating_sub(GAP) / 2, area.height);
        self.render_side(0, within(area, 0, 0, half), buf, hotspots);
        self.render_side(1, within(area, half.width + GAP, 0, half), buf, hotspots);
    }

    fn render_side(&self, side: usize, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let skin = self.skin;
        let contestant = &self.mode.sides[side];
        let snapshot = contestant.player.run().snapshot();
        let n = snapshot.scene.n;
        let [heading, area] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let rows = [Fill(1), Length(rows_for_words(n, area.height))];
        let [area, words] = Layout::vertical(rows).areas(area);
        let [area, counters] = Layout::vertical([Fill(1), Length(1)]).areas(area);

        fitted(self.heading(side, area.width)).render(heading, buf);
        let narration = self.mode.narration(contestant, &snapshot.account);
        NarrationPane { skin, narration }.render(words, buf);
        fitted(self.counters(snapshot.account.counters, area.width)).render(counters, buf);
        let scale = Scale::largest(n, area.as_size(), Labels::None);
        let board = Board {
            focus: snapshot.focus,
            ..Board::new(skin, &snapshot.scene, scale)
        };
        board.render(within(area, 0, 0, scale.extent(n)), buf, hotspots);
    }

    fn heading(&self, side: usize, room: u16) -> Line<'static> {
        let theme = &self.skin.theme;
        let player = &self.mode.sides[side].player;
        let name = format!(" {} ", player.run().profile().name);
        let name = Line::from(Span::styled(name, theme.chip(theme.side(side))));
        let step = within_digits(player.run().steps(), MOST_DIGITS);
        let step = format!(" {}", self.skin.say(&msg!(counter.bare_step, step)));
        let with_step = name.clone() + Span::styled(step, theme.strong());
        let mut with_total = with_step.clone();
        if let Some(totals) = player.survey.totals {
            with_total += Span::styled(format!(" / {}", grouped(totals.steps)), theme.dim());
        }
        first_fitting(room, [with_total, with_step, name])
    }

    /// As many as fit, and the first in any case.
    fn counters(&self, now: Counters, room: u16) -> Line<'static> {
        let theme = &self.skin.theme;
        let counters = [
            (msg!(counter.calls), now.calls),
            (msg!(counter.solutions), now.solutions),
            (msg!(counter.tests), now.tests),
        ];
        let mut line = Line::default();
        let mut longest_first = Vec::new();
        for (name, count) in counters {
            line += Span::styled(self.skin.say(&name) + " ", theme.dim());
            line += Span::styled(within_digits(count, MOST_DIGITS) + "  ", theme.strong());
            longest_first.insert(0, line.clone());
        }
        // The spaces after the last may hang over.
        first_fitting(room + 2, longest_first)
    }
}

/// The words give up two rows only where that leaves just enough for tall squares.
fn rows_for_words(n: usize, height: u16) -> u16 {
    let (few, usual) = (2, 4);
    let with_tall_squares = Scale::of_rows(2).extent(n).height + 1 + few;
    let is_tight = (with_tall_squares..=24).contains(&height);
    let rows = if is_tight { few } else { usual };
    rows.min(height / 3)
}
