//! The mouse and fingers as the app's input.

use ratatui::layout::Position;

use super::protocol::{Gesture, Point};
use crate::app::bindings::Context;
use crate::app::{App, Input, Sensitive};

/// How far off a finger may be, in cells' widths. A cell is two of those high.
const REACH: i16 = 2;

pub fn input(gesture: Gesture, at: Point, app: &App) -> Option<Input> {
    match gesture {
        Gesture::Hover => None,
        Gesture::Click => Some(Input::Click(at.cell())),
        Gesture::Tap => Some(Input::Click(aimed_at(at, app))),
        // Elsewhere it is for the browser's own menu.
        Gesture::RightClick if sensitive(at.cell(), app) != Some(Sensitive::Square) => None,
        Gesture::RightClick => Some(Input::RightClick(at.cell())),
        Gesture::Drag => Some(Input::Drag(at.cell())),
        Gesture::WheelUp => Some(Input::WheelUp),
        Gesture::WheelDown => Some(Input::WheelDown),
    }
}

/// What a click would work on.
pub fn sensitive(cell: Position, app: &App) -> Option<Sensitive> {
    let contexts = app.modes.contexts();
    let takes_squares = contexts.contains(&Context::Try) || contexts.contains(&Context::Asking);
    let found = app.hotspots.sensitive_at(cell);
    found.filter(|&found| found != Sensitive::Square || takes_squares)
}

/// The nearest cell within reach that a click would work on, or else the touched one.
fn aimed_at(touch: Point, app: &App) -> Position {
    let mut near = Vec::new();
    for down in -REACH / 2..=REACH / 2 {
        for right in -REACH..=REACH {
            let x = touch.cell().x.saturating_add_signed(right);
            let y = touch.cell().y.saturating_add_signed(down);
            near.push(Position::new(x, y));
        }
    }
    let distance = |cell: &Position| {
        let across = f32::from(cell.x) + 0.5 - touch.x;
        let down = f32::from(cell.y) + 0.5 - touch.y;
        across.hypot(2.0 * down)
    };
    near.retain(|&cell| sensitive(cell, app).is_some());
    near.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
    near.first().copied().unwrap_or(touch.cell())
}
