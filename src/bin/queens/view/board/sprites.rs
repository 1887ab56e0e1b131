//! Figures for squares that are two rows high or more, and the lines that cross a square.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::scale::Scale;
use crate::text::board::arrow;
use crate::view::place::put;

/// The left half of the queen, for squares 3 to 6 rows high. Each word is a row of pixels.
const QUEENS: [&str; 4] = [
    ".....X .X...X ..XX.X ...XXX ..XXXX ......",
    "........ ....X..X .X..X..X ..X.XX.X ...XXXXX ....XXXX ...XXXXX ........",
    ".......... .....X...X .XX..X...X ..X..XX.XX ..XX.XX.XX
     ...XXXXXXX ....XXXXXX .....XXXXX ...XXXXXXX ..........",
    "............ ......XX...X ..XX..XX...X ..XX...X...X ...X...XX.XX ...XX..XX.XX
     ....XXXXXXXX .....XXXXXXX ......XXXXXX .....XXXXXXX ....XXXXXXXX ............",
];

/// The character for each set of quarters.
const BLOCKS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

/// In so few blocks a crown would have a rook's battlements, so its points are triangles.
pub const SMALL_QUEEN: &[&str] = &["◣▲▲◢", "▗██▖"];

pub fn cross(rows: u16) -> &'static [&'static str] {
    match rows {
        ..3 => &["╲╱", "╱╲"],
        3 => &["▗▖▗▖", " ▐▌ ", "▝▘▝▘"],
        _ => &["╲  ╱", " ╲╱ ", " ╱╲ ", "╱  ╲"],
    }
}

/// It is centred in a square of this many rows.
pub fn ring(rows: u16) -> &'static [&'static str] {
    if rows.is_multiple_of(2) {
        &["▞▀▀▚", "▚▄▄▞"]
    } else {
        &["▗▞▀▀▚▖", "▐    ▌", "▝▚▄▄▞▘"]
    }
}

pub fn ascii_queen(rows: u16) -> &'static [&'static str] {
    match rows {
        2 => &[r"\||/", "[QQ]"],
        3 | 4 => &["o oo o", r" \||/ ", " [QQ] "],
        _ => &["o  oo  o", r" \ || / ", r"  \||/  ", " [QQQQ] "],
    }
}

/// A line of attack within one square: from its centre to an edge or a corner.
#[derive(Clone, Copy)]
pub struct Spoke {
    /// Each is −1, 0 or 1.
    pub down: isize,
    pub right: isize,
    pub is_broken: bool,
    /// Whether the attack leaves the square this way, or else comes in.
    pub is_outgoing: bool,
    /// Whether it joins two neighbours, so that no square between them shows it.
    pub is_short: bool,
}

impl Spoke {
    pub fn reversed(self) -> Self {
        Self {
            down: -self.down,
            right: -self.right,
            is_outgoing: !self.is_outgoing,
            ..self
        }
    }

    /// The cell at which it meets the square's edge.
    pub fn end(self, scale: Scale) -> (u16, u16) {
        let along = |sign: isize, length: u16| match sign {
            ..0 => 0,
            0 => (length - 1) / 2,
            1.. => length - 1,
        };
        // A flat square's middle is taken by its sign.
        let right = if self.right == 0 && !scale.is_tall() {
            1
        } else {
            self.right
        };
        (along(right, scale.width), along(self.down, scale.height))
    }

    /// It points the way of the attack.
    pub fn arrow(self) -> char {
        let along = if self.is_outgoing {
            self
        } else {
            self.reversed()
        };
        arrow(along.down, along.right)
    }

    /// The character that draws it, for where blocks are too coarse or not allowed.
    pub fn stroke(self) -> char {
        if self.is_broken {
            return ':';
        }
        match (self.down, self.right) {
            (0, _) => '─',
            (_, 0) => '│',
            (down, right) if down == right => '╲',
            _ => '╱',
        }
    }

