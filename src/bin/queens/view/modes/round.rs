//! The end of a round of Predict: the score, and what to revisit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use crate::app::Hotspots;
use crate::app::modes::{Predict, Topic};
use crate::narration::narrate;
use crate::progress::Score;
use crate::text::{columns, msg, name_of};
use crate::view::panes::{Card, PaneFrame};
use crate::view::place::centred;
use crate::view::skin::Skin;

const WIDTH: u16 = 76;
/// Stands for the score of a topic with no answer yet.
const UNASKED: &str = "-";

pub struct RoundScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Predict,
}

impl StatefulWidget for RoundScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let width = area.width.min(WIDTH);
        let card = self.card(width.saturating_sub(4));
        let area = centred(area, Size::new(width, card.height() + 2));
        PaneFrame::new(self.skin, msg!(pane.round))
            .leading(true)
            .open(area, buf);
        card.render(PaneFrame::padded(area), buf, hotspots);
    }
}

impl RoundScreen<'_> {
    fn card(&self, width: u16) -> Card {
        let Self { skin, mode } = *self;
        let theme = &skin.theme;
        let round = &mode.round;
        let Score { right, asked } = round.score(None);
        let mut card = Card::new(width);
        if asked > 0 {
            card.add_prose(&skin.say(&msg!(score.total, right, asked)), theme.strong());
        } else if round.has_misses() {
            card.add_prose(&skin.say(&msg!(score.all_revealed)), theme.strong());
        }
        if mode.stage.run().is_finished() {
            let ending = narrate(&mode.stage.run().account(skin.base)).headline;
            card.add_prose(&skin.say(&ending), theme.plain());
        }
        card.add_gap();
        card.add_lines(self.table());
        card.add_gap();
        let weak = round.weak_topics();
        if !weak.is_empty() {
            card.add_prose(&skin.say(&msg!(advice.heading)), theme.bold(theme.accent));
        }
        for topic in &weak {
            card.add_hanging(Span::raw("- "), &skin.say(&topic.advice()), theme.plain());
        }
        let count = round.misses().len();
        let last_word = match (count, asked) {
            (0, 0) => msg!(advice.no_questions),
            (0, _) => msg!(advice.none),
            _ => msg!(advice.again, count),
        };
        card.add_prose(&skin.say(&last_word), theme.bold(theme.accent));
        card
    }

    fn table(&self) -> Vec<Line<'static>> {
        let Self { skin, mode } = *self;
        let written = |Score { right, asked }: Score| match asked {
            0 => UNASKED.to_owned(),
            _ => skin.say(&msg!(score.right_of, right, asked)),
        };
        let headings = [
            msg!(score.kind),
            msg!(score.this_round),
            msg!(score.all_rounds),
        ];
        let mut rows = vec![headings.map(|heading| skin.say(&heading))];
        for &topic in Topic::all_of(mode.stage.run().profile()) {
            rows.push([
                skin.say(&topic.title()),
                written(mode.round.score(Some(topic))),
                written(skin.progress.score(name_of(topic))),
            ]);
        }
        let mut style = skin.theme.dim();
        let mut lines = Vec::new();
        for text in columns::table(&rows) {
            lines.push(Span::styled(text, style).into());
            style = skin.theme.plain();
        }
        lines
    }
}
