//! Lines of text of one width, some of which can be clicked: a question with its choices, or the
//! reply to it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use super::buttons::Buttons;
use crate::app::{Action, Hotspots};
use crate::text::wrap::wrap;
use crate::view::skin::{Skin, prose};

/// Less than a level of code, so that it is not taken for one.
const RUNOVER: usize = 2;

pub struct Card {
    pub width: u16,
    rows: Vec<Buttons>,
}

impl Card {
    pub fn new(width: u16) -> Self {
        let rows = Vec::new();
        Self { width, rows }
    }

    pub fn height(&self) -> u16 {
        u16::try_from(self.rows.len()).unwrap_or(u16::MAX)
    }

    pub fn add_lines(&mut self, lines: impl IntoIterator<Item = Line<'static>>) {
        self.rows.extend(lines.into_iter().map(Buttons::of_text));
    }

    pub fn add_gap(&mut self) {
        self.add_lines([Line::default()]);
    }

    pub fn add_prose(&mut self, text: &str, style: Style) {
        self.add_lines(prose(text, self.width, style));
    }

    /// Prose that hangs beside its `lead`.
    pub fn add_hanging(&mut self, lead: Span<'static>, text: &str, style: Style) {
        let lines = self.hanging(lead, text, style);
        self.add_lines(lines);
    }

    /// A line as it is, if it fits. Else it goes on under itself, further in.
    pub fn add_preformatted(&mut self, line: &str, style: Style) {
        let whole = Span::styled(line.to_owned(), style);
        if whole.width() <= self.width.into() {
            return self.add_lines([whole.into()]);
        }
        let indent = line.len() - line.trim_start_matches(' ').len();
        let words = Vec::from_iter(line.split_whitespace()).join(" ");
        let room = usize::from(self.width).saturating_sub(indent + RUNOVER);
        for (index, part) in wrap(&words, room).into_iter().enumerate() {
            let margin = " ".repeat(if index == 0 { indent } else { indent + RUNOVER });
            self.add_lines([Span::styled(margin + &part, style).into()]);
        }
    }

    /// Prose that starts after its `label`, and goes on under it.
    pub fn add_labelled(&mut self, label: Span<'static>, text: &str, style: Style) {
        let room = usize::from(self.width).saturating_sub(label.width() + 1);
        let first = wrap(text, room).swap_remove(0);
        let rest = text.strip_prefix(&first).unwrap_or_default().trim_start();
        self.add_lines([label + Span::styled(format!(" {first}"), style)]);
        if !rest.is_empty() {
            self.add_prose(rest, style);
        }
    }

    fn hanging(&self, mut lead: Span<'static>, text: &str, style: Style) -> Vec<Line<'static>> {
        let indent = lead.width();
        let mut lines = Vec::new();
        for line in wrap(text, usize::from(self.width).saturating_sub(indent)) {
            lines.push(lead + Span::styled(line, style));
            lead = Span::raw(" ".repeat(indent));
        }
        lines
    }

    /// One under the other, each with the digit that chooses it.
    pub fn add_choices(&mut self, skin: &Skin, choices: &[String], cursor: usize) {
        let theme = &skin.theme;
        for (index, choice) in choices.iter().enumerate() {
            // Rows that touch would be too close for a finger.
            if skin.is_upright() {
                self.add_gap();
            }
            let number = index + 1;
            let (lead, style) = if index == cursor {
                let chip = theme.chip(theme.accent);
                (Span::styled(format!("[{number}] "), chip), chip)
            } else {
                let lead = Span::styled(format!(" {number}. "), theme.bold(theme.accent));
                (lead, theme.plain())
            };
            for line in self.hanging(lead, choice, style) {
                let mut row = Buttons::default();
                row.push(line, Action::Choose(index));
                self.rows.push(row);
            }
        }
    }

    /// Side by side after the text of the last row, and on as many further rows as they need.
    pub fn add_buttons(&mut self, buttons: impl IntoIterator<Item = (Span<'static>, Action)>) {
        for (label, action) in buttons {
            let has_room = |row: &Buttons| row.width() + label.width() as u16 <= self.width;
            if !self.rows.last().is_some_and(has_room) {
                self.rows.push(Buttons::default());
            }
            if let Some(row) = self.rows.last_mut() {
                row.push(label, action);
            }
        }
    }
}

impl StatefulWidget for Card {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        for (row, place) in self.rows.into_iter().zip(area.rows()) {
            row.render(place, buf, hotspots);
        }
    }
}
