//! The board: squares, queens, lines of attack and coordinates, at any size.

use std::ops::Range;

use queens::Square;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};

use super::canvas::{Canvas, span};
use super::layout::{centred, part, row, window};
use super::sprites::{CROSS, Pixels, TURN_BACK, ascii_queen};
use crate::app::Action;
use crate::model::scene::{Mark, Scene};
use crate::text::Labels;

/// The tallest square, in rows.
pub const TALLEST: u16 = 12;

/// A square that is this many rows high, and looks as wide.
pub fn cell(rows: u16) -> Size {
    Size::new(2 * rows, rows)
}

/// The width of the row numbers.
fn margin(n: usize) -> u16 {
    if n > 10 { 3 } else { 2 }
}

/// The room that the whole board takes with its coordinates.
pub fn extent(n: usize, cell: Size) -> Size {
    Size::new(
        margin(n) + n as u16 * cell.width,
        1 + n as u16 * cell.height,
    )
}

/// The largest squares with which the board fits; failing that the smallest, with which it scrolls.
pub fn largest_cell(n: usize, room: Size, labels: Labels) -> Size {
    let fits = |cell: &Size| {
        extent(n, *cell).width <= room.width && extent(n, *cell).height <= room.height
    };
    let roomy = Size::new(3, 1);
    let smallest = if extent(n, roomy).width <= room.width || labels != Labels::None {
        roomy
    } else {
        cell(1)
    };
    (2..=TALLEST).rev().map(cell).find(fits).unwrap_or(smallest)
}

pub struct Board<'a> {
    pub scene: &'a Scene,
    pub cell: Size,
    pub labels: Labels,
    pub cursor: Option<Square>,
}

/// Where a board's visible squares lie.
pub struct Grid {
    pub squares: Rect,
    pub rows: Range<usize>,
}

/// A line of attack within one square: from its centre, in this direction. The flag says whether it is noticed.
type Spoke = ((isize, isize), bool);

