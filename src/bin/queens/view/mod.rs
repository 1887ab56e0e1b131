//! State in, buffer out. A screen depends on nothing but the state, so a step looks the same however it was reached.

mod ascii;
mod board;
mod canvas;
mod chrome;
mod layout;
mod modes;
mod overlay;
mod panes;
mod sprites;
mod stage;
mod theme;

use canvas::Canvas;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
pub use theme::Depth;

use crate::app::{Active, App, Shown};

/// Draws the screen, and once more if the application had something to add on learning what fits.
pub fn present(app: &mut App, area: Rect, depth: Depth) -> Buffer {
    let (buffer, shown) = draw(app, area, depth);
    if !app.drawn(shown) {
        return buffer;
    }
    let (buffer, shown) = draw(app, area, depth);
    app.drawn(shown);
    buffer
}

fn draw(app: &App, area: Rect, depth: Depth) -> (Buffer, Shown) {
    let mut canvas = Canvas::new(area, app, depth);
    let body = chrome::draw(&mut canvas, app, area);
    match app.modes.active() {
        Active::Watch(mode) => modes::watch::draw(&mut canvas, mode, body),
        Active::Predict(mode) => modes::predict::draw(&mut canvas, mode, body),
        Active::Try(mode) => modes::try_it::draw(&mut canvas, mode, body),
        Active::Gallery(mode) => modes::gallery::draw(&mut canvas, mode, body),
        Active::Compare(mode) => modes::compare::draw(&mut canvas, mode, body),
        Active::Learn(mode) => modes::learn::draw(&mut canvas, mode, body),
    }
    overlay::draw(&mut canvas, app, area);
    canvas.finish()
}
