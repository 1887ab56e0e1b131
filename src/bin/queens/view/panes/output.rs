//! The end of what a learner's program has printed so far.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::frame::PaneFrame;
use crate::debug::OutputLine;
use crate::text::msg;
use crate::view::fit::fitted;
use crate::view::skin::Skin;

pub struct OutputPane<'a> {
    pub skin: &'a Skin,
    pub lines: &'a [OutputLine],
}

impl Widget for OutputPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { skin, lines } = self;
        let theme = &skin.theme;
        let room = PaneFrame::inner(area).height.into();
        let (hidden, shown) = lines.split_at(lines.len().saturating_sub(room));
        let aside = (!hidden.is_empty()).then(|| msg!(debugged.output_end));
        let frame = PaneFrame::new(skin, msg!(debugged.output)).aside(aside);
        let inner = frame.open(area, buf);
        if lines.is_empty() {
            return fitted(skin.span(&msg!(debugged.no_output), theme.dim())).render(inner, buf);
        }
        let styled = |line: &OutputLine| {
            let fresh = Span::styled(line.fresh.clone(), theme.on(theme.text, theme.highlight));
            Span::styled(line.earlier.clone(), theme.plain()) + fresh
        };
        let shown: Vec<Line<'_>> = shown.iter().map(styled).collect();
        fitted(shown).render(inner, buf);
    }
}
