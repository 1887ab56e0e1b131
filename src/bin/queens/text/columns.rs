//! Text in columns, where a Chinese character takes two.

use unicode_width::UnicodeWidthStr;

/// `text` followed by spaces up to `width` columns.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Rows of cells as aligned lines: the first column to the left, the others to the right.
pub fn table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> Vec<String> {
    let mut widths = [0; COLUMNS];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    let align = |row: &[String; COLUMNS]| {
        let mut line = pad(&row[0], widths[0]);
        for (cell, width) in row.iter().zip(widths).skip(1) {
            line += &" ".repeat(2 + width - cell.width());
            line += cell;
        }
        line
    };
    rows.iter().map(align).collect()
}
