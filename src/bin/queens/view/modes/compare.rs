//! Compare: two boards side by side, the table of costs, and the chart.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::Hotspots;
use crate::app::modes::{Compare, Contestant};
use crate::app::playback::Checks;
use crate::settings::{ComparePage, Labels, Part};
use crate::text::msg;
use crate::text::numbers::{grouped, within_digits};
use crate::view::board::{Board, Scale};
use crate::view::fit::{first_fitting, fitted, height, width};
use crate::view::panes::{
    CostChart, CostTable, DataPane, Legend, NarrationPane, Notice, Timeline, bar,
};
use crate::view::place::{past, within};
use crate::view::skin::Skin;

/// From this height on, the table stands under the boards too.
const HEIGHT_FOR_TABLE: u16 = 38;
/// A chart is added to the table's page if it gets this many rows.
const SHORTEST_CHART: u16 = 12;
/// Between the two sides.
const GAP: u16 = 2;
/// The data stands beside a board that leaves it this much.
const NARROWEST_DATA: u16 = 24;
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
        let [mut page, status] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let notice = Notice::of(skin, player);
        if notice.is_empty() {
            Timeline {
                skin,
                player,
                marks_solutions: false,
            }
            .render(status, buf, hotspots);
        } else {
            page = notice.render_below(area, buf);
        }
        match compare.page {
            ComparePage::Boards
                if area.height >= HEIGHT_FOR_TABLE && !skin.hides(Part::Answers) =>
            {
                let rows = [Fill(1), Length(CostTable::height(compare))];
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
        let table = area.resize(Size::new(area.width, CostTable::height(compare)));
        CostTable { skin, compare }.render(table.intersection(area), buf);
        let area = past(area, 0, table.height);
        let mut text = Text::default();
        for note in compare.standings.table(skin.lang).notes() {
            text.extend(skin.prose(&note, area.width, skin.theme.dim()));
        }
        text.push_line("");
        for program in &compare.standings.programs {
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
        let snapshot = &contestant.player.run().snapshot(skin.base);
        let n = snapshot.scene.n;
        let [heading, checks, area] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(area);
        let for_words = match skin.is_upright() {
            // Each side has half of a short line.
            true => area.height / 3,
            false => rows_for_words(n, area.height),
        };
        let rows = [Fill(1), Length(for_words)];
        let [area, words] = Layout::vertical(rows).areas(area);

        fitted(self.heading(side, area.width)).render(heading, buf);
        fitted(self.checks(side, area.width)).render(checks, buf);
        if !skin.hides(Part::Narration) {
            let narration = self.mode.narration(contestant, &snapshot.account);
            NarrationPane::new(skin, narration).render(words, buf);
        }
        let scale = Scale::largest_for(&snapshot.scene, area.as_size(), Labels::None);
        let extent = scale.extent_of(&snapshot.scene);
        let board = Board {
            focus: snapshot.focus,
            ..Board::new(skin, &snapshot.scene, scale)
        };
        board.render(within(area, 0, 0, extent), buf, hotspots);

        // What the two keep is what sets them apart.
        let (least, whole) = DataPane::heights(snapshot);
        let mut under = past(area, 0, extent.height);
        let mut beside = past(area, extent.width, 0);
        let place = if beside.width >= NARROWEST_DATA {
            &mut beside
        } else {
            &mut under
        };
        // Domains are on the board already.
        let is_wanted = !skin.hides(Part::Data) && snapshot.scene.sizes.is_none();
        if place.width >= NARROWEST_DATA && place.height >= least && is_wanted {
            let is_focused = false;
            let pane = within(*place, 0, 0, Size::new(place.width, whole));
            DataPane {
                skin,
                snapshot,
                is_focused,
            }
            .render(pane, buf);
            *place = past(*place, 0, whole);
        }
        let mut legend = Legend::of_board(skin, &snapshot.scene);
        legend.render_in(under, buf);
        legend.render_in(
            past(beside, 1, 1).intersection(Rect {
                height: extent.height,
                ..beside
            }),
            buf,
        );
    }

    fn heading(&self, side: usize, room: u16) -> Line<'static> {
        let skin = self.skin;
        let theme = &skin.theme;
        let player = &self.mode.sides[side].player;
        let profile = player.run().profile();
        let now = player.run().counters();
        let chip = |name: &str| Span::styled(format!(" {name} "), theme.chip(theme.side(side)));
        let step = within_digits(now.steps, MOST_DIGITS);
        let step = format!(" {}", skin.say(&msg!(counter.bare_step, step)));
        let (what, work) = if self.mode.standings.has_domains() {
            (msg!(costs.placed), now.placed)
        } else {
            (msg!(counter.calls), now.calls)
        };
        let work = format!("  {} {}", skin.say(&what), within_digits(work, MOST_DIGITS));
        let [step, work] = [step, work].map(|text| Span::styled(text, theme.plain()));
        let (title, name) = (chip(&skin.say(&profile.title)), chip(&profile.name));
        let headings = [
            title + step.clone() + work.clone(),
            name.clone() + step.clone() + work.clone(),
            // The timeline has the step too, and nothing else has the queens placed.
            name.clone()
                + if self.mode.standings.has_domains() {
                    work
                } else {
                    step
                },
            name.into(),
        ];
        first_fitting(room, headings)
    }

    /// The checks so far, as a number and as a bar that is full for the side with more.
    fn checks(&self, side: usize, room: u16) -> Line<'static> {
        let skin = self.skin;
        let theme = &skin.theme;
        let count_of = |side: &Contestant| match side.checks() {
            Checks::Known(count) => count,
            Checks::Counting | Checks::TooMany => 0,
        };
        let count = match self.mode.sides[side].checks() {
            Checks::Known(count) => count,
            Checks::Counting => return skin.span(&msg!(compare.counting), theme.dim()).into(),
            Checks::TooMany => return skin.span(&msg!(compare.uncounted), theme.dim()).into(),
        };
        let most = self.mode.sides.iter().map(count_of).max().unwrap_or(0);
        let number = format!("{:<digits$} ", grouped(count), digits = grouped(most).len());
        let mut line = Span::styled(skin.say(&msg!(compare.checks)) + " ", theme.dim())
            + Span::styled(number, theme.strong());
        // Beside checks that are too many to count, any bar would be too long.
        if self
            .mode
            .sides
            .iter()
            .any(|side| side.checks() == Checks::TooMany)
        {
            return line;
        }
        let share = count as f64 / most.max(1) as f64;
        let bar = bar(share, room.saturating_sub(width(&line)));
        line += Span::styled(bar, theme.ink(theme.side(side)));
        line
    }
}

/// The words give up two rows only where that leaves just enough for tall squares.
fn rows_for_words(n: usize, height: u16) -> u16 {
    let (few, usual) = (2, 3);
    let with_tall_squares = Scale::of_rows(2).extent(n).height + few;
    let is_tight = (with_tall_squares..with_tall_squares + usual - few).contains(&height);
    let rows = if is_tight { few } else { usual };
    rows.min(height / 3)
}
