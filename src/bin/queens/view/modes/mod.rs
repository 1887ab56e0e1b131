//! Each mode's screen, between the header and the key hints.

pub mod compare;
pub mod gallery;
pub mod learn;
pub mod predict;
pub mod try_it;
pub mod watch;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::chrome::ROOMY_HEIGHT;
use super::layout::{from_column, row, take_bottom};
use crate::app::Action;

/// Takes rows from the bottom for text, and on a roomy screen an empty one above them. The rest keeps half at least.
fn take_footer(canvas: &Canvas, area: &mut Rect, rows: u16) -> Rect {
    let footer = take_bottom(area, rows.min(area.height.div_ceil(2)));
    take_bottom(area, u16::from(canvas.screen().height >= ROOMY_HEIGHT));
    footer
}

/// The answers to a question, one under the other, with the cursor on one.
fn draw_choices(canvas: &mut Canvas, area: Rect, choices: &[String], cursor: usize) {
    let theme = canvas.theme;
    for (y, index) in (0..).zip(super::layout::window(
        choices.len(),
        area.height.into(),
        cursor,
    )) {
        let (sign, style) = if index == cursor {
            ('▸', theme.chip(theme.accent))
        } else {
            ('○', theme.ink(theme.text))
        };
        canvas.text(
            from_column(row(area, y), 1),
            &format!(" {sign} {} ", choices[index]),
            style,
        );
        canvas.on_click(row(area, y), Action::Pick(index));
    }
}
