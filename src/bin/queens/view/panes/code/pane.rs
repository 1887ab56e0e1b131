//! The program, with the running line and the line where calls wait marked.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::breaking::{self, HANG};
use super::choosing::{Candidate, Shown, choose};
use crate::run::{CodeLine, Listing, Snapshot, TokenKind};
use crate::text::msg;
use crate::view::fit::{fitted, width};
use crate::view::panes::frame::PaneFrame;
use crate::view::place::past;
use crate::view::skin::Skin;

const POINTER: u16 = 1;
/// Between code and its comment.
const COMMENT_GAP: u16 = 2;
/// What a comment is allowed for, where the pane's width is chosen.
const COMMENT_WIDTH: u16 = 16;

/// The columns of a line's number, before the outermost lines, and for each level of nesting.
#[derive(Clone, Copy)]
struct Spacing {
    digits: u16,
    margin: u16,
    step: u16,
}

impl Spacing {
    fn tight(listing: &Listing) -> Self {
        Self {
            digits: if listing.lines.len() > 99 { 3 } else { 2 },
            margin: 0,
            step: 2,
        }
    }

    fn of(listing: &Listing, room: u16) -> Self {
        let tight = Self::tight(listing);
        let usual = Self { margin: 1, ..tight };
        let wide = Self { step: 4, ..usual };
        if wide.widest(listing) + COMMENT_GAP + COMMENT_WIDTH <= room {
            wide
        } else if usual.widest(listing) <= room {
            usual
        } else {
            tight
        }
    }

    fn indent(self, line: &CodeLine) -> u16 {
        self.digits + POINTER + self.margin + line.level as u16 * self.step
    }

    /// The columns that a line takes, with the sign before a struck part.
    fn length(self, line: &CodeLine) -> u16 {
        self.indent(line) + line.code.width() as u16 + u16::from(!line.struck.is_empty())
    }

    fn widest(self, listing: &Listing) -> u16 {
        let lengths = listing.lines.iter().map(|line| self.length(line));
        lengths.max().unwrap_or(0)
    }

    fn rows(self, line: &CodeLine, room: u16) -> Vec<Row<'_>> {
        let indent = self.indent(line);
        let room = room.saturating_sub(indent + u16::from(!line.struck.is_empty()));
        let row = |bytes: Range<usize>| Row {
            line,
            indent: if bytes.start == 0 {
                indent
            } else {
                indent + HANG
            },
            bytes,
        };
        breaking::rows(&line.code, room)
            .into_iter()
            .map(row)
            .collect()
    }
}

/// A line of the listing, or a part of one that is too long.
struct Row<'a> {
    line: &'a CodeLine,
    indent: u16,
    bytes: Range<usize>,
}

/// The rows that the whole listing takes in a pane of this width, with the pane's edges.
pub fn height(listing: &Listing, width: u16) -> u16 {
    let room = width.saturating_sub(2);
    let spacing = Spacing::of(listing, room);
    let rows = listing
        .lines
        .iter()
        .map(|line| spacing.rows(line, room).len());
    2 + rows.sum::<usize>() as u16
}

/// The width of a pane in which no line is broken.
pub fn natural_width(listing: &Listing) -> u16 {
    2 + Spacing::tight(listing).widest(listing)
}

pub struct CodePane<'a> {
    pub skin: &'a Skin,
    pub snapshot: &'a Snapshot,
    pub listing: &'a Listing,
    pub is_focused: bool,
    /// Whether to keep quiet about the frames that wait.
    pub conceals: bool,
    /// Of a learner's program, and the number of the line to look at.
    pub file_name: Option<&'a str>,
    pub suspect: Option<usize>,
}

impl Widget for CodePane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { skin, listing, .. } = self;
        let aside = match self.file_name {
            Some(name) => msg!(debugged.name, name),
            None => listing.language.title(),
        };
        let frame = PaneFrame::new(skin, msg!(pane.code)).aside([aside]);
        let area = frame.focused(self.is_focused).open(area, buf);
        let spacing = Spacing::of(listing, area.width);
        let comment_column = self.comment_column(spacing, area.width);
        let candidate = |line: &CodeLine| Candidate {
            rows: spacing.rows(line, area.width).len(),
            is_blank: line.code.is_empty(),
            is_brace: line.code == "{",
            level: line.level,
        };
        let candidates: Vec<Candidate> = listing.lines.iter().map(candidate).collect();
        let mut places = area.rows();
        for shown in choose(&candidates, &self.anchors(), area.height.into()) {
            let Shown::Line(index) = shown else {
                let place = places.next().unwrap_or_default();
                Span::styled(" ⋮", skin.theme.dim()).render(place, buf);
                continue;
            };
            for row in spacing.rows(&listing.lines[index], area.width) {
                let place = places.next().unwrap_or_default();
                self.render_row(index + 1, &row, comment_column, place, buf);
                if row.bytes.start == 0 && !row.line.code.is_empty() {
                    fitted(self.gutter(index + 1, spacing)).render(place, buf);
                }
            }
        }
    }
}

