//! The sentences under the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::narration::{Narration, Remark};
use crate::text::wrap::wrap;
use crate::view::fit::{fitted, width};
use crate::view::place::past;
use crate::view::skin::{ROOMY_WIDTH, Skin};

/// In a narrower pane, the rest of the headline needs the room under the badge too.
const HANGING_WIDTH: u16 = 60;

/// The lines of one remark, or one line of several brief ones.
type Passage = Vec<Line<'static>>;

/// Shows as much as fits. Remarks are first put briefly, then dropped from the end.
pub struct NarrationPane<'a> {
    pub skin: &'a Skin,
    pub narration: Narration,
}

impl Widget for NarrationPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let badge = self.badge();
        let indent = width(&badge);
        fitted(badge).render(area, buf);
        let headline = self.headline(area.width, indent);
        for (y, line) in (0..).zip(&headline) {
            let hangs = y == 0 || area.width >= HANGING_WIDTH;
            let place = past(area, if hangs { indent } else { 0 }, y);
            fitted(Span::styled(line, theme.strong())).render(place, buf);
        }
        let margin = if area.width >= ROOMY_WIDTH { indent } else { 1 };
        let area = past(area, margin, headline.len() as u16);
        let mut lines = Vec::new();
        for passage in self.passages(area) {
            // Half a sentence would not be true.
            if lines.len() + passage.len() > area.height.into() {
                break;
            }
            lines.extend(passage);
        }
        fitted(lines).render(area, buf);
    }
}

impl NarrationPane<'_> {
    fn badge(&self) -> Line<'static> {
        let theme = &self.skin.theme;
        let badge = format!(" {} ", self.skin.say(&self.narration.badge));
        Span::styled(badge, theme.chip(theme.tone(self.narration.tone))) + Span::raw(" ")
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

    fn passages(&self, area: Rect) -> Vec<Passage> {
        let remarks = &self.narration.remarks;
        let in_full = |remark: &Remark| self.in_full(remark, area.width);
        let passages: Vec<Passage> = remarks.iter().map(in_full).collect();
        // Every attack must show, so the remarks up to the last of them must fit.
        let last_attack = remarks.iter().rposition(|remark| remark.brief.is_some());
        let essential = &passages[..last_attack.map_or(0, |last| last + 1)];
        if essential.iter().map(Vec::len).sum::<usize>() <= area.height.into() {
            return passages;
        }
        let briefs = self.in_brief(area.width).into_iter().map(|line| vec![line]);
        let others = remarks.iter().filter(|remark| remark.brief.is_none());
        briefs.chain(others.map(in_full)).collect()
    }

    fn sign(&self, remark: &Remark) -> Span<'static> {
        let theme = &self.skin.theme;
        let sign = remark.glyph.map(|glyph| format!("{glyph} "));
        let colour = theme.tone(self.narration.tone);
        Span::styled(sign.unwrap_or_default(), theme.bold(colour))
    }

    fn in_full(&self, remark: &Remark, room: u16) -> Passage {
        let mut lead = self.sign(remark);
        let hang = lead.width();
        let text = self.skin.say(&remark.long);
        let mut lines = Vec::new();
        for line in wrap(&text, usize::from(room).saturating_sub(hang)) {
            lines.push(lead + Span::styled(line, self.skin.theme.plain()));
            lead = Span::raw(" ".repeat(hang));
        }
        lines
    }

    /// The remarks that have a brief form, as many to a line as fit.
    fn in_brief(&self, room: u16) -> Vec<Line<'static>> {
        let mut lines: Vec<Line<'static>> = Vec::new();
        for remark in &self.narration.remarks {
            let Some(brief) = &remark.brief else { continue };
            let brief = self.sign(remark) + self.skin.span(brief, self.skin.theme.plain());
            let own_width = width(&brief);
            let spaced = brief + Span::raw("  ");
            match lines.last_mut() {
                Some(line) if width(line) + own_width <= room => line.extend(spaced),
                _ => lines.push(spaced),
            }
        }
        lines
    }
}
