//! Breaking a line of code that is too long, where a programmer would.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

/// A row gets this much room however deep it is nested, and is cut if it must be.
const NARROWEST_ROW: usize = 8;
/// How much further in the rest of a broken line stands.
pub const HANG: u16 = 4;

/// Places to break, the better kinds first. The bar stands for the space that is dropped.
const BREAKS: [&[&str]; 4] = [
    &[";|"],
    &["|or ", "||| ", "|&& ", "|and ", ",|"],
    &["=|", "←|", "|== "],
    &["|"],
];

/// The bytes of each row, where the first has this much room.
pub fn rows(code: &str, room: u16) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    let mut start = 0;
    let mut room = room;
    while let Some(length) = break_in(&code[start..], usize::from(room).max(NARROWEST_ROW)) {
        if rows.is_empty() {
            room = room.saturating_sub(HANG);
        }
        rows.push(start..start + length);
        start += length + 1;
    }
    rows.push(start..code.len());
    rows
}

/// The space at which to break code that is too long for the room.
fn break_in(code: &str, room: usize) -> Option<usize> {
    if code.width() <= room {
        return None;
    }
    let spaces = code.match_indices(' ').map(|(index, _)| index);
    // A brace or a short word alone on its row would read as a line of its own.
    let is_usable = |&space: &usize| code[..space].width() <= room && code.len() - space > 3;
    let spaces: Vec<usize> = spaces
        .filter(is_usable)
        .filter(|&space| space > 3)
        .collect();
    let is_of_kind = |space: usize, pattern: &str| {
        let (before, after) = pattern.split_once('|').unwrap_or_default();
        let ends_comparison = code[..space].ends_with("==");
        code[..space].ends_with(before) && code[space + 1..].starts_with(after) && !ends_comparison
    };
    BREAKS.iter().find_map(|patterns| {
        let fits = |space: &usize| patterns.iter().any(|pattern| is_of_kind(*space, pattern));
        spaces.iter().copied().rfind(fits)
    })
}

#[cfg(test)]
mod tests {
    fn broken(code: &str, room: u16) -> Vec<&str> {
        let rows = super::rows(code, room).into_iter();
        rows.map(|bytes| &code[bytes]).collect()
    }

    #[test]
    fn code_breaks_between_its_parts() {
        assert_eq!(
            broken("for (int col = 0; col < n; col++) {", 29),
            ["for (int col = 0; col < n;", "col++) {"]
        );
        assert_eq!(
            broken("if (cols[col] || dia[d] || anti[a])", 27),
            ["if (cols[col] || dia[d]", "|| anti[a])"]
        );
        assert_eq!(
            broken("if (Math.abs(col - q) == row - i)", 27),
            ["if (Math.abs(col - q)", "== row - i)"]
        );
        assert_eq!(broken("queens[row] ← col", 17), ["queens[row] ← col"]);
    }
}
