//! Board files: rows of `.`, `Q` and `*`, as people save them.

use queens::{MAX_N, Puzzle, Square};

use crate::geometry::Base;
use crate::geometry::all_squares;
use crate::run;
use crate::text::{Message, msg, narrowed};

pub const MOST_BYTES: u64 = 1 << 20;

const SQUARES: &str = ".Qq*";
const QUEENS: &str = "Qq";
const BLOCKS: &str = "*";
/// With white space, these only stand between squares.
const SEPARATORS: &str = ",;|\"'[]\u{feff}\u{200b}\u{1a}";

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
        let text = narrowed(&text.replace('…', "..."));
        let text = without_comment(&text);
        let separates = |c: &char| c.is_whitespace() || SEPARATORS.contains(*c);
        let signs: Vec<char> = text.chars().filter(|c| !separates(c)).collect();
        let delimiters = text.matches([',', ';', '\t']).count();
        Self {
            number,
            has_gaps: !signs.contains(&'.') && delimiters > signs.len(),
            signs,
        }
    }

    fn width(&self) -> usize {
        self.signs.len()
    }

    /// The first sign that is no square.
    fn stranger(&self) -> Option<char> {
        let mut signs = self.signs.iter().copied();
        signs.find(|&sign| !SQUARES.contains(sign))
    }

    /// Whether it was meant as a row of this width, even if a sign in it is wrong.
    fn resembles_row(&self, width: usize) -> bool {
        let known = self.signs.iter().filter(|&&sign| SQUARES.contains(sign));
        self.signs.contains(&'.') && self.width() >= width && 2 * known.count() > self.width()
    }

    /// The digits of a line such as `8`, `8 8`, `8x8` or `N = 8`.
    fn stated_size(&self) -> Option<String> {
        let text = String::from_iter(&self.signs).to_lowercase();
        let value = text.trim_start_matches(['n', '=', ':']);
        let digits = value.replace(['x', '×'], "");
        let is_number = digits.bytes().all(|byte| byte.is_ascii_digit());
        (is_number && (1..=4).contains(&digits.len())).then_some(digits)
    }

    fn blame<T>(&self, cause: Message) -> Result<T, Message> {
        Err(msg!(error.at_line, line = self.number, cause))
    }
}

/// A # without words after it may be meant as a square, and must not be dropped.
fn without_comment(text: &str) -> &str {
    let is_letter = |c: char| c.is_alphabetic() && !QUEENS.contains(c);
    let starts = ["#", "//"].into_iter().filter_map(|sign| text.find(sign));
    match starts.min() {
        Some(start) if text[start..].contains(is_letter) => &text[..start],
        _ => text,
    }
}

/// Lines that are no rows, such as a title, are passed over. An error names the line or the
/// squares.
pub fn parse(text: &str, base: Base) -> Result<Puzzle, Message> {
    let mut rows = Vec::new();
    let mut others = Vec::new();
    for (number, text) in (1..).zip(text.lines()) {
        let line = Line::new(number, text);
        if line.stranger().is_some() {
            others.push(line);
        } else if line.width() > 0 {
            rows.push(line);
        }
    }
    let n = usual_width(&rows);
    for line in &others {
        if let Some(sign) = line.stranger().filter(|_| line.resembles_row(n)) {
            return line.blame(msg!(board.sign, sign = sign.to_string()));
        }
    }
    check_shape(&rows, n)?;
    others.retain(|line| line.number < rows[0].number);
    check_stated_size(&others, n)?;
    let holding = |signs: &str| -> Vec<Square> {
        let holds = |square: &Square| signs.contains(rows[square.row].signs[square.col]);
        all_squares(n).filter(holds).collect()
    };
    run::puzzle(n, &holding(QUEENS), &holding(BLOCKS), base)
}

/// The width that most rows have. Of two such, the one that makes the board square.
fn usual_width(rows: &[Line]) -> usize {
    let merit = |&width: &usize| {
        let alike = rows.iter().filter(|row| row.width() == width);
        (alike.count(), width == rows.len())
    };
    let widths = rows.iter().take(2 * MAX_N).map(Line::width);
    widths.max_by_key(merit).unwrap_or(0)
}

fn check_shape(rows: &[Line], n: usize) -> Result<(), Message> {
    let Some(last) = rows.last() else {
        return Err(msg!(board.empty));
    };
    let has_lost_squares = |row: &&Line| row.has_gaps && (n == 1 || row.width() != n);
    if let Some(row) = rows.iter().find(has_lost_squares) {
        return row.blame(msg!(board.gaps));
    }
    if let Some(row) = rows.iter().find(|row| row.width() > MAX_N) {
        return row.blame(msg!(board.too_wide, width = row.width(), most = MAX_N));
    }
    if let Some(row) = rows.iter().find(|row| row.width() != n) {
        return row.blame(msg!(board.ragged, width = row.width(), n));
    }
    if rows.len() != n {
        let culprit = rows.get(n).unwrap_or(last);
        return culprit.blame(msg!(board.not_square, rows = rows.len(), n));
    }
    Ok(())
}

/// Of the lines above the board that state a size, one must state the board's.
fn check_stated_size(above: &[Line], n: usize) -> Result<(), Message> {
    let right = [n.to_string(), format!("{n}{n}")];
    let mut verdict = Ok(());
    for line in above {
        match line.stated_size() {
            Some(size) if right.contains(&size) => return Ok(()),
            Some(size) => verdict = line.blame(msg!(board.size_line, size, n)),
            None => {}
        }
    }
    verdict
}

pub fn written(puzzle: &Puzzle) -> String {
    let n = puzzle.n();
    let mut text = String::new();
    for square in all_squares(n) {
        text.push(match square {
            _ if puzzle.queens().contains(&square) => 'Q',
            _ if puzzle.blocks().contains(&square) => '*',
            _ => '.',
        });
        text.push(if square.col + 1 == n { '\n' } else { ' ' });
    }
    text
}
