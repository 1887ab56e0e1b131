//! The squares in their places, with coordinates, scrolled where they do not all fit.

use std::ops::Range;

use queens::Square;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::scale::{Scale, margin, rim};
use super::sprites::Spoke;
use super::tile::Tile;
use crate::app::{Action, Hotspots};
use crate::geometry::Axis;
use crate::run::scene::Scene;
use crate::settings::Labels;
use crate::text::columns::pad;
use crate::view::fit::{first_fitting, fitted};
use crate::view::place::{past, window, within};
use crate::view::skin::Skin;

/// Over the sizes of the domains, as a course writes it.
pub const SIZES_SIGN: &str = "|D|";

pub struct Board<'a> {
    pub skin: &'a Skin,
    pub scene: &'a Scene,
    pub scale: Scale,
    pub labels: Labels,
    pub cursor: Option<Square>,
    /// The square that stays in sight.
    pub focus: Square,
    /// Signs for before the numbers of some columns.
    pub column_signs: &'a [(usize, char)],
}

/// The squares that are in sight, and where.
pub struct Viewport {
    pub area: Rect,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Viewport {
    /// For a board that has `area` for its squares and coordinates.
    pub fn new(scene: &Scene, scale: Scale, area: Rect, focus: Square) -> Self {
        let (n, rim) = (scene.n, rim(scene));
        let room = past(area, margin(n), 1);
        let room_for_rows = usize::from(room.height.saturating_sub(rim.height) / scale.height);
        let room_for_cols = usize::from(room.width.saturating_sub(rim.width) / scale.width);
        // The attackers are above the active row, so more is shown above it than below.
        let focus_row = focus.row.min(n - 1).saturating_sub(room_for_rows / 4);
        let rows = window(n, room_for_rows, focus_row);
        let cols = window(n, room_for_cols, focus.col.min(n - 1));
        Self {
            area: room.resize(scale.times(cols.len(), rows.len())),
            rows,
            cols,
        }
    }

    fn tiles(&self, scale: Scale) -> Vec<(Square, Rect)> {
        let mut tiles = Vec::new();
        for (down, row) in self.rows.clone().enumerate() {
            for (across, col) in self.cols.clone().enumerate() {
                let before = scale.times(across, down);
                let place = within(self.area, before.width, before.height, scale.times(1, 1));
                tiles.push((Square::new(row, col), place));
            }
        }
        tiles
    }
}

impl StatefulWidget for Board<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let viewport = Viewport::new(self.scene, self.scale, area, self.focus);
        self.render_row_numbers(&viewport, area, buf);
        self.render_column_numbers(&viewport, area, buf);
        self.render_scroll_signs(&viewport, area, buf);
        self.render_squares(&viewport, buf);
        self.render_sizes(&viewport, area, buf);
        for (square, place) in viewport.tiles(self.scale) {
            hotspots.add(place, Action::Square(square));
        }
    }
}

impl<'a> Board<'a> {
    /// A board without labels or a cursor.
    pub fn new(skin: &'a Skin, scene: &'a Scene, scale: Scale) -> Self {
        Self {
            skin,
            scene,
            scale,
            labels: Labels::None,
            cursor: None,
            focus: Square::default(),
            column_signs: &[],
        }
    }

    /// Draws the squares alone.
    pub fn render_bare(&self, area: Rect, buf: &mut Buffer) {
        let viewport = Viewport {
            area,
            rows: 0..self.scene.n,
            cols: 0..self.scene.n,
        };
        self.render_squares(&viewport, buf);
    }

    fn render_squares(&self, viewport: &Viewport, buf: &mut Buffer) {
        let spokes = self.spokes();
        for (square, place) in viewport.tiles(self.scale) {
            let tile = Tile {
                skin: self.skin,
                scale: self.scale,
                square,
                mark: self.scene.get(square),
                strikes: self.scene.strikes_of(square),
                is_given: self.scene.given.contains(&square),
                has_cursor: self.cursor == Some(square),
                labels: self.labels,
                base: self.scene.base,
                spokes: &spokes[square.row * self.scene.n + square.col],
            };
            tile.render(place, buf);
        }
    }

    /// For each square in reading order, the halves of the lines of attack that cross it.
    fn spokes(&self) -> Vec<Vec<Spoke>> {
        let n = self.scene.n;
        let mut all = vec![Vec::new(); n * n];
        for ray in &self.scene.rays {
            let (down, right) = ray.direction();
            let onwards = Spoke {
                down,
                right,
                is_broken: !ray.is_noticed,
                is_outgoing: true,
                is_short: ray.squares().count() == 2,
            };
            for square in ray.squares() {
                let spokes = &mut all[square.row * n + square.col];
                if square != ray.to {
                    spokes.push(onwards);
                }
                if square != ray.from {
                    spokes.push(onwards.reversed());
                }
            }
        }
        all
    }

