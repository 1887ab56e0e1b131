//! A small board without coordinates, in dots: one column wide, and half a row high.

use queens::Square;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use crate::geometry::{all_squares, is_light};
use crate::run::scene::{Mark, Scene};
use crate::tree::board_size;
use crate::view::place::put;
use crate::view::skin::Skin;

pub struct Miniature<'a> {
    pub skin: &'a Skin,
    pub scene: &'a Scene,
    /// Along the side of a square.
    pub dots: u16,
    pub is_faint: bool,
    pub is_marked: bool,
}

impl Widget for Miniature<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Size { width, height } = board_size(self.scene.n, self.dots).into();
        let square = |x: u16, y: u16| Square::new((y / self.dots).into(), (x / self.dots).into());
        for y in 0..height {
            for x in 0..width {
                let (symbol, style) = self.cell(square(x, 2 * y), square(x, 2 * y + 1));
                put(buf, area, (x, y), symbol, style);
            }
        }
        if self.dots > 1 {
            self.render_queens(area, buf);
        }
    }
}

impl Miniature<'_> {
    /// Under the last row there may be half a row without a square.
    fn mark(&self, square: Square) -> Option<Mark> {
        (square.row < self.scene.n).then(|| self.scene.get(square))
    }

    fn has_queen(&self, square: Square) -> bool {
        self.mark(square).is_some_and(Mark::is_queen)
    }

    fn colour(&self, square: Square) -> Color {
        let theme = &self.skin.theme;
        let [light, dark] = match (self.is_marked, self.is_faint) {
            (true, _) => [theme.light_marked, theme.cursor],
            (_, true) => [theme.light_faint_square, theme.dark_faint_square],
            _ => [theme.light_square, theme.dark_square],
        };
        match self.mark(square) {
            None => theme.background,
            Some(mark) if mark.is_queen() && self.is_faint && !self.is_marked => theme.muted,
            Some(Mark::Solved) => theme.solved,
            // A black square at the edge would look like a hole in a dark screen.
            Some(Mark::Queen) => theme.placed,
            Some(Mark::Blocked) => theme.faint,
            Some(_) if is_light(square) => light,
            Some(_) => dark,
        }
    }

    fn cell(&self, upper: Square, lower: Square) -> (char, Style) {
        let theme = &self.skin.theme;
        let block = |ink: Square, ground: Square| theme.on(self.colour(ink), self.colour(ground));
        let queens = (self.has_queen(upper), self.has_queen(lower));
        if !theme.is_mono && (!self.skin.is_ascii || upper == lower) {
            // Terminals leave a seam around a block, which shows least when it is the darker part.
            return match queens {
                _ if upper == lower => (' ', block(upper, upper)),
                (false, true) => ('▄', block(lower, upper)),
                _ => ('▀', block(upper, lower)),
            };
        }
        let [high, low] = if self.skin.is_ascii {
            ['^', 'v']
        } else {
            ['▀', '▄']
        };
        match queens {
            (true, _) | (_, true) if self.dots > 1 => (' ', Style::new()),
            (true, _) => (high, theme.strong()),
            (_, true) => (low, theme.strong()),
            _ if self.dots > 1 && is_light(upper) => (' ', Style::new()),
            _ => ('░', theme.ghost()),
        }
    }

    /// In a cell that lies wholly within her square.
    fn render_queens(&self, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        for square in all_squares(self.scene.n).filter(|&square| self.has_queen(square)) {
            let x = square.col as u16 * self.dots + (self.dots - 1) / 2;
            let y = (square.row as u16 * self.dots).div_ceil(2);
            let style = theme.on(theme.on_strong, self.colour(square));
            put(buf, area, (x, y), '♛', Style::reset().patch(style));
        }
    }
}
