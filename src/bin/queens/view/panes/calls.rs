//! The calls of a learner's program, with its own names and values.
//!
//! A call of the search stands beside the row that it fills, and what that calls stands under it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::frame::PaneFrame;
use super::stack::{Alignment, colour_of};
use crate::run::{Frame, Snapshot};
use crate::text::{Message, msg};
use crate::view::fit::{fitted, width};
use crate::view::place::within;
use crate::view::skin::Skin;

pub struct CallsPane<'a> {
    pub skin: &'a Skin,
    pub snapshot: &'a Snapshot,
    pub alignment: Alignment,
    /// The function that makes the search.
    pub search: Option<&'a str>,
    pub is_focused: bool,
}

/// A frame with the rows of the pane that it has.
struct Placed<'a> {
    frame: &'a Frame,
    top: u16,
    rows: u16,
}

impl Widget for CallsPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let skin = self.skin;
        let inner = PaneFrame::inner(area);
        let beside = self.beside_rows(inner.height);
        // With one row each, the search's frames leave their name to the title.
        let in_title = self
            .search
            .filter(|_| beside.is_some() && self.alignment.pitch == 1);
        let placed = beside.unwrap_or_else(|| self.in_a_list(inner.height));
        let title = in_title.map_or(msg!(pane.stack), |name| msg!(debugged.calls_of, name));
        let frame = PaneFrame::new(skin, title);
        let frame = frame.or_shorter(in_title.map_or(msg!(pane.stack_short), named));
        let frame = frame.aside(self.hidden_frames(&placed));
        frame.focused(self.is_focused).open(area, buf);
        if placed.is_empty() {
            let empty = skin.prose(&msg!(debugged.no_frames), inner.width, skin.theme.dim());
            fitted(empty).render(inner, buf);
        }
        for Placed { frame, top, rows } in placed {
            let is_named = in_title != Some(&frame.call) || frame.locals.is_empty();
            let place = within(inner, 0, top, Size::new(inner.width, rows));
            fitted(self.lines(frame, is_named, place)).render(place, buf);
        }
    }
}

fn named(name: &str) -> Message {
    msg!(debugged.name, name)
}

impl CallsPane<'_> {
    /// `None` if the frames do not fill rows from the top down, or have no room to.
    fn beside_rows(&self, height: u16) -> Option<Vec<Placed<'_>>> {
        let (first_row, _) = self.alignment.rows?;
        let pitch = self.alignment.pitch;
        let frames = &self.snapshot.frames;
        let first = frames.iter().position(|frame| frame.fills.is_some())?;
        let mut placed: Vec<Placed<'_>> = Vec::new();
        for frame in &frames[first..] {
            let free = placed.last().map_or(0, |last| last.top + last.rows);
            let top = match frame.fills {
                Some(row) if row < first_row => continue,
                Some(row) => (row - first_row) as u16 * pitch,
                None => free,
            };
            if top < free || top >= height {
                return None;
            }
            let rows = pitch.min(2).min(height - top);
            placed.push(Placed { frame, top, rows });
        }
        // The running frame may have all the room that is left.
        let running = placed.last_mut()?;
        running.rows = height - running.top;
        Some(placed)
    }

    /// The innermost that have room.
    fn in_a_list(&self, height: u16) -> Vec<Placed<'_>> {
        let frames = &self.snapshot.frames;
        let shown = &frames[frames.len().saturating_sub(height.into())..];
        let pitch = if 2 * shown.len() <= height.into() {
            2
        } else {
            1
        };
        let mut placed = Vec::new();
        for (index, frame) in (0..).zip(shown) {
            let top = index * pitch;
            let rows = if frame.is_waiting() {
                pitch
            } else {
                height - top
            };
            placed.push(Placed { frame, top, rows });
        }
        placed
    }

    /// What is said of the frames above the first that is shown.
    fn hidden_frames(&self, placed: &[Placed<'_>]) -> Vec<Message> {
        let hidden = &self.snapshot.frames[..self.snapshot.frames.len() - placed.len()];
        let Some(caller) = hidden.last() else {
            return Vec::new();
        };
        if self.search == Some(&caller.call) {
            return vec![msg!(debugged.more_frames, count = hidden.len())];
        }
        vec![msg!(debugged.called_from, function = caller.call.as_str())]
    }

    /// Its name, and then as many of its variables as have room.
    fn lines(&self, frame: &Frame, is_named: bool, area: Rect) -> Vec<Line<'static>> {
        let theme = &self.skin.theme;
        let name = if is_named {
            format!(" {}", frame.call)
        } else {
            String::new()
        };
        let style = theme.bold(colour_of(frame, theme));
        let mut line = Line::from(Span::styled(format!("{}{name}", frame.sign()), style));
        let mut lines = Vec::new();
        let variables: Vec<String> = frame.locals.iter().map(|it| it.written(" ", "=")).collect();
        let fits = |line: &Line<'_>, text: &str| width(line) + text.width() as u16 <= area.width;
        let mut starts_row = is_named && !fits(&line, &variables.concat());
        for variable in variables {
            let has_next_row = lines.len() + 1 < area.height.into();
            if has_next_row && (starts_row || !fits(&line, &variable)) {
                lines.push(std::mem::replace(&mut line, Line::from(" ")));
            }
            starts_row = false;
            if !fits(&line, &variable) {
                line.extend(fits(&line, " …").then(|| Span::styled(" …", theme.dim())));
                break;
            }
            line += Span::styled(variable, theme.plain());
        }
        lines.push(line);
        lines
    }
}
