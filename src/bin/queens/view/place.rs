//! Places that a layout does not give: a rectangle at an offset, and the visible part of a list.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::style::Style;

/// What is left of `area` from this column and row of it on.
pub fn past(area: Rect, columns: u16, rows: u16) -> Rect {
    let offset = Offset::new(columns.into(), rows.into());
    area.offset(offset).intersection(area)
}

/// The part of `area` that starts at this column and row of it, and is at most this large.
pub fn within(area: Rect, column: u16, row: u16, size: Size) -> Rect {
    past(area, column, row).resize(size).intersection(area)
}

pub fn row(area: Rect, index: u16) -> Rect {
    within(area, 0, index, Size::new(area.width, 1))
}

/// An odd column or row to spare goes after it.
pub fn centred(area: Rect, size: Size) -> Rect {
    let column = area.width.saturating_sub(size.width) / 2;
    let row = area.height.saturating_sub(size.height) / 2;
    within(area, column, row, size)
}

/// Writes one cell of `area`, if it has that cell.
pub fn put(buf: &mut Buffer, area: Rect, (x, y): (u16, u16), symbol: char, style: Style) {
    if x < area.width
        && y < area.height
        && let Some(cell) = buf.cell_mut((area.x + x, area.y + y))
    {
        cell.set_char(symbol).set_style(style);
    }
}

/// The items that `room` shows of `total`, with `focus` among them. It moves by half pages, so it
/// seldom moves.
pub fn window(total: usize, room: usize, focus: usize) -> Range<usize> {
    let stride = (room / 2).max(1);
    let wanted = focus.saturating_sub(room / 4) / stride * stride;
    let first = wanted.min(total.saturating_sub(room));
    first..total.min(first + room)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_window_is_full_and_holds_its_focus() {
        for total in 1..34 {
            for room in 1..40 {
                for focus in 0..total {
                    let window = super::window(total, room, focus);
                    assert!(window.contains(&focus), "{total} {room} {focus}");
                    assert_eq!(window.len(), room.min(total));
                }
            }
        }
    }
}
