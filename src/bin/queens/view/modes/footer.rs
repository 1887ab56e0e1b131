//! Room for the text under a board.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::view::skin::Skin;

/// The body, and these rows for text below it. On a tall screen an empty row is between them.
pub fn split(skin: &Skin, area: Rect, rows: u16) -> [Rect; 2] {
    // The body keeps about half at least.
    let rows = rows.min(area.height.div_ceil(2));
    let [above, footer] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
    let gap = u16::from(skin.is_tall());
    let [body, _] = Layout::vertical([Fill(1), Length(gap)]).areas(above);
    [body, footer]
}
