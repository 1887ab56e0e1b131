//! The program, with the running line and the lines where frames wait marked.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::frame::PaneFrame;
use crate::run::{CodeLine, Listing, Snapshot, TokenKind};
use crate::text::msg;
use crate::view::fit::{fitted, width};
use crate::view::place::past;
use crate::view::skin::Skin;

/// Two digits and a pointer.
const GUTTER: u16 = 3;
/// A row gets this much room however deep it is nested, and is cut if it must be.
const NARROWEST_ROW: usize = 8;
/// A long line is best broken before one of these.
const BREAKS_BEFORE: [&str; 6] = [" or ", " || ", " && ", " = ", " return", " continue"];

/// A line of the listing, or a part of one that is too long.
struct Row<'a> {
    number: usize,
    line: &'a CodeLine,
    indent: u16,
    bytes: Range<usize>,
}

/// The rows that the whole listing takes, with the title.
pub fn height(listing: &Listing, width: u16) -> u16 {
    1 + rows(&listing.lines, width).len() as u16
}

/// The rows that the title and the listing up to the end of the search's loop take.
pub fn height_of_loop(listing: &Listing, width: u16) -> u16 {
    let last = listing.lines.iter().rposition(|line| line.undoes);
    let lines = &listing.lines[..last.map_or(0, |last| last + 1)];
    1 + rows(lines, width).len() as u16
}

fn rows(lines: &[CodeLine], pane_width: u16) -> Vec<Row<'_>> {
    let step = if pane_width >= 60 { 4 } else { 2 };
    let margin = if pane_width >= 40 { 1 } else { 0 };
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(lines) {
        let first_indent = margin + line.level as u16 * step;
        let mut indent = first_indent;
        let mut start = 0;
        loop {
            let room = usize::from(pane_width.saturating_sub(GUTTER + indent));
            let length = break_in(&line.code[start..], room.max(NARROWEST_ROW));
            let end = length.map_or(line.code.len(), |length| start + length);
            rows.push(Row {
                number,
                line,
                indent,
                bytes: start..end,
            });
            if length.is_none() {
                break;
            }
            indent = first_indent + step + 1;
            start = end + 1;
        }
    }
    rows
}

/// The space at which to break code that is too long for the room.
fn break_in(code: &str, room: usize) -> Option<usize> {
    let fitting = code.get(..=room)?;
    let operators = BREAKS_BEFORE.iter().filter_map(|word| fitting.rfind(word));
    let space = operators.max().or(fitting.rfind(' '))?;
    (space > 0).then_some(space)
}

pub struct CodePane<'a> {
    pub skin: &'a Skin,
    pub snapshot: &'a Snapshot,
    pub listing: &'a Listing,
    pub is_focused: bool,
    /// Whether to keep quiet about the frames that wait.
    pub conceals: bool,
}

impl Widget for CodePane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let language = Span::styled(self.listing.language.title(), self.skin.theme.dim());
        let frame = PaneFrame::new(self.skin, msg!(pane.code)).aside(language);
        let area = frame.focused(self.is_focused).open(area, buf);
        let rows = rows(&self.listing.lines, area.width);
        let shown = self.scroll(&rows, area.height.into());
        for (row, place) in rows[shown].iter().zip(area.rows()) {
            self.render_row(row, place, buf);
        }
    }
}

