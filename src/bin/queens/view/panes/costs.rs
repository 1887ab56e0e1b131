//! What the programs cost: a table for one N, and a chart of the growth with N.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::frame::PaneFrame;
use crate::app::modes::Compare;
use crate::formats::costs;
use crate::program::Program;
use crate::text::numbers::{grouped, short, within_digits};
use crate::text::{columns, msg};
use crate::view::fit::{fitted, width};
use crate::view::place::{past, row, window, within};
use crate::view::skin::Skin;

/// Room for a size of two digits, the sign of the current one, and a space.
const SIZES_WIDTH: u16 = 4;
/// In a narrower column, numbers are shortened.
const WHOLE_NUMBERS_WIDTH: u16 = 34;
/// A longer number is rounded.
const WHOLE_DIGITS: u32 = 13;
const BILLION: u128 = 1_000_000_000;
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
    pub fn height(compare: &Compare) -> u16 {
        3 + compare.standings.programs.len() as u16
    }
}

impl Widget for CostTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { skin, compare } = self;
        let (theme, standings) = (&skin.theme, &compare.standings);
        // The size must show, as it may be less than that of the boards.
        let boards = [standings.board(), standings.size()];
        let frame = PaneFrame::new(skin, standings.table_title()).aside(boards);
        let area = frame.open(area, buf);
        let table = standings.table(skin.lang);
        let mut texts = fitting_lines(&table, area.width.saturating_sub(2));
        for &program in &standings.programs[table.costs.len()..] {
            let missing = if standings.counts(program) {
                msg!(tree.counting)
            } else {
                msg!(costs.too_long)
            };
            texts.push(format!(
                "{}  {}",
                skin.say(&program.title()),
                skin.say(&missing)
            ));
        }
        let mut texts = texts.into_iter();
        let line = |sign: &'static str, text: String, style: Style| {
            Span::styled(sign, theme.ink(theme.accent)) + Span::styled(text, style)
        };
        let headings = texts.next().unwrap_or_default();
        let mut lines = vec![line("  ", headings, theme.dim())];
        for (program, text) in standings.programs.iter().zip(texts) {
            if compare.programs().contains(program) {
                lines.push(line("▸ ", text, theme.strong()));
            } else {
                lines.push(line("  ", text, theme.plain()));
            }
        }
        fitted(lines).render(area, buf);
    }
}

/// Where room is short the solutions go, which are the same on every line, and then digits.
fn fitting_lines(table: &costs::CostTable<'_>, room: u16) -> Vec<String> {
    let longest_first: [fn(u128) -> String; 3] = [
        |number| within_digits(number, WHOLE_DIGITS),
        |number| match number {
            BILLION.. => short(number as f64),
            _ => grouped(number),
        },
        |number| short(number as f64),
    ];
    let mut lines = table.lines();
    for write in longest_first {
        if lines.iter().all(|line| line.width() <= room.into()) {
            break;
        }
        let without_solutions = table
            .cells(write)
            .into_iter()
            .map(|[others @ .., _]| others);
        lines = columns::table(&Vec::from_iter(without_solutions));
    }
    lines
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
        let frame =
            PaneFrame::new(skin, compare.standings.chart_title()).aside([msg!(costs.scale)]);
        let area = frame.open(area, buf);
        if compare.standings.charted().is_empty() {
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
            self.render_column(program, side, column, buf);
        }
    }
}

impl CostChart<'_> {
    /// The sizes that have room under the headings.
    fn sizes(&self, area: Rect) -> impl Iterator<Item = usize> {
        let counted = self.compare.standings.charted().len();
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

    fn render_column(&self, program: Program, side: usize, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let colour = theme.side(side);
        fitted(self.skin.span(&program.title(), theme.bold(colour))).render(area, buf);
        let write = |number: u128| match area.width {
            WHOLE_NUMBERS_WIDTH.. => within_digits(number, WHOLE_DIGITS),
            _ => short(number as f64),
        };
        let charted = self.compare.standings.charted();
        let figures = charted.iter().flatten().copied();
        let largest = figures.clone().max().unwrap_or(0);
        let digits = figures
            .map(|figure| write(figure).width())
            .max()
            .unwrap_or(0);
        for (y, n) in (1..).zip(self.sizes(area)) {
            let value = charted[n - 1][side];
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
