//! The program's own variables, with the cells that the step reads or writes lit.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::frame::PaneFrame;
use crate::run::{Content, Snapshot, Touch, Variable};
use crate::text::board::glyph;
use crate::text::msg;
use crate::view::fit::fitted;
use crate::view::place::{past, row, window, within};
use crate::view::skin::Skin;

/// Room for the index of the touched cell, such as `[11]`, and a space.
const TAG_WIDTH: u16 = 5;
/// With indices, each variable takes their row, its own and an empty one.
const INDEXED_HEIGHT: u16 = 3;

pub struct DataPane<'a> {
    pub skin: &'a Skin,
    pub snapshot: &'a Snapshot,
    pub is_focused: bool,
}

impl Widget for DataPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let data = &self.snapshot.data;
        let has_bits = data.iter().any(|shown| shown.content == Content::Bits);
        let legend = if has_bits {
            msg!(data.bit_order)
        } else {
            msg!(data.dots)
        };
        let frame = PaneFrame::new(self.skin, msg!(pane.data));
        let frame = frame.aside(self.skin.span(&legend, theme.dim()));
        let area = frame.focused(self.is_focused).open(area, buf);

        let widest = data.iter().map(|variable| label(variable).width()).max();
        let names_width = widest.unwrap_or(0) as u16 + 1;
        let [names, values] = Layout::horizontal([Length(names_width), Fill(1)]).areas(area);
        let has_indices = area.height >= INDEXED_HEIGHT * data.len() as u16;
        for (index, variable) in (0..).zip(data) {
            let (y, indices) = if has_indices {
                let top = INDEXED_HEIGHT * index;
                (top + 1, Some(row(values, top)))
            } else {
                (index, None)
            };
            fitted(Span::styled(label(variable), theme.dim())).render(row(names, y), buf);
            if variable.content == Content::Unread {
                let remark = self
                    .skin
                    .span(&msg!(data.never_read), theme.ink(theme.danger));
                fitted(remark).render(row(values, y), buf);
            } else {
                self.render_cells(variable, row(values, y), indices, buf);
            }
        }
    }
}

impl DataPane<'_> {
    /// The rows that it takes without indices.
    pub fn height(snapshot: &Snapshot) -> u16 {
        1 + snapshot.data.len() as u16
    }

    fn render_cells(&self, variable: &Variable, area: Rect, above: Option<Rect>, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let [mut area, tag] = Layout::horizontal([Fill(1), Length(TAG_WIDTH)]).areas(area);
        let main = main_cell(variable);
        if let Some(index) = main {
            let text = Span::styled(format!("[{index}]"), theme.dim());
            fitted(text.into_right_aligned_line()).render(tag, buf);
        }
        let count = variable.cells.len();
        let (digits, gap) = spacing(variable, above.is_some(), area.width.into());
        let pitch = (digits + gap) as u16;
        let mut room = (usize::from(area.width) + gap) / usize::from(pitch);
        if count > room {
            // For a `…` at either end.
            room = room.saturating_sub(2);
        }
        let focus = main.unwrap_or(self.snapshot.account.depth);
        let shown = window(count, room, focus.min(count.saturating_sub(1)));
        let ellipsis = Span::styled("…", theme.dim());
        if shown.start > 0 {
            ellipsis.clone().render(area, buf);
            area = past(area, 1, 0);
        }
        for index in shown.clone() {
            let place = within(area, 0, 0, Size::new(pitch, 1));
            let value = variable.cells[index].as_deref().unwrap_or("·");
            let cell = Span::styled(format!("{value:>digits$}"), self.style_of(variable, index));
            fitted(cell).render(place, buf);
            if let Some(Rect { y, .. }) = above {
                let number = Span::styled(format!("{index:>digits$}"), theme.ghost());
                fitted(number).render(Rect { y, ..place }, buf);
            }
            area = past(area, pitch, 0);
        }
        if shown.end < count {
            ellipsis.render(area, buf);
        }
    }

    fn style_of(&self, variable: &Variable, index: usize) -> Style {
        let theme = &self.skin.theme;
        match variable.touch_of(index) {
            Some(Touch::Read) => theme.strong().add_modifier(Modifier::UNDERLINED),
            Some(Touch::Conflict | Touch::Forgotten) => theme.chip(theme.danger),
            Some(Touch::Written) => theme.chip(theme.call),
            Some(Touch::Cleared) => theme.chip(theme.backtrack),
            None if variable.cells[index].is_some() => theme.plain(),
            None => theme.dim(),
        }
    }
}

/// `queens`, or `dia  ╲`.
fn label(variable: &Variable) -> String {
    match variable.guards {
        Some(line) => format!("{:<4} {}", variable.name, glyph(line)),
        None => variable.name.clone(),
    }
}

/// The cell that the step is about. A loop that only reads many values is about none of them.
fn main_cell(variable: &Variable) -> Option<usize> {
    let counts = |touch: Touch| touch != Touch::Read || variable.content != Content::Values;
    let main = variable.touched.iter().find(|&&(_, touch)| counts(touch));
    main.map(|&(index, _)| index)
}

/// The columns for each cell, and those between two.
fn spacing(variable: &Variable, has_indices: bool, room: usize) -> (usize, usize) {
    let count = variable.cells.len();
    let widest = variable.cells.iter().flatten().map(|value| value.width());
    let mut digits = widest.max().unwrap_or(1);
    // Values are mostly columns, which get as wide as indices. So they do not move as they come.
    let holds_numbers = variable.content == Content::Values || has_indices;
    if holds_numbers && count > 10 {
        digits = digits.max(2);
    }
    let is_spaced = holds_numbers || 2 * count <= room + 1;
    (digits, usize::from(is_spaced))
}