impl CodePane<'_> {
    /// The number of the line that the running frame is at.
    fn pointer(&self) -> Option<usize> {
        let statement = self.snapshot.ran.first()?;
        self.listing.number(*statement)
    }

    /// The pane stays at the top for as long as all that matters to the step shows there.
    fn scroll(&self, rows: &[Row<'_>], room: usize) -> Range<usize> {
        let pointer = self.pointer();
        let is_pointed_at = |row: &Row<'_>| Some(row.number) == pointer;
        let matters = |row: &Row<'_>| {
            let closes_loop = self.snapshot.is_in_loop && row.line.undoes;
            is_pointed_at(row) || closes_loop || !row.line.struck.is_empty()
        };
        let last_that_matters = rows.iter().rposition(matters).unwrap_or(0);
        let pointer_row = rows.iter().position(is_pointed_at).unwrap_or(rows.len());
        let context = if room > 2 { 1 } else { 0 };
        let needed = (last_that_matters + 1).saturating_sub(room);
        let first = needed.min(pointer_row.saturating_sub(context));
        let mut end = rows.len().min(first + room);
        // The start of a statement without its end reads as another statement.
        if let Some(cut_off) = rows.get(end).filter(|row| !is_pointed_at(row)) {
            while end > first && rows[end - 1].number == cut_off.number {
                end -= 1;
            }
        }
        first..end
    }

    /// How many frames wait at the line with this number.
    fn waiting_at(&self, number: usize) -> usize {
        if self.conceals {
            return 0;
        }
        let waiting = self
            .snapshot
            .frames
            .iter()
            .filter(|frame| frame.is_waiting());
        let here = waiting.filter(|frame| self.listing.number(frame.at) == Some(number));
        here.count()
    }

    fn render_row(&self, row: &Row<'_>, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let Row { number, line, .. } = *row;
        let ran = &self.snapshot.ran;
        if line.statement.is_some_and(|own| ran.contains(&own)) {
            buf.set_style(area, theme.on(theme.text, theme.highlight));
        }
        let waiting = self.waiting_at(number);
        if row.bytes.start == 0 && !line.code.is_empty() {
            let gutter = if Some(number) == self.pointer() {
                Span::styled(format!("{number:>2}▶"), theme.bold(theme.accent))
            } else if waiting > 0 {
                Span::styled(format!("{number:>2}‖"), theme.bold(theme.call))
            } else {
                Span::styled(format!("{number:>2} "), theme.dim())
            };
            fitted(gutter).render(area, buf);
        }
        let code = self.coloured(row);
        let mut indent = row.indent;
        // Lines are broken without their `✗`. In a full row it takes a column of the indentation.
        let is_one_too_long = GUTTER + indent + width(&code) == area.width + 1;
        if is_one_too_long && !line.struck.is_empty() {
            indent = indent.saturating_sub(1);
        }
        let area = past(area, GUTTER + indent, 0);
        let rest = past(area, width(&code), 0);
        fitted(code).render(area, buf);
        if waiting > 0 && row.bytes.end == line.code.len() {
            self.render_waiting(waiting, rest, buf);
        }
    }

    fn render_waiting(&self, count: usize, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        for note in [msg!(code.waiting, count), msg!(code.waiting_short, count)] {
            let note = self.skin.span(&note, theme.ink(theme.call));
            if note.width() < area.width.into() {
                return note.into_right_aligned_line().render(area, buf);
            }
        }
    }

    fn coloured<'a>(&self, row: &Row<'a>) -> Line<'a> {
        let theme = &self.skin.theme;
        let CodeLine { code, struck, .. } = row.line;
        let mut line = Line::default();
        for token in &row.line.tokens {
            let start = token.bytes.start.max(row.bytes.start);
            let end = token.bytes.end.min(row.bytes.end);
            // A token may be struck out in part.
            let mut cuts =
                [start, struck.start, struck.end, end].map(|cut| cut.min(end).max(start));
            cuts.sort_unstable();
            for part in cuts.windows(2).filter(|part| part[0] < part[1]) {
                let mut style = self.style_of(token.kind);
                if struck.contains(&part[0]) {
                    style = theme.ink(theme.danger).add_modifier(Modifier::CROSSED_OUT);
                }
                // Not every terminal strikes text through, so a sign goes before it too.
                if !struck.is_empty() && part[0] == struck.start {
                    line += Span::styled("✗", theme.bold(theme.danger));
                }
                line += Span::styled(&code[part[0]..part[1]], style);
            }
        }
        line
    }

    fn style_of(&self, kind: TokenKind) -> Style {
        let theme = &self.skin.theme;
        match kind {
            TokenKind::Plain => theme.plain(),
            TokenKind::Keyword => theme.ink(theme.call),
            TokenKind::Literal => theme.ink(theme.backtrack),
            TokenKind::Comment => theme.dim(),
            TokenKind::Recursion => theme.bold(theme.accent),
        }
    }
}
