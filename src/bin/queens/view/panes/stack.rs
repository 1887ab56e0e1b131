//! The call stack, each frame beside the row that it fills.

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::frame::PaneFrame;
use crate::run::{Frame, FrameState, Listing, Local, Snapshot};
use crate::text::{Message, msg};
use crate::view::fit::{first_fitting, fitted};
use crate::view::place::{past, put, window, within};
use crate::view::skin::Skin;

pub const NARROWEST: u16 = 12;
/// A frame has a line for its call and one for its state.
const TALLEST_FRAME: u16 = 2;

pub fn width(n: usize, rows_per_frame: u16, is_roomy: bool) -> u16 {
    let second_digits = if n > 10 { 2 } else { 0 };
    match (rows_per_frame, is_roomy) {
        (1, _) => 19 + second_digits,
        (_, true) => 20,
        (_, false) => 15 + second_digits,
    }
}

/// How frames line up with the board.
#[derive(Clone, Copy)]
pub struct Alignment {
    /// The rows of the screen from one frame to the next.
    pub pitch: u16,
    /// The first row that the board shows, where frames can stand beside their rows.
    pub first_row: Option<usize>,
    /// How many rows of the screen the board's squares take.
    pub beside_board: u16,
}

pub struct StackPane<'a> {
    pub skin: &'a Skin,
    pub snapshot: &'a Snapshot,
    pub listing: &'a Listing,
    pub alignment: Alignment,
    pub is_focused: bool,
    /// Whether to keep quiet about who runs and who resumes where.
    pub conceals: bool,
}

/// How much room a frame's text may take.
#[derive(Clone, Copy)]
enum Wording {
    Full,
    Short,
    Tiny,
}

impl Widget for StackPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let frame = PaneFrame::new(self.skin, msg!(pane.stack));
        let area = frame.focused(self.is_focused).open(area, buf);
        if self.snapshot.frames.is_empty() {
            let style = self.skin.theme.dim();
            return fitted(self.skin.prose(&msg!(stack.empty), area.width, style))
                .render(area, buf);
        }
        let pitch = self.alignment.pitch;
        let room = usize::from(self.alignment.beside_board.min(area.height) / pitch);
        let (slots, first) = self.slots(room, area.height);
        // Where the last row shows, the frame that fills none shows too, in what room is left.
        let last_row = self.snapshot.scene.n.max(slots.len() - 1);
        let end = if first + room >= last_row {
            usize::MAX
        } else {
            first + room
        };
        let top = |slot: usize| ((slot - first) as u16 * pitch).min(area.height.saturating_sub(1));
        for (frame, &slot) in self.snapshot.frames.iter().zip(&slots) {
            if (first..end).contains(&slot) {
                let rows = if frame.is_waiting() {
                    top(slot + 1) - top(slot)
                } else {
                    pitch
                };
                let size = Size::new(area.width, rows.min(TALLEST_FRAME));
                self.render_frame(frame, within(area, 0, top(slot), size), buf);
            }
        }
    }
}

