//! The program's own variables under their indices, with the cells that the step touches lit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::frame::PaneFrame;
use super::legend::Legend;
use crate::run::{Content, Snapshot, Touch, Variable};
use crate::text::board::glyph;
use crate::text::columns::pad;
use crate::text::msg;
use crate::view::fit::fitted;
use crate::view::place::window;
use crate::view::skin::Skin;

pub struct DataPane<'a> {
    pub skin: &'a Skin,
    pub snapshot: &'a Snapshot,
    pub is_focused: bool,
}

/// How one variable's cells share a row.
#[derive(Clone, PartialEq)]
struct Ruler {
    /// The columns of a cell, and of the gap before it.
    digits: usize,
    gap: usize,
    shown: std::ops::Range<usize>,
    count: usize,
    first_index: usize,
}

impl Widget for DataPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { skin, snapshot, .. } = self;
        let data = &snapshot.data;
        let mut frame = PaneFrame::new(skin, msg!(pane.data));
        if data.iter().any(|shown| shown.content == Content::Bits) {
            frame = frame.aside([msg!(data.bit_order)]);
        }
        if data.iter().any(|shown| shown.content == Content::Truths) {
            frame = frame.aside([msg!(debugged.truths)]);
        }
        let inner = frame.focused(self.is_focused).open(area, buf);
        if data.is_empty() {
            return fitted(skin.span(&msg!(debugged.no_data), skin.theme.dim())).render(inner, buf);
        }
        let mut legend = self.legend();
        legend.introduce(&msg!(data.key), area);
        legend.render_on_edge(area, buf);
        let room = usize::from(inner.height);
        let mut lines = self.lines(data, inner.width, &|_| true);
        if lines.len() > room {
            let is_touched = |variable: &Variable| main_cell(variable).is_some();
            let focus = data.iter().position(is_touched);
            // Of the indices, only those of the cell that the step is about are worth a row.
            let indexed = focus
                .map(|index| &data[index])
                .filter(|it| it.has_indices() && room > 2);
            let rows = room - usize::from(indexed.is_some());
            let shown = &data[window(data.len(), rows, focus.unwrap_or(0))];
            lines = self.lines(shown, inner.width, &|variable| Some(variable) == indexed);
        }
        fitted(lines).render(inner, buf);
    }
}

