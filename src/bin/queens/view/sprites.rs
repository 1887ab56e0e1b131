//! Figures for squares that are two rows high or more, drawn with quarter blocks.

/// A square's picture: two pixels to a column and two to a row.
pub struct Pixels {
    columns: u16,
    rows: u16,
    /// For each cell, its four quarters: top left, top right, bottom left, bottom right.
    cells: Vec<u8>,
}

/// The left half of the queen, for squares 2 to 6 rows high.
const QUEENS: [&str; 5] = [
    "X..X .X.X .XXX ....",
    ".....X .X...X ..XX.X ...XXX ..XXXX ......",
    "........ ....X..X .X..X..X ..X.XX.X ...XXXXX ....XXXX ...XXXXX ........",
    ".......... .....X...X .XX..X...X ..X..XX.XX ..XX.XX.XX ...XXXXXXX ....XXXXXX .....XXXXX ...XXXXXXX ..........",
    "............ ......XX...X ..XX..XX...X ..XX...X...X ...X...XX.XX ...XX..XX.XX ....XXXXXXXX .....XXXXXXX \
     ......XXXXXX .....XXXXXXX ....XXXXXXXX ............",
];

/// An arrow that turns back, for squares 3 and 4 rows high.
const ARROWS: [&str; 2] = [
    "............ ...XX...XX.. ..XX....XX.. .XXXXXXXXX.. ..XX........ ...XX.......",
    "................ ............XX.. .....XX.....XX.. ...XX.......XX.. .XXXXXXXXXXXXX.. ...XX........... \
     .....XX......... ................",
];

/// Thin figures, for what should not draw the eye from the queens.
pub const CROSS: &[&str] = &["╲╱", "╱╲"];
pub const TURN_BACK: &[&str] = &["  ─╮", "←──╯"];

impl Pixels {
    pub fn new(rows: u16) -> Self {
        Self {
            columns: 2 * rows,
            rows,
            cells: vec![0; usize::from(2 * rows * rows)],
        }
    }

    pub fn queen(rows: u16) -> Self {
        Self::largest_of(&QUEENS, rows, true)
    }

    pub fn arrow(rows: u16) -> Self {
        Self::largest_of(&ARROWS, rows, false)
    }

    pub fn cross(rows: u16) -> Self {
        let mut cross = Self::new(rows);
        let margin = (rows / 2).saturating_sub(1);
        for index in margin..2 * rows - margin {
            for thickness in 0..=u16::from(rows > 5) {
                let y = (index + thickness).min(2 * rows - margin - 1);
                cross.dot(index, y);
                cross.dot(2 * rows - 1 - index, y);
            }
        }
        cross
    }

    /// Centres the drawing, doubled if need be, that fills most of the square.
    fn largest_of(drawings: &[&str], rows: u16, mirrored: bool) -> Self {
        let rows_of = |drawing: &str| drawing.split_whitespace().count() as u16 / 2;
        let sizes = [2, 1].into_iter().flat_map(|scale| {
            drawings
                .iter()
                .map(move |drawing| (rows_of(drawing) * scale, scale, drawing))
        });
        let mut pixels = Self::new(rows);
        let Some((size, scale, drawing)) = sizes
            .filter(|&(size, ..)| size <= rows)
            .max_by_key(|&(size, ..)| size)
        else {
            return pixels;
        };
        for (y, line) in (0..).zip(drawing.split_whitespace()) {
            for (x, _) in (0..).zip(line.bytes()).filter(|&(_, pixel)| pixel == b'X') {
                for (right, down) in (0..scale * scale).map(|index| (index % scale, index / scale))
                {
                    let (x, y) = (
                        2 * (rows - size) + x * scale + right,
                        rows - size + y * scale + down,
                    );
                    pixels.set(x, y);
                    if mirrored {
                        pixels.set(4 * rows - 1 - x, y);
                    }
                }
            }
        }
        pixels
    }

    fn set(&mut self, x: u16, y: u16) {
        if x < 2 * self.columns && y < 2 * self.rows {
            self.cells[usize::from(y / 2 * self.columns + x / 2)] |= 1 << (x % 2 + 2 * (y % 2));
        }
    }

    /// A dot that is as wide as it is high: a column by half a row.
    fn dot(&mut self, x: u16, y: u16) {
        self.set(2 * x, y);
        self.set(2 * x + 1, y);
    }

    /// A line from the centre to the edge or corner that lies `down` and `right` of it.
    pub fn spoke(&mut self, (down, right): (isize, isize), is_broken: bool) {
        let middle = self.rows;
        let along = |sign: isize, distance: u16| {
            if sign < 0 {
                middle - 1 - distance
            } else {
                middle + distance
            }
        };
        for distance in (0..middle).filter(|&distance| {
            !is_broken || along(down + right * (1 - down.abs()), distance) % 2 == 0
        }) {
            match (down, right) {
                (_, 0) => [2 * middle - 1, 2 * middle]
                    .into_iter()
                    .for_each(|x| self.set(x, along(down, distance))),
                (0, _) => self.dot(along(right, distance), middle - 1),
                _ => self.dot(along(right, distance), along(down, distance)),
            }
        }
    }

    /// Each cell that is not empty, with its block character.
    pub fn blocks(&self) -> impl Iterator<Item = (u16, u16, char)> {
        const BLOCKS: [char; 16] = [
            ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
        ];
        let filled = (0..)
            .zip(&self.cells)
            .filter(|&(_, &quarters)| quarters != 0);
        filled.map(|(index, &quarters): (u16, _)| {
            (
                index % self.columns,
                index / self.columns,
                BLOCKS[usize::from(quarters)],
            )
        })
    }
}

/// The queen in ASCII, line by line.
pub fn ascii_queen(rows: u16) -> &'static [&'static str] {
    match rows {
        2 => &[r"\||/", "[QQ]"],
        3 | 4 => &["o oo o", r" \||/ ", " [QQ] "],
        _ => &["o  oo  o", r" \ || / ", r"  \||/  ", " [QQQQ] "],
    }
}
