//! The answers to a question, one under the other, with the cursor on one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{Action, Hotspots};
use crate::view::fit::fitted;
use crate::view::place::{past, window};
use crate::view::skin::Skin;

pub struct Choices<'a> {
    pub skin: &'a Skin,
    pub choices: Vec<String>,
    pub cursor: usize,
}

impl StatefulWidget for Choices<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let theme = &self.skin.theme;
        let shown = window(self.choices.len(), area.height.into(), self.cursor);
        for (row, index) in area.rows().zip(shown) {
            let choice = &self.choices[index];
            let line = if index == self.cursor {
                Span::styled(format!(" ▸ {choice} "), theme.chip(theme.accent))
            } else {
                Span::styled(format!(" ○ {choice} "), theme.plain())
            };
            fitted(line).render(past(row, 1, 0), buf);
            hotspots.add(row, Action::Pick(index));
        }
    }
}