    fn number(&self, index: usize, active: Option<usize>) -> Span<'static> {
        let theme = &self.skin.theme;
        let style: Style = if active == Some(index) {
            theme.bold(theme.accent).add_modifier(Modifier::UNDERLINED)
        } else {
            theme.dim()
        };
        Span::styled(self.scene.base.number(index).to_string(), style)
    }

    fn render_row_numbers(&self, viewport: &Viewport, area: Rect, buf: &mut Buffer) {
        let size = Size::new(margin(self.scene.n) - 1, 1);
        let middle = (self.scale.height - 1) / 2;
        for (down, row) in (0..).zip(viewport.rows.clone()) {
            let place = within(area, 0, 1 + down * self.scale.height + middle, size);
            let number = self.number(row, self.scene.active_row);
            fitted(number.into_right_aligned_line()).render(place, buf);
        }
    }

    fn render_column_numbers(&self, viewport: &Viewport, area: Rect, buf: &mut Buffer) {
        let Scene { n, active_col, .. } = *self.scene;
        let size = Size::new(self.scale.width, 1);
        // Two-digit numbers over narrow squares would run together, so every other one is left out.
        let is_crowded = n > 9 && self.scale.width <= 2;
        for (across, col) in (0..).zip(viewport.cols.clone()) {
            if !is_crowded || col % 2 == active_col.unwrap_or(0) % 2 {
                let place = within(area, margin(n) + across * size.width, 0, size);
                let number = self.number(col, active_col);
                let signed = self.column_sign(col).map(|sign| sign + number.clone());
                let line = first_fitting(size.width, signed.into_iter().chain([number.into()]));
                fitted(line.centered()).render(place, buf);
            }
        }
    }

    /// Each at the far end of its row, or of its column.
    fn render_sizes(&self, viewport: &Viewport, area: Rect, buf: &mut Buffer) {
        let Some(sizes) = &self.scene.sizes else {
            return;
        };
        let theme = &self.skin.theme;
        let Scale { width, height } = self.scale;
        let squares = self.scale.times(viewport.cols.len(), viewport.rows.len());
        let (right, below) = (margin(self.scene.n) + squares.width, 1 + squares.height);
        let beside = |y: u16| within(area, right, y, Size::new(rim(self.scene).width, 1));
        let (heading, shown) = match sizes.axis {
            Axis::Row => (beside(0), viewport.rows.clone()),
            Axis::Column => (beside(below), viewport.cols.clone()),
        };
        fitted(Span::styled(SIZES_SIGN, theme.dim())).render(heading, buf);
        for (position, index) in (0..).zip(shown) {
            let Some(count) = sizes.counts[index] else {
                continue;
            };
            let style = match count {
                0 => theme.chip(theme.danger),
                _ if sizes.lit == Some(index) => theme.chip(theme.accent),
                // Over narrow squares, neighbours would run together.
                _ if sizes.axis == Axis::Column && width == 2 && index % 2 == 1 => theme.dim(),
                _ => theme.strong(),
            };
            let left = margin(self.scene.n) + position * width;
            let place = match sizes.axis {
                Axis::Row => beside(1 + position * height + (height - 1) / 2),
                Axis::Column => within(area, left, below, Size::new(width, 1)),
            };
            // A single digit stands where the signs do, and two keep off the board.
            let room = usize::from(place.width);
            let has_two_digits = self.scene.n > 9 && room <= 3;
            let digits = if has_two_digits {
                room
            } else {
                room.div_ceil(2)
            };
            let text = pad(&format!("{count:>digits$}"), room);
            fitted(Span::styled(text, style)).render(place, buf);
        }
    }

    fn column_sign(&self, col: usize) -> Option<Span<'static>> {
        let theme = &self.skin.theme;
        let &(_, sign) = self
            .column_signs
            .iter()
            .find(|&&(signed, _)| signed == col)?;
        let is_active = self.scene.active_col == Some(col);
        let colour = if is_active { theme.accent } else { theme.call };
        Some(Span::styled(sign.to_string(), theme.bold(colour)))
    }

    /// In the corner, an arrow towards each side where squares are out of sight.
    fn render_scroll_signs(&self, viewport: &Viewport, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let n = self.scene.n;
        let sides = [
            (viewport.rows.start > 0, '↑'),
            (viewport.rows.end < n, '↓'),
            (viewport.cols.start > 0, '←'),
            (viewport.cols.end < n, '→'),
        ];
        let hiding = sides.into_iter().filter(|&(hides, _)| hides);
        let arrows: String = hiding.map(|(_, arrow)| arrow).collect();
        let corner = within(area, 0, 0, Size::new(margin(n), 1));
        fitted(Span::styled(arrows, theme.bold(theme.accent))).render(corner, buf);
    }
}
