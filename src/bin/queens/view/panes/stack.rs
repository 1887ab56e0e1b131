//! The call stack, each frame beside the row that it fills.

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::frame::PaneFrame;
use crate::narration::state_of;
use crate::program::Local;
use crate::run::{Frame, FrameState, Snapshot};
use crate::text::msg;
use crate::text::wrap::wrap;
use crate::view::fit::{first_fitting, fitted, width as width_of};
use crate::view::place::{past, window, within};
use crate::view::skin::Skin;
use crate::view::theme::Theme;

/// With its edges. A frame that has two rows puts its variable under its call.
pub fn width(n: usize, rows_per_frame: u16, is_roomy: bool) -> u16 {
    let second_digit = u16::from(n > 8);
    match (rows_per_frame, is_roomy) {
        (1, false) => 17 + 2 * second_digit,
        (1, true) => 20 + 2 * second_digit,
        (_, false) => 11 + second_digit,
        (_, true) => 15,
    }
}

pub fn colour_of(frame: &Frame, theme: &Theme) -> Color {
    match frame.state {
        FrameState::Waiting => theme.call,
        FrameState::Resumed => theme.backtrack,
        FrameState::Returning(Some(true)) => theme.success,
        FrameState::New | FrameState::Running | FrameState::Returning(_) => theme.accent,
    }
}

/// How frames line up with the board.
#[derive(Clone, Copy)]
pub struct Alignment {
    /// The rows of the screen from one frame to the next.
    pub pitch: u16,
    /// The first row that the board shows and how many, where frames can stand beside their rows.
    pub rows: Option<(usize, usize)>,
}

pub struct StackPane<'a> {
    pub skin: &'a Skin,
    pub snapshot: &'a Snapshot,
    pub alignment: Alignment,
    pub is_focused: bool,
    /// Whether to keep quiet about what the running frame does.
    pub conceals: bool,
}

impl Widget for StackPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { skin, snapshot, .. } = self;
        let frame = PaneFrame::new(skin, msg!(pane.stack)).or_shorter(msg!(pane.stack_short));
        let inner = frame.focused(self.is_focused).open(area, buf);
        if snapshot.frames.is_empty() {
            let empty = skin.prose(&msg!(stack.empty), inner.width, skin.theme.dim());
            return fitted(empty).render(inner, buf);
        }
        // Where it must, the last frame stands on the lower edge.
        let room = past(area, 0, 1).inner(Margin::new(1, 0));
        let tops = self.tops(room.height);
        for (frame, &top) in snapshot.frames.iter().zip(&tops) {
            let Some(top) = top else { continue };
            let next = tops.iter().flatten().filter(|&&other| other > top).min();
            let end = next.copied().unwrap_or(inner.height).max(top + 1);
            let place = within(room, 0, top, Size::new(room.width, end - top));
            fitted(self.lines(frame, place)).render(place, buf);
        }
    }
}

impl StackPane<'_> {
    pub fn stands_on_edge(&self, area: Rect) -> bool {
        let rows = area.height.saturating_sub(1);
        let edge = rows.checked_sub(1);
        !self.snapshot.frames.is_empty() && self.tops(rows).contains(&edge)
    }

    /// For each frame that is in sight, the row that it starts at.
    fn tops(&self, height: u16) -> Vec<Option<u16>> {
        let frames = &self.snapshot.frames;
        let n = self.snapshot.scene.n;
        let mut pitch = self.alignment.pitch;
        let (slots, shown) = match (self.alignment.rows, self.own_rows()) {
            // With the last row, the frame that fills none shows too.
            (Some((first, count)), Some(rows)) if first + count == n => (rows, first..n + 1),
            (Some((first, count)), Some(rows)) => (rows, first..first + count),
            _ => {
                let most = (n + 1).max(frames.len());
                pitch = pitch.min(height.div_ceil(most as u16)).max(1);
                let room = usize::from(height.div_ceil(pitch));
                (
                    (0..frames.len()).collect(),
                    window(most, room, frames.len() - 1),
                )
            }
        };
        let top = |slot: usize| {
            let below = shown.contains(&slot).then(|| slot - shown.start)?;
            Some((below as u16 * pitch).min(height.saturating_sub(1)))
        };
        slots.into_iter().map(top).collect()
    }

    /// The row that each frame stands beside, unless two would share one. One frame that fills no
    /// row has its place below the board.
    fn own_rows(&self) -> Option<Vec<usize>> {
        let below = self.snapshot.scene.n;
        let row = |frame: &Frame| frame.fills.unwrap_or(below);
        let rows: Vec<usize> = self.snapshot.frames.iter().map(row).collect();
        let different: HashSet<&usize> = rows.iter().collect();
        (different.len() == rows.len()).then_some(rows)
    }

    /// The call, its variables, and for the running frame what it does.
    fn lines(&self, frame: &Frame, area: Rect) -> Vec<Line<'static>> {
        let theme = &self.skin.theme;
        let is_tight = |text: &str| text.len() + 2 > area.width.into();
        let indent = if is_tight(&frame.call) || self.is_crowded(area) {
            " "
        } else {
            "  "
        };
        let sign = format!("{}{}", frame.sign(), &indent[1..]);
        let call = Line::from(Span::styled(
            sign + &frame.call,
            theme.bold(colour_of(frame, theme)),
        ));
        let mut lines = self.call_with(call, &frame.locals, indent, area);
        if let Some(state) = state_of(frame).filter(|_| !self.conceals) {
            let room = usize::from(area.width).saturating_sub(indent.len());
            let style = theme.ink(colour_of(frame, theme));
            for words in wrap(&self.skin.say(&state), room) {
                lines.push(Span::styled(format!("{indent}{words}"), style).into());
            }
        }
        lines
    }

    /// The variables go beside the call, or else under it. Where there is room for neither, the
    /// first goes: it is the row, which the frame stands beside.
    fn call_with(
        &self,
        call: Line<'static>,
        locals: &[Local],
        indent: &str,
        area: Rect,
    ) -> Vec<Line<'static>> {
        let variables = |locals: &[Local], gap: &str, equals: &str| {
            let written = locals.iter().map(|local| local.written(gap, equals));
            Span::styled(written.collect::<String>(), self.skin.theme.plain())
        };
        let beside = [("  ", " = "), (" ", " = "), (" ", "=")]
            .map(|(gap, equals)| call.clone() + variables(locals, gap, equals));
        let beside = first_fitting(area.width, beside);
        if width_of(&beside) <= area.width {
            return vec![beside];
        }
        let rows = usize::from(self.alignment.pitch.min(area.height));
        if locals.len() > 1 && locals.len() >= rows {
            let together = Line::from(variables(locals, " ", "="));
            if rows > 1 && width_of(&together) <= area.width {
                return vec![call, together];
            }
            return self.call_with(call, &locals[1..], indent, area);
        }
        let under = |local: &[Local]| {
            let spacings = [" = ", "="].map(|equals| variables(local, indent, equals));
            first_fitting(area.width, spacings)
        };
        [call]
            .into_iter()
            .chain(locals.chunks(1).map(under))
            .collect()
    }

    /// Whether frames have one row each, and no column to spare in it.
    fn is_crowded(&self, area: Rect) -> bool {
        self.alignment.pitch == 1 && area.width + 2 < width(self.snapshot.scene.n, 1, true)
    }
}
