//! Watch: the stage, the narration, the timeline and the counters.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::footer;
use crate::app::Hotspots;
use crate::app::modes::Watch;
use crate::view::panes::{CounterRow, NarrationPane, Notice, Timeline};
use crate::view::skin::Skin;
use crate::view::stage::StageView;

/// A lower screen has no counters, and a lower one than this no timeline.
const HEIGHT_FOR_COUNTERS: u16 = 10;
const HEIGHT_FOR_TIMELINE: u16 = 16;
/// On a narrower screen, most sentences take two lines.
const SENTENCE_WIDTH: u16 = 72;
/// The words before a solution's numbers.
const SOLUTION_PREFIX_WIDTH: u16 = 36;

pub struct WatchScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Watch,
}

struct Areas {
    stage: Rect,
    words: Rect,
    timeline: Rect,
    counters: Rect,
}

impl StatefulWidget for WatchScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, mode } = self;
        let player = &mode.stage.player;
        let areas = self.areas(area);
        CounterRow { skin, player }.render(areas.counters, buf);
        Timeline { skin, player }.render(areas.timeline, buf, hotspots);
        let words = Notice::of(skin, player).render_below(areas.words, buf);
        let snapshot = player.run().snapshot();
        let narration = mode.narration(&snapshot.account);
        NarrationPane { skin, narration }.render(words, buf);
        StageView::new(skin, &mode.stage, snapshot).render(areas.stage, buf, hotspots);
    }
}

impl WatchScreen<'_> {
    pub fn call_sizes(&self, area: Rect) -> Vec<Vec<usize>> {
        let stage = &self.mode.stage;
        let view = StageView::new(self.skin, stage, stage.run().snapshot());
        view.call_sizes(self.areas(area).stage)
    }

    fn areas(&self, area: Rect) -> Areas {
        let row_from = |height: u16| Length(u16::from(self.skin.screen.height >= height));
        let rows = [
            Fill(1),
            row_from(HEIGHT_FOR_TIMELINE),
            row_from(HEIGHT_FOR_COUNTERS),
        ];
        let [above, timeline, counters] = Layout::vertical(rows).areas(area);
        let [stage, words] = footer::split(self.skin, above, self.rows_for_words(area.width));
        Areas {
            stage,
            words,
            timeline,
            counters,
        }
    }

    fn rows_for_words(&self, width: u16) -> u16 {
        let stage = &self.mode.stage;
        if stage.is_zoomed {
            return 2;
        }
        let solution_width = SOLUTION_PREFIX_WIDTH + 3 * stage.run().profile().n() as u16;
        let reasons_for_more = [
            self.skin.is_tall(),
            width < solution_width,
            width < SENTENCE_WIDTH,
        ];
        3 + reasons_for_more.map(u16::from).iter().sum::<u16>()
    }
}
