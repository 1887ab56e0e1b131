//! What the programs cost: a table for one N, and a chart of the growth with N.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::frame::PaneFrame;
use crate::app::modes::Compare;
use crate::formats::costs;
use crate::program::Program;
use crate::text::msg;
use crate::text::numbers::{grouped, short};
use crate::view::fit::{fitted, width};
use crate::view::place::{past, row, window, within};
use crate::view::skin::Skin;

/// Room for a size of two digits, the sign of the current one, and a space.
const SIZES_WIDTH: u16 = 4;
/// In a narrower column, numbers are shortened.
const WHOLE_NUMBERS_WIDTH: u16 = 34;
/// The end of a bar, in eighths of a cell.
const TIPS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

fn counting(skin: &Skin) -> impl Widget {
    fitted(skin.span(&msg!(tree.counting), skin.theme.dim()))
}

pub struct CostTable<'a> {
    pub skin: &'a Skin,
    pub compare: &'a Compare,
}

impl CostTable<'_> {
    /// The edges, the headings and the programs.
    pub const HEIGHT: u16 = 3 + Program::VARIANTS.len() as u16;
}

impl Widget for CostTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { skin, compare } = self;
        let theme = &skin.theme;
        let (n, costs) = compare.table();
        let size = if compare.n() > n {
            msg!(costs.limit, n)
        } else {
            msg!(costs.size, n)
        };
        let frame = PaneFrame::new(skin, msg!(pane.table));
        let frame = frame.aside([size]);
        let area = frame.open(area, buf);
        let Some(costs) = costs else {
            return counting(skin).render(area, buf);
        };
        let mut texts = costs::table(costs, skin.lang).into_iter();
        let line = |sign: &'static str, text: String, style: Style| {
            Span::styled(sign, theme.ink(theme.accent)) + Span::styled(text, style)
        };
        let headings = texts.next().unwrap_or_default();
        let mut lines = vec![line("  ", headings, theme.dim())];
        for (cost, text) in costs.iter().zip(texts) {
            if compare.programs().contains(&cost.program) {
                lines.push(line("▸ ", text, theme.strong()));
            } else {
                lines.push(line("  ", text, theme.plain()));
            }
        }
        fitted(lines).render(area, buf);
    }
}

/// A bar for each N and each of the two programs, on a logarithmic scale.
pub struct CostChart<'a> {
    pub skin: &'a Skin,
    pub compare: &'a Compare,
}

impl Widget for CostChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { skin, compare } = self;
        let theme = &skin.theme;
        let frame = PaneFrame::new(skin, compare.chart_title()).aside([msg!(costs.scale)]);
        let area = frame.open(area, buf);
        if compare.costs.is_empty() {
            return counting(skin).render(area, buf);
        }
        let [sizes, bars] = Layout::horizontal([Length(SIZES_WIDTH), Fill(1)]).areas(area);
        let mut lines = vec![Line::from(Span::styled(" N", theme.dim()))];
        for n in self.sizes(area) {
            let sign = if n == compare.n() { '◂' } else { ' ' };
            lines.push(self.figure(n, format!("{n:>2}{sign}")));
        }
        fitted(lines).render(sizes, buf);
        let half = Size::new(bars.width / 2, bars.height);
        for (side, program) in compare.programs().into_iter().enumerate() {
            let column = within(bars, side as u16 * half.width, 0, half);
            self.render_column(program, theme.side(side), column, buf);
        }
    }
}

impl CostChart<'_> {
    /// The sizes that have room under the headings.
    fn sizes(&self, area: Rect) -> impl Iterator<Item = usize> {
        let counted = self.compare.costs.len();
        let room = usize::from(area.height.saturating_sub(1));
        window(counted, room, self.compare.n().min(counted) - 1).map(|index| index + 1)
    }

    fn figure(&self, n: usize, text: String) -> Line<'static> {
        let theme = &self.skin.theme;
        if n == self.compare.n() {
            Span::styled(text, theme.bold(theme.accent)).into()
        } else {
            Span::styled(text, theme.plain()).into()
        }
    }

    fn render_column(&self, program: Program, colour: Color, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        fitted(self.skin.span(&program.title(), theme.bold(colour))).render(area, buf);
        let write = |number: u128| match area.width {
            WHOLE_NUMBERS_WIDTH.. => grouped(number),
            _ => short(number as f64),
        };
        let last = self.compare.costs.len();
        let [left, right] = self.compare.programs();
        let largest = self
            .compare
            .charted(last, left)
            .max(self.compare.charted(last, right));
        let digits = write(largest).len();
        for (y, n) in (1..).zip(self.sizes(area)) {
            let value = self.compare.charted(n, program);
            let figure = self.figure(n, format!("{:>digits$}", write(value)));
            let room = past(row(area, y), width(&figure) + 1, 0);
            fitted(figure).render(row(area, y), buf);
            let share = (value.max(1) as f64).ln() / (largest.max(2) as f64).ln();
            let bar = bar(share, room.width.saturating_sub(2));
            Span::styled(bar, theme.ink(colour)).render(room, buf);
        }
    }
}

/// A bar that takes this share of its room.
pub fn bar(share: f64, room: u16) -> String {
    let eighths = (8.0 * f64::from(room) * share) as usize;
    "█".repeat(eighths / 8) + TIPS[eighths % 8]
}
