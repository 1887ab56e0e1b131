//! Sharing a screen's rows between a board and the words under it.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

/// The body and the words. These get the fewest rows of their range, and more of them as far as
/// the board has rows to `spare` in a body.
pub fn split(area: Rect, rows: RangeInclusive<u16>, spare: impl Fn(Rect) -> u16) -> [Rect; 2] {
    let with = |rows: u16, gap: u16| {
        let layout = Layout::vertical([Fill(1), Length(gap), Length(rows)]);
        let [body, _, words] = layout.areas(area);
        [body, words]
    };
    // The body keeps about half at least.
    let fewest = area.height.div_ceil(2).min(*rows.start());
    let [body, _] = with(fewest, 0);
    // The first row to spare stays with the body, for its legend.
    let spare = spare(body).saturating_sub(1);
    let more = spare.min(rows.end() - fewest);
    with(fewest + more, u16::from(spare > more))
}
