//! A board at its smallest: two squares to a character, one above the other.

use queens::Square;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use crate::geometry::is_light;
use crate::run::scene::{Mark, Scene};
use crate::view::place::put;
use crate::view::skin::Skin;

pub struct Miniature<'a> {
    pub skin: &'a Skin,
    pub scene: &'a Scene,
}

impl Widget for Miniature<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let n = self.scene.n;
        for (y, row) in (0..).zip((0..n).step_by(2)) {
            for (x, col) in (0..).zip(0..n) {
                let (symbol, style) = self.cell(Square::new(row, col), Square::new(row + 1, col));
                put(buf, area, (x, y), symbol, style);
            }
        }
    }
}

impl Miniature<'_> {
    pub fn size(n: usize) -> Size {
        Size::new(n as u16, n.div_ceil(2) as u16)
    }

    /// Under the last row of an odd board there is no square.
    fn mark(&self, square: Square) -> Option<Mark> {
        (square.row < self.scene.n).then(|| self.scene.get(square))
    }

    fn colour(&self, square: Square) -> Color {
        let theme = &self.skin.theme;
        match self.mark(square) {
            None => theme.background,
            Some(Mark::Solved) => theme.solved,
            Some(Mark::Queen) => theme.placed,
            Some(Mark::Blocked) => theme.light_threatened,
            Some(_) if is_light(square) => theme.light_square,
            Some(_) => theme.dark_square,
        }
    }

    fn cell(&self, upper: Square, lower: Square) -> (char, Style) {
        let theme = &self.skin.theme;
        let has_queen = |square: Square| self.mark(square).is_some_and(Mark::is_queen);
        let block = |ink: Square, ground: Square| theme.on(self.colour(ink), self.colour(ground));
        if !theme.is_mono && !self.skin.is_ascii {
            // Terminals leave a seam around a block, which shows least when it is the darker part.
            return if has_queen(lower) && !has_queen(upper) {
                ('▄', block(lower, upper))
            } else {
                ('▀', block(upper, lower))
            };
        }
        let [high, low] = if self.skin.is_ascii {
            ['^', 'v']
        } else {
            ['▀', '▄']
        };
        if has_queen(upper) {
            (high, theme.strong())
        } else if has_queen(lower) {
            (low, theme.strong())
        } else {
            ('░', theme.ghost())
        }
    }
}
