//! The whole screen: what it will need, and its drawing.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::StatefulWidget;
use unicode_width::UnicodeWidthStr;

use super::ascii;
use super::body::Body;
use super::chrome::{self, Footer, Header};
use super::overlay::OverlayBox;
use super::skin::Skin;
use super::theme::ColourDepth;
use crate::app::{App, Hotspots, Needs};
use crate::text::Lang;

const MOST_COLUMNS: u16 = 500;
const MOST_ROWS: u16 = 200;

/// A larger window is left partly empty, which bounds memory.
pub fn screen_of(columns: u16, rows: u16) -> Rect {
    Rect::new(0, 0, columns.min(MOST_COLUMNS), rows.min(MOST_ROWS))
}

/// Starts the work that a screen of this size wants, draws it, and tells the app what clicks mean.
pub fn frame(app: &mut App, area: Rect, depth: ColourDepth) -> Buffer {
    app.provide(needs(app, area));
    let (buffer, hotspots) = draw(app, area, depth);
    app.hotspots = hotspots;
    buffer
}

/// What a screen of this size will want to show, as far as that depends on its layout.
fn needs(app: &App, area: Rect) -> Needs {
    // Colours move nothing.
    let skin = &Skin::new(app, area, ColourDepth::True);
    Body::of(skin, &app.modes).needs(chrome::areas(skin, area).body)
}

fn draw(app: &App, area: Rect, depth: ColourDepth) -> (Buffer, Hotspots) {
    let skin = &Skin::new(app, area, depth);
    let areas = chrome::areas(skin, area);
    let body = areas.body;
    let mut buffer = Buffer::empty(area);
    let mut hotspots = Hotspots::default();
    let (buf, spots) = (&mut buffer, &mut hotspots);
    let modes = &app.modes;
    Header { skin, modes }.render(areas.header, buf, spots);
    Footer { skin, app }.render(areas.footer, buf, spots);
    Body::of(skin, modes).render(body, buf, spots);
    if let Some(overlay) = &app.overlay {
        let overlay = OverlayBox {
            skin,
            modes,
            overlay,
        };
        overlay.render(area, buf, spots);
    }
    finish(buf, skin);
    (buffer, hotspots)
}

/// Gives every cell both its colours, and a stand-in for a sign that would not fit it.
fn finish(buffer: &mut Buffer, skin: &Skin) {
    for cell in &mut buffer.content {
        if cell.fg == Color::Reset {
            cell.fg = skin.theme.text;
        }
        if cell.bg == Color::Reset {
            cell.bg = skin.theme.background;
        }
        // With 16 colours, bold often means bright, which would turn these two pale.
        if matches!(cell.fg, Color::Black | Color::Blue) {
            cell.modifier.remove(Modifier::BOLD);
        }
        let is_wide_emoji = skin.has_wide_emoji && ascii::EMOJI.contains(cell.symbol());
        if (skin.is_ascii || is_wide_emoji) && !cell.symbol().is_ascii() {
            let is_chinese = skin.lang == Lang::Zh && cell.symbol().width() > 1;
            if !is_chinese {
                cell.set_char(ascii::replacement(cell.symbol()));
            }
        }
    }
}
