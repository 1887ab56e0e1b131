//! Watch: the stage, the narration and the timeline, and on request the counters.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::rows;
use crate::app::Hotspots;
use crate::app::modes::Watch;
use crate::text::msg;
use crate::view::fit::fitted;
use crate::view::panes::{CounterRow, NarrationPane, Notice, Timeline};
use crate::view::place::past;
use crate::view::skin::{ROOMY_WIDTH, Skin};
use crate::view::stage::StageView;

/// A lower screen has no timeline.
const HEIGHT_FOR_TIMELINE: u16 = 10;
/// On a narrower screen, most sentences take two lines.
const SENTENCE_WIDTH: u16 = 72;
/// The words before a solution's numbers.
const SOLUTION_PREFIX_WIDTH: u16 = 48;
/// The columns' numbers above it, and the stack's lower edge.
const ROWS_AROUND_BOARD: u16 = 2;
/// A headline and two attacks, in two lines each.
const UPRIGHT_WORDS_HEIGHT: u16 = 6;

pub struct WatchScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Watch,
}

struct Areas {
    stage: Rect,
    words: Rect,
    counters: Rect,
    timeline: Rect,
}

impl StatefulWidget for WatchScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, mode } = self;
        let player = &mode.stage.player;
        let stage = self.stage();
        let areas = self.areas(&stage, area);
        let marks_solutions = mode.stage.shows_counters;
        CounterRow { skin, player }.render(areas.counters, buf);
        Timeline {
            skin,
            player,
            marks_solutions,
        }
        .render(areas.timeline, buf, hotspots);
        let words = Notice::of(skin, player).render_below(areas.words, buf);
        self.render_words(words, buf);
        stage.render(areas.stage, buf, hotspots);
    }
}

impl<'a> WatchScreen<'a> {
    fn stage(&self) -> StageView<'a> {
        let stage = &self.mode.stage;
        StageView::new(self.skin, stage, stage.run().snapshot(self.skin.base))
    }

    /// The stage, and its part of `area`.
    pub fn staged(&self, area: Rect) -> (StageView<'a>, Rect) {
        let stage = self.stage();
        let area = self.areas(&stage, area).stage;
        (stage, area)
    }

    fn areas(&self, view: &StageView<'_>, area: Rect) -> Areas {
        let has_timeline = self.skin.screen.height >= HEIGHT_FOR_TIMELINE;
        let [above, timeline] =
            Layout::vertical([Fill(1), Length(has_timeline.into())]).areas(area);
        let mut fewest = self.fewest_rows_for_words(area.width);
        // A board's last row is worth more than the words' fourth.
        let whole_board = self.mode.stage.run().profile().n() as u16 + ROWS_AROUND_BOARD;
        if fewest > 3 && whole_board + fewest == above.height + 1 {
            fewest -= 1;
        }
        let spare = |body: Rect| view.spare_rows(body);
        let [stage, words] = rows::split(above, fewest..=fewest.max(4), spare);
        // The counters take a row of the words', so that the board stays as it is.
        let has_counters = self.mode.stage.shows_counters && words.height > 1;
        let [words, counters] =
            Layout::vertical([Fill(1), Length(has_counters.into())]).areas(words);
        Areas {
            stage,
            words,
            counters,
            timeline,
        }
    }

    fn fewest_rows_for_words(&self, width: u16) -> u16 {
        let stage = &self.mode.stage;
        if self.skin.is_upright() && width < SENTENCE_WIDTH {
            return UPRIGHT_WORDS_HEIGHT;
        }
        if stage.is_zoomed {
            return 2;
        }
        let solution_width = SOLUTION_PREFIX_WIDTH + 3 * stage.run().profile().n() as u16;
        let reasons_for_more =
            [ROOMY_WIDTH, solution_width, SENTENCE_WIDTH].map(|wide| width < wide);
        2 + reasons_for_more.map(u16::from).iter().sum::<u16>()
    }

    fn render_words(&self, area: Rect, buf: &mut Buffer) {
        let Self { skin, mode } = *self;
        let account = mode.stage.run().account(skin.base);
        let narration = NarrationPane::new(skin, mode.narration(&account));
        if account.counters.steps > 0 || skin.notice.is_some() {
            return narration.render(area, buf);
        }
        let theme = &skin.theme;
        let width = area.width.saturating_sub(1);
        let invitation = skin.prose(&msg!(start.keys), width, theme.bold(theme.accent));
        let rows = area.height.saturating_sub(invitation.height() as u16);
        let lines = narration.lines(area.width, rows);
        let below = past(area, 1, lines.len() as u16);
        fitted(lines).render(area, buf);
        fitted(invitation).render(below, buf);
    }
}
