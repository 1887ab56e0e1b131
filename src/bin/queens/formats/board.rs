//! Board files: rows of `.`, `Q` and `*`, as people save them.

use queens::{MAX_N, Puzzle, Square};

use crate::text::{Message, half_width, msg, searches};

pub const MOST_BYTES: u64 = 1 << 20;

/// A line of the file without what only separates its squares.
struct Line {
    number: usize,
    signs: Vec<char>,
    /// Whether delimiters stand where squares are left empty, as a spreadsheet writes them.
    has_gaps: bool,
}

impl Line {
    fn new(number: usize, text: &str) -> Self {
        // Word processors turn three dots into one sign.
        let text: String = text.replace('…', "...").chars().map(half_width).collect();
        // A # without words after it may be meant as a square, and must not be dropped.
        let has_words = |comment: &str| {
            comment
                .chars()
                .any(|c| c.is_alphabetic() && !"Qq".contains(c))
        };
        let comment = ["#", "//"].iter().filter_map(|sign| text.find(sign)).min();
        let text = &text[..comment
            .filter(|&start| has_words(&text[start..]))
            .unwrap_or(text.len())];
        let separates =
            |c: &char| c.is_whitespace() || ",;|\"'[]\u{feff}\u{200b}\u{1a}".contains(*c);
        let signs: Vec<char> = text.chars().filter(|c| !separates(c)).collect();
        let has_gaps =
            !signs.contains(&'.') && text.matches([',', ';', '\t']).count() > signs.len();
        Self {
            number,
            signs,
            has_gaps,
        }
    }

    fn stranger(&self) -> Option<char> {
        self.signs
            .iter()
            .copied()
            .find(|sign| !".Qq*".contains(*sign))
    }

    /// Whether it was meant as a row of this width, even if a sign in it is wrong.
    fn resembles_row(&self, width: usize) -> bool {
        let known = self
            .signs
            .iter()
            .filter(|sign| ".Qq*".contains(**sign))
            .count();
        self.signs.contains(&'.') && self.signs.len() >= width && 2 * known > self.signs.len()
    }

    /// The size that a line such as `8`, `8 8`, `8x8` or `N = 8` states.
    fn stated_size(&self) -> Option<String> {
        let text: String = self.signs.iter().collect::<String>().to_lowercase();
        let digits = text
            .trim_start_matches(['n', '=', ':'])
            .replace(['x', '×'], "");
        (!digits.is_empty()
            && digits.len() <= 4
            && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then_some(digits)
    }

    fn blame(&self, cause: Message) -> Message {
        msg!("error.at_line", line = self.number, cause)
    }
}

/// Lines that are no rows, such as a title, are passed over. An error names the line or the squares.
pub fn parse(text: &str) -> Result<Puzzle, Message> {
    let lines = (1..)
        .zip(text.lines())
        .map(|(number, text)| Line::new(number, text))
        .filter(|line| !line.signs.is_empty());
    let (rows, others): (Vec<Line>, Vec<Line>) = lines.partition(|line| line.stranger().is_none());
    let with_width = |width: &usize| rows.iter().filter(|row| row.signs.len() == *width).count();
    let n = rows
        .iter()
        .take(2 * MAX_N)
        .map(|row| row.signs.len())
        .max_by_key(|width| (with_width(width), *width == rows.len()))
        .unwrap_or(0);
    if let Some((line, sign)) = others
        .iter()
        .filter(|line| line.resembles_row(n))
        .find_map(|line| Some((line, line.stranger()?)))
    {
        return Err(line.blame(msg!("board.sign", sign = sign.to_string())));
    }
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(msg!("board.empty"));
    };
    if let Some(row) = rows
        .iter()
        .find(|row| row.has_gaps && (n == 1 || row.signs.len() != n))
    {
        return Err(row.blame(msg!("board.gaps")));
    }
    if let Some(row) = rows.iter().find(|row| row.signs.len() > MAX_N) {
        return Err(row.blame(msg!(
            "board.too_wide",
            width = row.signs.len(),
            most = MAX_N
        )));
    }
    if let Some(row) = rows.iter().find(|row| row.signs.len() != n) {
        return Err(row.blame(msg!("board.ragged", width = row.signs.len(), n)));
    }
    if rows.len() != n {
        return Err(rows.get(n).unwrap_or(last).blame(msg!(
            "board.not_square",
            rows = rows.len(),
            n
        )));
    }
    let sizes: Vec<_> = others
        .iter()
        .filter(|line| line.number < first.number)
        .filter_map(|line| Some((line, line.stated_size()?)))
        .collect();
    let agrees = |size: &String| *size == n.to_string() || *size == format!("{n}{n}");
    if let Some((line, size)) = sizes
        .last()
        .filter(|_| !sizes.iter().any(|(_, size)| agrees(size)))
    {
        return Err(line.blame(msg!("board.size_line", size = size.as_str(), n)));
    }
    let holding = |signs: &str| -> Vec<Square> {
        crate::model::all_squares(n)
            .filter(|square| signs.contains(rows[square.row].signs[square.col]))
            .collect()
    };
    searches::puzzle(n, &holding("Qq"), &holding("*"))
}