impl DataPane<'_> {
    /// The rows that it takes with its edges: at least, and with the indices.
    pub fn heights(snapshot: &Snapshot) -> (u16, u16) {
        let data = &snapshot.data;
        let shape = |variable: &Variable| (variable.cells.len(), variable.first_index);
        let shapes = data.chunk_by(|one, next| shape(one) == shape(next)).count();
        let least = 2 + data.len() as u16;
        (least, least + shapes as u16)
    }

    fn legend(&self) -> Legend<'_> {
        let meanings = [
            (Touch::Conflict, msg!(data.conflict)),
            (Touch::Forgotten, msg!(data.forgotten)),
            (Touch::Written, msg!(data.written)),
            (Touch::Cleared, msg!(data.cleared)),
            (Touch::Read, msg!(data.read)),
        ];
        let mut legend = Legend::new(self.skin);
        for (touch, meaning) in meanings {
            let has_it = |variable: &Variable| {
                (0..variable.cells.len()).any(|index| variable.touch_of(index) == Some(touch))
            };
            if self.snapshot.data.iter().any(has_it) {
                legend.add_sample(&meaning, self.style_of_touch(touch));
            }
        }
        legend
    }

    /// Variables of one shape share a row of indices.
    fn lines(
        &self,
        data: &[Variable],
        room: u16,
        has_indices: &dyn Fn(&Variable) -> bool,
    ) -> Vec<Line<'static>> {
        let theme = &self.skin.theme;
        let widest = data.iter().map(|variable| label(variable).width()).max();
        let heading = self.skin.say(&msg!(data.index));
        let of_heading = data.iter().any(has_indices).then(|| heading.width());
        let names_width = widest.max(of_heading).unwrap_or(0);
        let name = |text: &str| Span::styled(pad(text, names_width), theme.plain());
        let room = usize::from(room).saturating_sub(names_width);
        let mut lines = Vec::new();
        let mut above = None;
        for variable in data {
            if variable.content == Content::Unread {
                let remark = self
                    .skin
                    .span(&msg!(data.never_read), theme.ink(theme.danger));
                lines.push(name(&label(variable)) + Span::raw(" ") + remark);
                continue;
            }
            if variable.content == Content::Unindexed {
                let lead = (!variable.name.is_empty()).then(|| name(&variable.name));
                lines.push(lead.into_iter().chain(self.words(variable)).collect());
                continue;
            }
            let ruler = self.ruler(variable, room);
            if has_indices(variable) && above.as_ref() != Some(&ruler) {
                let heading = pad(&heading, names_width);
                lines.push(Span::styled(heading + &indices(variable, &ruler), theme.dim()).into());
            }
            let mut line = Line::from(name(&label(variable)));
            line.extend(self.cells(variable, &ruler));
            lines.push(line);
            above = has_indices(variable).then_some(ruler);
        }
        lines
    }

    fn words(&self, variable: &Variable) -> Vec<Span<'static>> {
        let mut spans = Vec::new();
        for (index, word) in variable.cells.iter().flatten().enumerate() {
            let style = match variable.touch_of(index) {
                Some(touch) => self.style_of_touch(touch),
                None => self.skin.theme.strong(),
            };
            let is_first = index == 0 && variable.name.is_empty();
            spans.push(Span::raw(if is_first { "" } else { " " }));
            spans.push(Span::styled(word.clone(), style));
        }
        spans
    }

    fn ruler(&self, variable: &Variable, room: usize) -> Ruler {
        let count = variable.cells.len();
        let of_index = (variable.first_index + count.saturating_sub(1))
            .to_string()
            .len();
        let widest = variable.cells.iter().flatten().map(|value| value.width());
        let of_value = widest.max().unwrap_or(1);
        // Values are mostly columns. As wide as the indices, they do not move as they come.
        let roomy = of_index.max(of_value);
        let (digits, gap) = match variable.content {
            Content::Values => (roomy, 1),
            _ if count * (roomy + 1) <= room => (roomy, 1),
            _ => (1, usize::from(2 * count <= room)),
        };
        let pitch = digits + gap;
        let fitting = match (room + gap).saturating_sub(1) / pitch {
            all if all >= count => all,
            // For a `…` at either end.
            _ => room.saturating_sub(4) / pitch,
        };
        let focus = main_cell(variable).unwrap_or(self.snapshot.account.depth);
        Ruler {
            digits,
            gap,
            shown: window(count, fitting, focus.min(count.saturating_sub(1))),
            count,
            first_index: variable.first_index,
        }
    }

    fn cells(&self, variable: &Variable, ruler: &Ruler) -> Vec<Span<'static>> {
        let theme = &self.skin.theme;
        let Ruler { digits, gap, .. } = *ruler;
        let empty = variable.content.blank();
        let mut spans = vec![Span::styled(lead(ruler), theme.dim())];
        for index in ruler.shown.clone() {
            let style = match (variable.touch_of(index), &variable.cells[index]) {
                (Some(touch), _) => self.style_of_touch(touch),
                (None, Some(_)) => theme.strong(),
                (None, None) => theme.dim(),
            };
            let value = variable.cells[index].as_deref().unwrap_or(empty);
            spans.push(Span::raw(
                " ".repeat(gap + digits.saturating_sub(value.width())),
            ));
            spans.push(Span::styled(value.to_owned(), style));
        }
        if ruler.shown.end < ruler.count {
            spans.push(Span::styled(" …", theme.dim()));
        }
        spans
    }

    fn style_of_touch(&self, touch: Touch) -> Style {
        let theme = &self.skin.theme;
        match touch {
            Touch::Read => theme.plain().add_modifier(Modifier::UNDERLINED),
            Touch::Conflict | Touch::Forgotten => theme.chip(theme.danger),
            Touch::Written => theme.chip(theme.call),
            Touch::Cleared => theme.chip(theme.backtrack),
        }
    }
}

/// What stands between the name and the first cell's gap.
fn lead(ruler: &Ruler) -> &'static str {
    match (ruler.shown.start, ruler.gap) {
        (1.., _) => " …",
        (0, 0) => " ",
        (0, _) => "",
    }
}

/// Each index that has room, and in any case that of the cell which the step is about.
fn indices(variable: &Variable, ruler: &Ruler) -> String {
    let pitch = ruler.digits + ruler.gap;
    let widest = (variable.first_index + ruler.count.saturating_sub(1))
        .to_string()
        .len();
    let every = (widest + 1).div_ceil(pitch);
    let anchor = main_cell(variable).unwrap_or(ruler.shown.start);
    let mut text = String::new();
    for (place, index) in (1..).zip(ruler.shown.clone()) {
        let number = (variable.first_index + index).to_string();
        let end = lead(ruler).width() + place * pitch;
        if index % every == anchor % every && text.len() + number.len() < end {
            text += &format!("{number:>room$}", room = end - text.len());
        }
    }
    text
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
    let is_alone = variable.touched.len() == 1;
    let counts = |touch: Touch| touch != Touch::Read || (is_alone && variable.guards.is_some());
    let main = variable.touched.iter().find(|&&(_, touch)| counts(touch));
    main.map(|&(index, _)| index)
}