impl StackPane<'_> {
    /// Each frame's place in the pane, and the first place that is shown.
    fn slots(&self, room: usize, height: u16) -> (Vec<usize>, usize) {
        if let (Some(first), Some(rows)) = (self.alignment.first_row, self.own_rows()) {
            return (rows, first);
        }
        let running = self.snapshot.frames.len() - 1;
        let mut total = self.snapshot.scene.n.max(running);
        // With no row to spare below, the frame of a full board must scroll into sight.
        let has_no_spare = self.alignment.pitch == 1 && self.alignment.beside_board >= height;
        if has_no_spare && room <= total {
            total += 1;
        }
        ((0..=running).collect(), window(total, room, running).start)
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

    fn colour(&self, frame: &Frame) -> Color {
        let theme = &self.skin.theme;
        match frame.state {
            FrameState::Waiting { .. } => theme.call,
            FrameState::New | FrameState::Running => theme.accent,
            FrameState::Resumed => theme.backtrack,
            FrameState::Destroyed => theme.danger,
        }
    }

    fn render_frame(&self, frame: &Frame, area: Rect, buf: &mut Buffer) {
        let text = past(area, 1, 0);
        let lines = if area.height == 1 {
            vec![self.in_one_line(frame, text.width)]
        } else {
            let heads = [Wording::Full, Wording::Short].map(|form| self.head(frame, form));
            let states = [Wording::Full, Wording::Short].map(|form| self.state(frame, form));
            vec![
                first_fitting(text.width, heads),
                first_fitting(text.width, states),
            ]
        };
        fitted(lines).render(text, buf);
        let style = self.skin.theme.ink(self.colour(frame));
        let sign = if frame.is_waiting() { '▎' } else { '▶' };
        put(buf, area, (0, 0), sign, style);
        put(buf, area, (0, 1), '▎', style);
    }

    fn in_one_line(&self, frame: &Frame, room: u16) -> Line<'static> {
        let with_state = |head: Wording, gap: &'static str, state: Wording| {
            self.head(frame, head) + Span::raw(gap) + self.state(frame, state)
        };
        let candidates = [
            with_state(Wording::Full, "  ", Wording::Full),
            with_state(Wording::Short, "  ", Wording::Short),
            with_state(Wording::Short, " ", Wording::Tiny),
            self.head(frame, Wording::Short),
            self.head(frame, Wording::Tiny),
            self.call(frame).into(),
        ];
        first_fitting(room, candidates)
    }

    fn call(&self, frame: &Frame) -> Span<'static> {
        let mut style = self.skin.theme.bold(self.colour(frame));
        if frame.state == FrameState::Destroyed {
            style = style.add_modifier(Modifier::CROSSED_OUT);
        }
        Span::styled(frame.call.clone(), style)
    }

    /// The call and its variables.
    fn head(&self, frame: &Frame, wording: Wording) -> Line<'static> {
        let mut head = Line::from(self.call(frame));
        for local in &frame.locals {
            let text = match (local, wording) {
                (Local::Variable(name, value), Wording::Full) => format!("  {name} = {value}"),
                (Local::Variable(name, value), Wording::Short) => format!(" {name}={value}"),
                (Local::Variable(_, value) | Local::Phrase(_, value), Wording::Tiny) => {
                    format!(" {value}")
                }
                (Local::Phrase(word, value), _) => format!(" {word} {value}"),
            };
            head += Span::styled(text, self.skin.theme.plain());
        }
        head
    }

    fn state(&self, frame: &Frame, wording: Wording) -> Span<'static> {
        let theme = &self.skin.theme;
        let (statement, style) = match frame.state {
            FrameState::Waiting { resumes_at } => (resumes_at, theme.dim()),
            _ => (frame.at, theme.ink(self.colour(frame))),
        };
        match self.listing.number(statement) {
            Some(line) if !self.conceals => {
                self.skin.span(&word(frame.state, wording, line), style)
            }
            _ => Span::default(),
        }
    }
}

fn word(state: FrameState, wording: Wording, line: usize) -> Message {
    use FrameState::{Destroyed, New, Resumed, Running, Waiting};
    use Wording::{Full, Short, Tiny};
    match (state, wording) {
        (Waiting { .. }, Full) => msg!(frame.waiting, line),
        (Waiting { .. }, Short) => msg!(frame.waiting_short, line),
        (Waiting { .. }, Tiny) => msg!(frame.waiting_tiny, line),
        (New, Full) => msg!(frame.new, line),
        (New, Short) => msg!(frame.new_short, line),
        (New, Tiny) => msg!(frame.new_tiny),
        (Running, Full) => msg!(frame.running, line),
        (Running, Short) => msg!(frame.running_short, line),
        (Running, Tiny) => msg!(frame.running_tiny, line),
        (Resumed, Full) => msg!(frame.resumed, line),
        (Resumed, Short) => msg!(frame.resumed_short, line),
        (Resumed, Tiny) => msg!(frame.resumed_tiny, line),
        (Destroyed, Full) => msg!(frame.destroyed),
        (Destroyed, Short) => msg!(frame.destroyed_short),
        (Destroyed, Tiny) => msg!(frame.destroyed_tiny),
    }
}