impl CodePane<'_> {
    /// The number of the line that the running frame is at.
    fn pointer(&self) -> Option<usize> {
        let statement = self.snapshot.ran.first()?;
        self.listing.number(*statement)
    }

    fn has_run(&self, line: &CodeLine) -> bool {
        line.statement
            .is_some_and(|own| self.snapshot.ran.contains(&own))
    }

    /// The indices of the lines that must show, the most important first.
    fn anchors(&self) -> Vec<usize> {
        let lines = &self.listing.lines;
        let indices = || 0..lines.len();
        let pointer = self.pointer().map(|number| number - 1);
        let struck = indices().filter(|&index| !lines[index].struck.is_empty());
        let lit = indices().filter(|&index| self.has_run(&lines[index]));
        // A learner's file is too long to show the way to the search as well.
        let frames = self.snapshot.frames.iter();
        let near =
            frames.filter(|it| it.is_waiting() && (it.fills.is_some() || self.file_name.is_none()));
        let near: Vec<_> = near
            .filter_map(|frame| self.listing.number(frame.at))
            .collect();
        let waiting = indices().filter(|index| !self.conceals && near.contains(&(index + 1)));
        let next = pointer.map(|index| index + 1);
        let next = next.filter(|&index| lines.get(index).is_some_and(|line| !line.code.is_empty()));
        let mut anchors = Vec::new();
        for index in pointer
            .into_iter()
            .chain(indices().filter(|index| self.suspect == Some(index + 1)))
            .chain(struck)
            .chain(next)
            .chain(lit)
            .chain(waiting)
        {
            if !anchors.contains(&index) {
                anchors.push(index);
            }
        }
        anchors
    }

    /// How many frames wait at the line with this number.
    fn waiting_at(&self, number: usize) -> usize {
        if self.conceals {
            return 0;
        }
        self.snapshot.waiting_at(self.listing, number)
    }

    fn comment(&self, line: &CodeLine) -> Option<Span<'static>> {
        let theme = &self.skin.theme;
        let sign = self.listing.language.comment();
        let (words, style) = if line.struck.is_empty() {
            (self.skin.say(line.comment.as_ref()?), theme.dim())
        } else {
            (self.skin.say(&msg!(code.missing)), theme.bold(theme.danger))
        };
        Some(Span::styled(format!("{sign} {words}"), style))
    }

    /// The column at which most comments can start, one under the other.
    fn comment_column(&self, spacing: Spacing, room: u16) -> u16 {
        let mut after_code = 0;
        let mut widest = 0;
        for line in &self.listing.lines {
            if let Some(comment) = self.comment(line) {
                after_code = after_code.max(spacing.length(line) + COMMENT_GAP);
                widest = widest.max(comment.width() as u16);
            }
        }
        after_code.min(room.saturating_sub(widest))
    }

    fn gutter(&self, number: usize, spacing: Spacing) -> Line<'static> {
        let theme = &self.skin.theme;
        let is_suspect = self.suspect == Some(number);
        let (sign, style) = if Some(number) == self.pointer() {
            ("▶", theme.bold(theme.accent))
        } else if self.waiting_at(number) > 0 {
            ("‖", theme.bold(theme.call))
        } else {
            (" ", theme.dim())
        };
        let digits = format!("{number:>0$}", spacing.digits.into());
        let of_digits = if is_suspect {
            theme.chip(theme.danger)
        } else {
            style
        };
        Span::styled(digits, of_digits) + Span::styled(sign, style)
    }

    fn render_row(&self, number: usize, row: &Row<'_>, column: u16, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let line = row.line;
        if self.has_run(line) {
            buf.set_style(area, theme.on(theme.text, theme.highlight));
        }
        let waiting = self.waiting_at(number);
        let code = self.coloured(row);
        let end = row.indent + width(&code);
        fitted(code).render(past(area, row.indent, 0), buf);
        if row.bytes.end < line.code.len() {
            return;
        }
        // A remark is shown whole or not at all.
        let mut remarks = self.remarks(line, waiting).into_iter().peekable();
        while let Some(remark) = remarks.next() {
            let latest_start = area.width.saturating_sub(remark.width() as u16);
            let start = column.max(end + COMMENT_GAP).min(latest_start);
            // Only the first of two may be passed over for want of air.
            let has_air = start >= end + COMMENT_GAP || remarks.peek().is_none();
            if start > end && has_air {
                return remark.render(past(area, start, 0), buf);
            }
        }
    }

    /// What may stand after a line, the best first.
    fn remarks(&self, line: &CodeLine, count: usize) -> Vec<Span<'static>> {
        if count == 0 {
            return Vec::from_iter(self.comment(line));
        }
        let style = self.skin.theme.ink(self.skin.theme.call);
        let notes = [msg!(code.waiting, count), msg!(code.waiting_short, count)];
        notes.map(|note| self.skin.span(&note, style)).to_vec()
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
                // The stand-in for an arrow would be a comparison.
                let text = &code[part[0]..part[1]];
                let arrow = if self.skin.is_ascii { "=" } else { "←" };
                line += Span::styled(text.replace('←', arrow), style);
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