impl Board<'_> {
    /// Draws it with its coordinates from the top left of `area`, scrolled so that `focus` shows.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, focus: Square) -> Grid {
        let (n, cell, theme) = (self.scene.n, self.cell, canvas.theme);
        let room = part(area, margin(n), 1, area.width, area.height);
        // The attackers are above the active row, so more is shown above it than below.
        let visible = usize::from(room.height / cell.height);
        let rows = window(n, visible, focus.row.min(n - 1).saturating_sub(visible / 4));
        let cols = window(n, (room.width / cell.width).into(), focus.col.min(n - 1));
        let squares = part(
            room,
            0,
            0,
            cols.len() as u16 * cell.width,
            rows.len() as u16 * cell.height,
        );
        let style = |is_active: bool| {
            if is_active {
                theme.bold(theme.accent).add_modifier(Modifier::UNDERLINED)
            } else {
                theme.dim()
            }
        };
        let (active_row, active_col) = self.scene.active;
        for (y, index) in (0..).zip(rows.clone()) {
            let label = part(
                area,
                0,
                1 + y * cell.height + (cell.height - 1) / 2,
                margin(n) - 1,
                1,
            );
            canvas.write_right(
                label,
                &[span(index.to_string(), style(active_row == Some(index)))],
            );
        }
        // Two-digit numbers over narrow squares would run together, so only every other one is written.
        let parity = active_col.unwrap_or(0) % 2;
        for (x, index) in (0..)
            .zip(cols.clone())
            .filter(|&(_, index)| cell.width > 2 || n <= 10 || index % 2 == parity)
        {
            let label = part(area, margin(n) + x * cell.width, 0, cell.width, 1);
            canvas.write_centred(
                label,
                &[span(index.to_string(), style(active_col == Some(index)))],
            );
        }
        let hidden = [
            (rows.start > 0, '▲'),
            (rows.end < n, '▼'),
            (cols.start > 0, '◂'),
            (cols.end < n, '▸'),
        ];
        let arrows: String = hidden
            .into_iter()
            .filter_map(|(is_hidden, arrow)| is_hidden.then_some(arrow))
            .collect();
        canvas.text(
            part(area, 0, 0, margin(n), 1),
            &arrows,
            theme.bold(theme.accent),
        );
        self.draw_squares(canvas, squares, rows.clone(), cols, true);
        Grid { squares, rows }
    }

    /// Draws the squares alone.
    pub fn draw_bare(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_squares(canvas, area, 0..self.scene.n, 0..self.scene.n, false);
    }

    fn draw_squares(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        rows: Range<usize>,
        cols: Range<usize>,
        takes_clicks: bool,
    ) {
        let n = self.scene.n;
        let mut spokes: Vec<Vec<Spoke>> = vec![Vec::new(); n * n];
        for ray in &self.scene.rays {
            let (down, right) = ray.direction();
            for square in ray.squares() {
                let ends = [
                    (square != ray.to, (down, right)),
                    (square != ray.from, (-down, -right)),
                ];
                spokes[square.row * n + square.col].extend(
                    ends.into_iter()
                        .filter(|end| end.0)
                        .map(|end| (end.1, ray.noticed)),
                );
            }
        }
        for (y, row) in (0..).zip(rows) {
            for (x, col) in (0..).zip(cols.clone()) {
                let tile = part(
                    area,
                    x * self.cell.width,
                    y * self.cell.height,
                    self.cell.width,
                    self.cell.height,
                );
                self.draw_square(canvas, tile, Square::new(row, col), &spokes[row * n + col]);
                if takes_clicks {
                    canvas.on_click(tile, Action::Square(Square::new(row, col)));
                }
            }
        }
    }

    /// The colour of a square's ground, and whether it is a strong one on which all is drawn in white.
    fn ground(&self, canvas: &Canvas, square: Square, is_on_ray: bool) -> (Color, bool) {
        let (theme, is_light) = (&canvas.theme, (square.row + square.col).is_multiple_of(2));
        match self.scene.get(square) {
            Mark::Refused => (theme.refused, true),
            Mark::Placed => (theme.placed, true),
            Mark::Lifted => (theme.lifted, true),
            Mark::Solved | Mark::Suggested => (theme.solved, true),
            _ if self.cursor == Some(square) => (theme.cursor, false),
            Mark::Blocked => (theme.blocked, !theme.is_mono),
            _ if is_on_ray => (theme.on_ray, false),
            Mark::Threatened => (
                if is_light {
                    theme.light_threatened
                } else {
                    theme.dark_threatened
                },
                false,
            ),
            _ => (
                if is_light {
                    theme.light_square
                } else {
                    theme.dark_square
                },
                false,
            ),
        }
    }

    fn draw_square(&self, canvas: &mut Canvas, tile: Rect, square: Square, spokes: &[Spoke]) {
        let (theme, mark, Size { width, height }) =
            (canvas.theme, self.scene.get(square), self.cell);
        let (ground, is_strong) = self.ground(canvas, square, !spokes.is_empty());
        let ink = |colour: Color| {
            if is_strong {
                theme.on(theme.on_strong, ground)
            } else {
                Style::new().fg(colour).bg(ground)
            }
        };
        let is_given = self.scene.given.contains(&square);
        let has_figure = mark.is_queen() || is_strong || !spokes.is_empty();
        let texture = match mark {
            Mark::Blocked if theme.is_mono => '#',
            _ if theme.is_mono && !has_figure && (square.row + square.col) % 2 == 1 => '░',
            _ => ' ',
        };
        canvas.fill(
            tile,
            texture,
            if texture == '░' {
                theme.ghost()
            } else {
                ink(theme.note)
            },
        );
        let piece = ink(if mark == Mark::Attacker {
            theme.ray
        } else if is_given {
            theme.given
        } else {
            theme.piece
        });
        let is_labelled = self.labels != Labels::None;
        if height == 1 || canvas.preferences.ascii {
            self.draw_stroked_spokes(
                canvas,
                tile,
                spokes,
                ink(theme.ray).add_modifier(Modifier::BOLD),
            );
        } else if !spokes.is_empty() && (mark != Mark::Refused || height == 2) {
            let mut pixels = Pixels::new(height);
            spokes
                .iter()
                .for_each(|&(direction, noticed)| pixels.spoke(direction, !noticed));
            let style = if mark == Mark::Refused && !theme.is_mono {
                Style::new().fg(theme.on_ray).bg(ground)
            } else {
                ink(theme.ray)
            };
            pixels
                .blocks()
                .for_each(|(x, y, block)| canvas.put(tile, x, y, block, style));
        }

        let figure = match mark {
            _ if height == 1 || canvas.preferences.ascii || is_labelled && height == 2 => None,
            Mark::Refused if height > 2 => Some(Pixels::cross(height)),
            Mark::Lifted if height > 2 => Some(Pixels::arrow(height)),
            _ => mark.is_queen().then(|| Pixels::queen(height)),
        };
        let sign = match mark {
            Mark::Refused => Some('✗'),
            Mark::Lifted | Mark::Stale => Some('↩'),
            Mark::Suggested => Some('✓'),
            Mark::Blocked => Some('■'),
            _ if mark.is_queen() => Some('♛'),
            _ if !spokes.is_empty() || is_labelled && height < 3 => None,
            Mark::Rejected => Some('×'),
            Mark::TakenBack => Some('↩'),
            Mark::Threatened => Some('·'),
            _ => None,
        };
        let label_row = if has_figure && height > 1 {
            height - 1
        } else {
            height / 2
        };
        match (figure, sign) {
            (Some(figure), _) => figure
                .blocks()
                .for_each(|(x, y, block)| canvas.put(tile, x, y, block, piece)),
            _ if mark.is_queen()
                && height > 1
                && canvas.preferences.ascii
                && !(is_labelled && height == 2) =>
            {
                draw_strokes(
                    canvas,
                    tile,
                    ascii_queen(height),
                    piece.add_modifier(Modifier::BOLD),
                )
            }
            (None, Some('✗')) if height > 1 && !is_labelled => {
                draw_strokes(canvas, tile, CROSS, piece.add_modifier(Modifier::BOLD))
            }
            // On large squares, one character could not be seen from the back of a room.
            (None, Some('×')) if height > 3 && !is_labelled => {
                draw_strokes(canvas, tile, CROSS, ink(theme.note))
            }
            (None, Some('↩')) if height > 3 && !is_labelled => {
                draw_strokes(canvas, tile, TURN_BACK, ink(theme.note))
            }
            (None, Some(sign)) => {
                let style = if has_figure {
                    piece.add_modifier(Modifier::BOLD)
                } else {
                    ink(theme.note)
                };
                let y = if is_labelled { 0 } else { (height - 1) / 2 };
                canvas.put(
                    tile,
                    (width - 1) / 2,
                    y,
                    sign,
                    style.remove_modifier(Modifier::DIM),
                );
            }
            (None, None) => {}
        }

        // Signs in a corner tell apart what colour alone otherwise would.
        let corner = if mark == Mark::Solved {
            Some('★')
        } else {
            is_given.then_some('◆')
        };
        if let Some(corner) =
            corner.filter(|_| width > 2 && (height > 1 || theme.is_mono || is_given))
        {
            canvas.put(
                tile,
                width - 1,
                if height == 2 { 1 } else { 0 },
                corner,
                piece,
            );
        }
        if is_labelled && (height > 1 || sign.is_none() && spokes.is_empty()) {
            let value = square.row as isize
                + if self.labels == Labels::Sum { 1 } else { -1 } * square.col as isize;
            let style = ink(theme.piece)
                .add_modifier(Modifier::BOLD)
                .remove_modifier(Modifier::DIM);
            canvas.write_centred(
                row(tile, label_row),
                &[span(value.to_string().replace('-', "−"), style)],
            );
        }
        if self.cursor == Some(square) {
            let brackets = ink(theme.piece)
                .add_modifier(Modifier::BOLD)
                .remove_modifier(Modifier::DIM);
            let corners = [
                (0, 0, '┏'),
                (width - 1, 0, '┓'),
                (0, height - 1, '┗'),
                (width - 1, height - 1, '┛'),
            ];
            let sides = [(0, 0, '['), (width - 1, 0, ']')];
            let shown = match (width, height) {
                (2, _) => &sides[usize::from(sign.is_some())..],
                (_, 1) => &sides[..],
                (_, 2) if mark.is_queen() => &corners[2..],
                _ => &corners[..],
            };
            shown
                .iter()
                .for_each(|&(x, y, bracket)| canvas.put(tile, x, y, bracket, brackets));
        }
    }

    /// Lines made of characters, for where blocks are too coarse or not allowed.
    fn draw_stroked_spokes(&self, canvas: &mut Canvas, tile: Rect, spokes: &[Spoke], style: Style) {
        let Size { width, height } = self.cell;
        for &((down, right), noticed) in spokes {
            let stroke = match down * right {
                _ if !noticed => ':',
                1 => '╲',
                -1 => '╱',
                _ if right == 0 => '│',
                _ => '─',
            };
            if down == 0 {
                let half = if right < 0 {
                    0..width.div_ceil(2)
                } else {
                    width / 2..width
                };
                half.for_each(|x| canvas.put(tile, x, (height - 1) / 2, stroke, style));
                continue;
            }
            for y in if down < 0 {
                0..height.div_ceil(2)
            } else {
                height / 2..height
            } {
                let x = match down * right {
                    1 if height > 1 => 2 * y + 1,
                    -1 if height > 1 => width - 2 - 2 * y,
                    _ => (width - 1) / 2,
                };
                canvas.put(tile, x, y, stroke, style);
            }
        }
    }
}

/// Centres a figure made of characters.
fn draw_strokes(canvas: &mut Canvas, tile: Rect, lines: &[&str], style: Style) {
    let place = centred(tile, lines[0].chars().count() as u16, lines.len() as u16);
    (0..)
        .zip(lines)
        .for_each(|(y, line)| _ = canvas.text(row(place, y), line, style));
}
