//! How much work the search has done so far.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::playback::Player;
use crate::text::msg;
use crate::text::numbers::grouped;
use crate::view::fit::first_fitting;
use crate::view::skin::Skin;

pub struct CounterRow<'a> {
    pub skin: &'a Skin,
    pub player: &'a Player,
}

impl Widget for CounterRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if !self.player.run().profile().has_board {
            return;
        }
        let theme = &self.skin.theme;
        let now = self.player.run().counters();
        let counters = [
            match self.player.run().checks() {
                Some(checks) => (msg!(costs.checks), checks),
                None => (msg!(counter.tested), now.tests),
            },
            (msg!(counter.placed), now.placed),
            (msg!(counter.backtracks), now.backtracks),
            (msg!(counter.calls), now.calls),
        ];
        let mut line = Line::default();
        let mut longest_first = vec![Line::default()];
        for (name, count) in counters {
            line += Span::styled(self.skin.say(&name) + " ", theme.dim());
            line += Span::styled(grouped(count), theme.plain());
            longest_first.insert(0, line.clone());
            line += Span::raw("   ");
        }
        first_fitting(area.width, longest_first).render(area, buf);
    }
}
