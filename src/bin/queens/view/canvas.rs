//! A buffer that clips whatever is written to it, so that no pane needs to care how small the terminal is.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::layout::row;
use super::theme::{Depth, Theme};
use crate::app::{Action, App, Click, Preferences, Shown};
use crate::text::wrap::wrap;
use crate::text::{Lang, Message, msg};

pub type Spans = Vec<Span<'static>>;

pub fn span(text: impl Into<String>, style: Style) -> Span<'static> {
    Span::styled(text.into(), style)
}

pub fn width(spans: &[Span<'_>]) -> u16 {
    spans
        .iter()
        .map(Span::width)
        .sum::<usize>()
        .min(u16::MAX.into()) as u16
}

/// The first of the candidates that fits, or else the last.
pub fn fitting(room: u16, candidates: impl IntoIterator<Item = Spans>) -> Spans {
    let mut last = Vec::new();
    for candidate in candidates {
        last = candidate;
        if width(&last) <= room {
            break;
        }
    }
    last
}

/// Text that is too long ends in `…`, and never within a number: half a number would be a wrong one.
fn clip(text: &str, room: usize) -> Cow<'_, str> {
    if text.len() <= room || text.trim_end().width() <= room {
        return text.into();
    }
    let mut used = 0;
    let overflows = |c: char| {
        used += c.width().unwrap_or(0);
        used >= room
    };
    let kept = &text[..text.find(overflows).unwrap_or(0)];
    format!(
        "{}…",
        kept.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',')
    )
    .into()
}

pub struct Canvas {
    buffer: Buffer,
    pub theme: Theme,
    pub preferences: Preferences,
    /// The answer to the latest key, for the mode to find a place for.
    pub notice: Option<Message>,
    pub shown: Shown,
}

impl Canvas {
    pub fn new(area: Rect, app: &App, depth: Depth) -> Self {
        let (theme, notice) = (
            Theme::new(app.preferences.theme, depth),
            app.current_notice().cloned(),
        );
        Self {
            buffer: Buffer::empty(area),
            theme,
            preferences: app.preferences,
            notice,
            shown: Shown::default(),
        }
    }

    pub fn screen(&self) -> Rect {
        self.buffer.area
    }

    pub fn say(&self, message: &Message) -> String {
        message.text(self.preferences.lang)
    }

    /// The message with this key, which takes no arguments.
    pub fn word(&self, key: &str) -> String {
        self.say(&msg!(key))
    }

    /// Writes on the first row of `area`, and returns what is left of that row.
    pub fn write(&mut self, area: Rect, spans: &[Span<'_>]) -> Rect {
        let mut rest = row(area.intersection(self.buffer.area), 0);
        for span in spans {
            if !rest.is_empty() {
                let text = clip(&span.content, rest.width.into());
                let (end, _) =
                    self.buffer
                        .set_stringn(rest.x, rest.y, &text, rest.width.into(), span.style);
                rest = Rect {
                    x: end,
                    width: if text == span.content {
                        rest.right() - end
                    } else {
                        0
                    },
                    ..rest
                };
            }
        }
        rest
    }

    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.write(area, &[Span::styled(text, style)])
    }

    pub fn write_right(&mut self, area: Rect, spans: &[Span<'_>]) {
        self.write(
            super::layout::from_column(area, area.width.saturating_sub(width(spans))),
            spans,
        );
    }

    pub fn write_centred(&mut self, area: Rect, spans: &[Span<'_>]) {
        self.write(
            super::layout::from_column(area, area.width.saturating_sub(width(spans)) / 2),
            spans,
        );
    }

    /// Writes wrapped text from the top of `area`, and returns the rows below it.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) -> Rect {
        for line in wrap(text, area.width.into()) {
            self.text(area, &line, style);
            super::layout::take_top(&mut area, 1);
        }
        area
    }

    /// Writes one cell, if it lies within `area`.
    pub fn put(&mut self, area: Rect, x: u16, y: u16, symbol: char, style: Style) {
        if x < area.width
            && y < area.height
            && let Some(cell) = self.buffer.cell_mut((area.x + x, area.y + y))
        {
            cell.set_char(symbol).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_char(symbol).set_style(style);
        }
    }

    /// Empties an area that lies over other text. A wide character cut by its left edge goes too.
    pub fn clear(&mut self, area: Rect) {
        for y in area.top()..area.bottom() {
            if let Some(cell) = self
                .buffer
                .cell_mut((area.x.wrapping_sub(1), y))
                .filter(|cell| cell.symbol().width() > 1)
            {
                cell.set_char(' ');
            }
        }
        self.fill(area, ' ', Style::new());
    }

    /// A pane's title and rule, with an `aside` at the right if it fits. Returns the rows below.
    pub fn title(
        &mut self,
        mut area: Rect,
        key: &str,
        aside: &[Span<'_>],
        is_focused: bool,
    ) -> Rect {
        let (top, theme, name) = (
            super::layout::take_top(&mut area, 1),
            self.theme,
            self.word(key),
        );
        let title = if is_focused {
            span(format!(" {name} "), theme.chip(theme.accent))
        } else {
            span(name, theme.bold(theme.text))
        };
        let mut rule = self.write(top, &[title, Span::raw(" ")]);
        if !aside.is_empty() && width(aside) < rule.width {
            self.write_right(rule, aside);
            rule.width -= width(aside) + 1;
        }
        self.fill(rule, '─', theme.ghost());
        area
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.shown.clicks.push((area, Click::Do(action)));
    }

    pub fn finish(mut self) -> (Buffer, Shown) {
        for cell in &mut self.buffer.content {
            if cell.fg == Color::Reset {
                cell.fg = self.theme.text;
            }
            if cell.bg == Color::Reset {
                cell.bg = self.theme.background;
            }
            // With 16 colours, bold often means bright, which would turn these two pale.
            if matches!(cell.fg, Color::Black | Color::Blue) {
                cell.modifier.remove(Modifier::BOLD);
            }
            if self.preferences.ascii
                && !cell.symbol().is_ascii()
                && (self.preferences.lang == Lang::En || cell.symbol().width() < 2)
            {
                cell.set_char(super::ascii::replacement(cell.symbol()));
            }
        }
        (self.buffer, self.shown)
    }
}
