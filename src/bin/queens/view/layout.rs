//! Cutting rectangles. Whatever does not fit comes out empty.

use std::ops::Range;

use ratatui::layout::Rect;

pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect {
        height: rows.min(area.height),
        ..*area
    };
    *area = Rect {
        y: taken.bottom(),
        height: area.height - taken.height,
        ..*area
    };
    taken
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let rest = take_top(area, area.height.saturating_sub(rows));
    std::mem::replace(area, rest)
}

pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect {
        width: columns.min(area.width),
        ..*area
    };
    *area = Rect {
        x: taken.right(),
        width: area.width - taken.width,
        ..*area
    };
    taken
}

pub fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let rest = take_left(area, area.width.saturating_sub(columns));
    std::mem::replace(area, rest)
}

pub fn from_column(mut area: Rect, column: u16) -> Rect {
    take_left(&mut area, column);
    area
}

pub fn from_row(mut area: Rect, row: u16) -> Rect {
    take_top(&mut area, row);
    area
}

pub fn row(area: Rect, index: u16) -> Rect {
    take_top(&mut from_row(area, index), 1)
}

/// The part of `area` that starts `x` and `y` cells in, and is at most this large.
pub fn part(area: Rect, x: u16, y: u16, width: u16, height: u16) -> Rect {
    take_top(
        &mut take_left(&mut from_column(from_row(area, y), x), width),
        height,
    )
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    part(
        area,
        area.width.saturating_sub(width) / 2,
        area.height.saturating_sub(height) / 2,
        width,
        height,
    )
}

/// The items that `room` shows of `total`, with `focus` among them. It moves by half pages, so it seldom moves.
pub fn window(total: usize, room: usize, focus: usize) -> Range<usize> {
    let stride = (room / 2).max(1);
    let first = (focus.saturating_sub(room / 4) / stride * stride).min(total.saturating_sub(room));
    first..total.min(first + room)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_window_is_full_and_holds_its_focus() {
        for (total, room) in (1..34).flat_map(|total| (1..40).map(move |room| (total, room))) {
            for focus in 0..total {
                let window = super::window(total, room, focus);
                assert!(
                    window.contains(&focus) && window.len() == room.min(total),
                    "{total} {room} {focus}"
                );
            }
        }
    }
}