    /// The cells that get that character.
    pub fn cells(self, scale: Scale) -> Vec<(u16, u16)> {
        let Scale { width, height } = scale;
        let half = |sign: isize, length: u16| match sign {
            ..0 => 0..length.div_ceil(2),
            _ => length / 2..length,
        };
        if self.down == 0 {
            let y = (height - 1) / 2;
            return half(self.right, width).map(|x| (x, y)).collect();
        }
        let x_at = |y: u16| match self.down * self.right {
            1 if scale.is_tall() => 2 * y + 1,
            -1 if scale.is_tall() => width - 2 - 2 * y,
            _ => (width - 1) / 2,
        };
        half(self.down, height).map(|y| (x_at(y), y)).collect()
    }
}

/// A square's picture in quarter blocks: two pixels to a column and two to a row.
pub struct Pixels {
    columns: u16,
    rows: u16,
    /// For each cell, a bit for each quarter: top left, top right, bottom left, bottom right.
    cells: Vec<u8>,
}

impl Pixels {
    pub fn new(rows: u16) -> Self {
        let columns = 2 * rows;
        Self {
            columns,
            rows,
            cells: vec![0; usize::from(columns * rows)],
        }
    }

    pub fn queen(rows: u16) -> Self {
        let mut queen = Self::new(rows);
        for (x, y) in largest_of(&QUEENS, rows) {
            queen.set(x, y);
            queen.set(2 * queen.columns - 1 - x, y);
        }
        queen
    }

    fn set(&mut self, x: u16, y: u16) {
        if x < 2 * self.columns && y < 2 * self.rows {
            let cell = y / 2 * self.columns + x / 2;
            let quarter = x % 2 + 2 * (y % 2);
            self.cells[usize::from(cell)] |= 1 << quarter;
        }
    }

    /// A dot that is as wide as it is high: a column by half a row.
    fn dot(&mut self, x: u16, y: u16) {
        self.set(2 * x, y);
        self.set(2 * x + 1, y);
    }

    pub fn add_spoke(&mut self, spoke: Spoke) {
        let middle = self.rows;
        for distance in 0..middle {
            let along = |sign: isize| match sign {
                ..0 => middle - 1 - distance,
                _ => middle + distance,
            };
            let (x, y) = (along(spoke.right), along(spoke.down));
            let position = if spoke.down == 0 { x } else { y };
            if spoke.is_broken && position % 2 == 1 {
                continue;
            }
            match (spoke.down, spoke.right) {
                (_, 0) => {
                    self.set(self.columns - 1, y);
                    self.set(self.columns, y);
                }
                (0, _) => self.dot(x, middle - 1),
                _ => self.dot(x, y),
            }
        }
    }

    /// Empty cells are left as they are.
    pub fn render(&self, style: Style, area: Rect, buf: &mut Buffer) {
        for (index, &quarters) in (0..).zip(&self.cells) {
            if quarters != 0 {
                let cell = (index % self.columns, index / self.columns);
                put(buf, area, cell, BLOCKS[usize::from(quarters)], style);
            }
        }
    }
}

/// The pixels of the drawing, doubled if need be, that fills most of a square, centred in it.
fn largest_of(drawings: &[&str], rows: u16) -> Vec<(u16, u16)> {
    let mut best = ("", 1);
    let mut best_rows = 0;
    for zoom in [2, 1] {
        for &drawing in drawings {
            let own_rows = zoom * drawing.split_whitespace().count() as u16 / 2;
            if (best_rows..=rows).contains(&own_rows) {
                best = (drawing, zoom);
                best_rows = own_rows;
            }
        }
    }
    let (drawing, zoom) = best;
    let margin = rows - best_rows;
    let lines: Vec<&str> = drawing.split_whitespace().collect();
    let mut pixels = Vec::new();
    for y in 0..2 * best_rows {
        let line = lines[usize::from(y / zoom)].as_bytes();
        for x in 0..zoom * line.len() as u16 {
            if line[usize::from(x / zoom)] == b'X' {
                pixels.push((2 * margin + x, margin + y));
            }
        }
    }
    pixels
}
