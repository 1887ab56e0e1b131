//! The sentences under the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::narration::{Narration, Remark};
use crate::text::wrap::wrap;
use crate::view::fit::{fitted, width};
use crate::view::skin::{ROOMY_WIDTH, Skin};

/// In a narrower pane, the rest of the headline needs the room under the badge too.
const HANGING_WIDTH: u16 = 60;

/// The lines of one remark, or one line of several.
type Passage = Vec<Line<'static>>;

/// Shows as much as fits. Remarks are first put briefly, then dropped from the end.
pub struct NarrationPane<'a> {
    skin: &'a Skin,
    narration: Narration,
    badge: Style,
    headline: Style,
    remarks: Style,
}

impl Widget for NarrationPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        fitted(self.lines(area.width, area.height)).render(area, buf);
    }
}

impl<'a> NarrationPane<'a> {
    pub fn new(skin: &'a Skin, narration: Narration) -> Self {
        let theme = &skin.theme;
        Self {
            skin,
            badge: theme.chip(theme.tone(narration.tone)),
            headline: theme.strong(),
            remarks: theme.plain(),
            narration,
        }
    }

    /// For where another text leads.
    pub fn quiet(self) -> Self {
        let dim = self.skin.theme.dim();
        Self {
            badge: dim,
            headline: dim,
            remarks: dim,
            ..self
        }
    }

    pub fn lines(&self, room: u16, rows: u16) -> Vec<Line<'static>> {
        let badge = format!(" {} ", self.skin.say(&self.narration.badge));
        let mut lead = Span::styled(badge, self.badge) + Span::raw(" ");
        let indent = width(&lead);
        let blank = |columns: u16| Line::from(" ".repeat(columns.into()));
        let mut lines = Vec::new();
        for line in self.headline(room, indent) {
            lines.push(lead + Span::styled(line, self.headline));
            lead = blank(if room >= HANGING_WIDTH { indent } else { 0 });
        }
        let margin = match room {
            ROOMY_WIDTH.. => indent,
            HANGING_WIDTH.. => 1,
            _ => 0,
        };
        let rows_left = usize::from(rows).saturating_sub(lines.len());
        for passage in self.passages(room - margin, rows_left) {
            // Half a sentence would not be true.
            if lines.len() + passage.len() > rows.into() {
                break;
            }
            for line in passage {
                let mut indented = blank(margin);
                indented.extend(line);
                lines.push(indented);
            }
        }
        lines
    }

    fn headline(&self, width: u16, indent: u16) -> Vec<String> {
        let headline = self.skin.say(&self.narration.headline);
        let mut lines = wrap(&headline, width.saturating_sub(indent).into());
        if width < HANGING_WIDTH && lines.len() > 1 {
            let rest = headline.strip_prefix(&lines[0]).unwrap_or_default();
            lines.splice(1.., wrap(rest.trim_start(), width.into()));
        }
        lines
    }

    fn passages(&self, room: u16, rows: usize) -> Vec<Passage> {
        let remarks = &self.narration.remarks;
        let in_full = |remark: &Remark| self.in_full(remark, room);
        let passages: Vec<Passage> = remarks.iter().map(in_full).collect();
        // Every attack must show, so the remarks up to the last of them must fit.
        let last_attack = remarks.iter().rposition(|remark| remark.brief.is_some());
        let essential = &passages[..last_attack.map_or(0, |last| last + 1)];
        if essential.iter().map(Vec::len).sum::<usize>() <= rows {
            return passages;
        }
        let briefs = self.in_brief(room).into_iter().map(|line| vec![line]);
        let others = remarks.iter().filter(|remark| remark.brief.is_none());
        briefs.chain(others.map(in_full)).collect()
    }

    fn sign(&self, remark: &Remark) -> Span<'static> {
        let theme = &self.skin.theme;
        let sign = remark.glyph.map(|glyph| format!("{glyph} "));
        Span::styled(sign.unwrap_or_default(), theme.bold(theme.danger))
    }

    fn in_full(&self, remark: &Remark, room: u16) -> Passage {
        let mut lead = self.sign(remark);
        let hang = lead.width();
        let text = self.skin.say(&remark.long);
        let mut lines = Vec::new();
        for line in wrap(&text, usize::from(room).saturating_sub(hang)) {
            lines.push(lead + Span::styled(line, self.remarks));
            lead = Span::raw(" ".repeat(hang));
        }
        lines
    }

    /// The remarks that have a brief form, as many to a line as fit.
    fn in_brief(&self, room: u16) -> Vec<Line<'static>> {
        let mut lines: Vec<Line<'static>> = Vec::new();
        for remark in &self.narration.remarks {
            let Some(brief) = &remark.brief else { continue };
            let brief = self.sign(remark) + self.skin.span(brief, self.remarks);
            let own_width = width(&brief);
            let spaced = brief + Span::raw("   ");
            match lines.last_mut() {
                Some(line) if width(line) + own_width <= room => line.extend(spaced),
                _ => lines.push(spaced),
            }
        }
        lines
    }
}
