//! Text in too little room. It may lose its end, but it must not come to say something false.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// A widget for text whose lines may be too long. A span that is cut ends in `…`.
pub fn fitted<'a>(text: impl Into<Text<'a>>) -> impl Widget {
    Fitted(text.into())
}

struct Fitted<'a>(Text<'a>);

impl Widget for Fitted<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (line, row) in self.0.lines.into_iter().zip(area.rows()) {
            if width(&line) <= row.width {
                line.render(row, buf);
            } else {
                shortened(line, row.width.into()).render(row, buf);
            }
        }
    }
}

fn shortened(line: Line<'_>, mut room: usize) -> Line<'_> {
    // Spaces at the end may hang over.
    if line.to_string().trim_end().width() <= room {
        return line;
    }
    let mut kept = Line::default();
    for span in line.spans {
        if span.width() >= room {
            kept.push_span(Span::styled(cut(&span.content, room), span.style));
            break;
        }
        room -= span.width();
        kept.push_span(span);
    }
    kept
}

/// It never ends within a number: half a number would be a wrong one.
fn cut(text: &str, room: usize) -> String {
    let mut kept = String::new();
    let mut used = "…".width();
    for c in text.chars() {
        used += c.width().unwrap_or(0);
        if used > room {
            break;
        }
        kept.push(c);
    }
    let whole = kept.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
    format!("{whole}…")
}

pub fn width(line: &Line<'_>) -> u16 {
    u16::try_from(line.width()).unwrap_or(u16::MAX)
}

pub fn height(text: &Text<'_>) -> u16 {
    u16::try_from(text.height()).unwrap_or(u16::MAX)
}

/// The first of the candidates that fits, or else the last.
pub fn first_fitting<'a, L: Into<Line<'a>>>(
    room: u16,
    candidates: impl IntoIterator<Item = L>,
) -> Line<'a> {
    let mut last = Line::default();
    for candidate in candidates {
        last = candidate.into();
        if width(&last) <= room {
            break;
        }
    }
    last
}
