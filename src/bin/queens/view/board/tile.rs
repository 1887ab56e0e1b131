//! One square: its ground, the lines that cross it, its figure, its label and the cursor.

use queens::Square;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Fill, Widget};

use super::scale::Scale;
use super::sprites::{Pixels, SMALL_QUEEN, Spoke, ascii_queen, cross, ring};
use crate::geometry::{Base, is_light};
use crate::run::scene::Mark;
use crate::settings::Labels;
use crate::text::numbers::signed;
use crate::view::fit::fitted;
use crate::view::place::{centred, put, row};
use crate::view::skin::Skin;

pub struct Tile<'a> {
    pub skin: &'a Skin,
    pub scale: Scale,
    pub square: Square,
    pub mark: Mark,
    /// How many squares a queen here would strike, where that is shown.
    pub strikes: Option<usize>,
    pub is_given: bool,
    pub has_cursor: bool,
    pub labels: Labels,
    pub base: Base,
    pub spokes: &'a [Spoke],
}

/// A square's colour.
#[derive(Clone, Copy)]
enum Ground {
    Pale(Color),
    /// All is drawn on it in white.
    Strong(Color),
}

/// How a square's sign is drawn.
enum Figure {
    Blocks(Pixels, Style),
    Strokes(&'static [&'static str], Style),
    Character(char),
    Number(usize),
}

/// Each sign has one meaning. What happens in this step differs by its ground.
pub fn sign_of(mark: Mark) -> Option<char> {
    match mark {
        Mark::Queen | Mark::Placed | Mark::Attacker | Mark::Solved => Some('♛'),
        Mark::Refused | Mark::Rejected => Some('×'),
        Mark::Striking | Mark::Struck | Mark::Emptied => Some('×'),
        Mark::Possible | Mark::Considered => Some('○'),
        Mark::Restored => Some('+'),
        Mark::Lifted | Mark::TakenBack | Mark::Stale => Some('↩'),
        Mark::Suggested => Some('✓'),
        Mark::Blocked => Some('■'),
        Mark::Threatened => Some('•'),
        Mark::Empty => None,
    }
}

impl Widget for Tile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.render_ground(area, buf);
        self.render_spokes(area, buf);
        self.render_shadow(area, buf);
        if let Some(figure) = self.figure() {
            self.render_figure(figure, area, buf);
        }
        self.render_corner(area, buf);
        self.render_arrows(area, buf);
        self.render_label(area, buf);
        if self.has_cursor {
            self.render_cursor(area, buf);
        }
    }
}

impl Tile<'_> {
    fn ground(&self) -> Ground {
        let theme = &self.skin.theme;
        // One character alone would be lost among the squares.
        let is_small_queen = self.mark.is_queen() && !self.scale.is_tall() && !theme.is_mono;
        match self.mark {
            Mark::Refused | Mark::Striking => Ground::Strong(theme.refused),
            Mark::Emptied => Ground::Strong(theme.ray),
            Mark::Placed => Ground::Strong(theme.placed),
            Mark::Lifted => Ground::Strong(theme.lifted),
            Mark::Solved | Mark::Suggested => Ground::Strong(theme.solved),
            _ if is_small_queen => Ground::Strong(self.piece_colour()),
            _ if self.has_cursor => Ground::Pale(theme.cursor),
            Mark::Blocked if theme.is_mono => Ground::Pale(theme.blocked),
            Mark::Blocked => Ground::Strong(theme.blocked),
            Mark::Considered => Ground::Pale(theme.cursor),
            Mark::Restored => Ground::Pale(theme.lifted_piece),
            Mark::Struck if is_light(self.square) => Ground::Pale(theme.light_struck),
            Mark::Struck => Ground::Pale(theme.dark_struck),
            _ if self.is_crossed() => Ground::Pale(theme.on_ray),
            _ if is_light(self.square) => Ground::Pale(theme.light_square),
            _ => Ground::Pale(theme.dark_square),
        }
    }

    fn ink(&self, colour: Color) -> Style {
        let theme = &self.skin.theme;
        match self.ground() {
            Ground::Pale(ground) => Style::new().fg(colour).bg(ground),
            Ground::Strong(ground) => theme.on(theme.on_strong, ground),
        }
    }

    /// For what must stand out from a texture, which is dim.
    fn bold_ink(&self, colour: Color) -> Style {
        let bold = self.ink(colour).add_modifier(Modifier::BOLD);
        bold.remove_modifier(Modifier::DIM)
    }

    fn piece_colour(&self) -> Color {
        let theme = &self.skin.theme;
        if self.mark == Mark::Attacker && !self.scale.is_tall() {
            theme.ray
        } else if self.is_given {
            theme.given
        } else {
            theme.piece
        }
    }

    fn is_crossed(&self) -> bool {
        !self.spokes.is_empty()
    }

    fn is_labelled(&self) -> bool {
        self.labels != Labels::None
    }

    /// Whether something on it is meant to catch the eye.
    fn stands_out(&self) -> bool {
        let is_lit = matches!(self.mark, Mark::Considered | Mark::Restored);
        let is_strong = matches!(self.ground(), Ground::Strong(_));
        self.mark.is_queen() || self.is_crossed() || is_lit || is_strong
    }

    /// Without colours, textures tell the squares apart.
    fn render_ground(&self, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let is_plain_and_dark = !self.stands_out() && !is_light(self.square);
        let fill = if theme.is_mono && self.mark == Mark::Blocked {
            Fill::new("#").style(self.ink(theme.note))
        } else if theme.is_mono && is_plain_and_dark {
            Fill::new("░").style(theme.ghost())
        } else {
            Fill::new(" ").style(self.ink(theme.note))
        };
        fill.render(area, buf);
    }

    /// A line would run into the sign of a square that is lit anyway.
    fn shown_spokes(&self) -> &[Spoke] {
        if matches!(self.mark, Mark::Considered | Mark::Striking) {
            &[]
        } else {
            self.spokes
        }
    }

    fn render_spokes(&self, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        if !self.scale.is_tall() || self.skin.is_ascii {
            let style = self.ink(theme.ray).add_modifier(Modifier::BOLD);
            for &spoke in self.shown_spokes() {
                for cell in spoke.cells(self.scale) {
                    put(buf, area, cell, spoke.stroke(), style);
                }
            }
            return;
        }
        // A line ends at the edge of a strong ground, which its figure fills.
        if !self.is_crossed() || matches!(self.ground(), Ground::Strong(_)) {
            return;
        }
        let mut pixels = Pixels::new(self.scale.height);
        for &spoke in self.shown_spokes() {
            pixels.add_spoke(spoke);
        }
        pixels.render(self.ink(theme.ray), area, buf);
    }

    /// Between neighbours, arrows are all there is of a line. They keep off the figures.
    fn render_arrows(&self, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let style = theme
            .on(theme.on_strong, theme.ray)
            .add_modifier(Modifier::BOLD);
        for spoke in self.shown_spokes().iter().filter(|spoke| spoke.is_short) {
            let cell = spoke.end(self.scale);
            let is_clear = if !self.scale.is_tall() {
                spoke.is_outgoing && cell.0 != (self.scale.width - 1) / 2
            } else if self.mark.is_queen() && spoke.is_outgoing {
                // She is narrow at her foot.
                spoke.down > 0 && spoke.right != 0
            } else {
                true
            };
            if is_clear {
                put(buf, area, cell, spoke.arrow(), style);
            }
        }
    }

    fn sign(&self) -> Option<char> {
        let is_under_label = self.is_labelled() && !self.scale.is_tall();
        let has_colours = !self.skin.theme.is_mono;
        let gives_way = match self.mark {
            // Lesser signs give way to a line, and on a small square to a label.
            Mark::Rejected | Mark::TakenBack | Mark::Threatened => {
                self.is_crossed() || is_under_label
            }
            // Their grounds tell these apart, where there are colours.
            Mark::Struck => is_under_label || (self.is_crossed() && has_colours),
            Mark::Possible => is_under_label && !self.is_crossed() && has_colours,
            _ => false,
        };
        sign_of(self.mark).filter(|_| !gives_way)
    }

    fn figure(&self) -> Option<Figure> {
        if let Some(count) = self.strikes {
            return Some(Figure::Number(count));
        }
        let sign = self.sign()?;
        let rows = self.scale.height;
        let style = self.ink(self.piece_colour());
        let has_room_for_ring = rows > 3 && !self.is_labelled() && !self.skin.is_ascii;
        Some(match self.mark {
            _ if !self.scale.is_tall() => Figure::Character(sign),
            mark if mark.is_queen() => self.queen(style),
            Mark::Refused | Mark::Striking if !self.is_labelled() => {
                Figure::Strokes(cross(rows), style.add_modifier(Modifier::BOLD))
            }
            Mark::Possible | Mark::Considered if has_room_for_ring => {
                Figure::Strokes(ring(rows), self.bold_ink(self.skin.theme.note))
            }
            _ => Figure::Character(sign),
        })
    }

    fn queen(&self, style: Style) -> Figure {
        let bold = style.add_modifier(Modifier::BOLD);
        match self.scale.height {
            rows if self.skin.is_ascii => Figure::Strokes(ascii_queen(rows), bold),
            2 => Figure::Strokes(SMALL_QUEEN, bold),
            rows => Figure::Blocks(Pixels::queen(rows), style),
        }
    }

    fn has_shadow(&self) -> bool {
        self.mark == Mark::Lifted && self.scale.is_tall() && !self.skin.theme.is_mono
    }

    /// What is left of a queen that is being taken back, behind her sign.
    fn render_shadow(&self, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        if self.has_shadow() {
            self.render_figure(self.queen(theme.ink(theme.lifted_piece)), area, buf);
        }
    }

    fn render_figure(&self, figure: Figure, area: Rect, buf: &mut Buffer) {
        match figure {
            Figure::Blocks(pixels, style) => pixels.render(style, area, buf),
            Figure::Strokes(strokes, style) => {
                let size = Size::new(strokes[0].chars().count() as u16, strokes.len() as u16);
                let line = |&stroke: &&'static str| Line::from(Span::styled(stroke, style));
                let lines: Vec<Line<'_>> = strokes.iter().map(line).collect();
                fitted(lines).render(centred(area, size), buf);
            }
            Figure::Number(count) => {
                let number = Span::styled(count.to_string(), self.bold_ink(self.piece_colour()));
                let (_, y) = self.cell_of_sign();
                fitted(number.into_centered_line()).render(row(area, y), buf);
            }
            Figure::Character(sign) => {
                let style = if self.stands_out() || self.mark == Mark::Possible {
                    self.bold_ink(self.piece_colour())
                } else if self.mark == Mark::Threatened {
                    self.bold_ink(self.skin.theme.ray)
                } else {
                    let faint = self.ink(self.skin.theme.note);
                    faint.remove_modifier(Modifier::DIM)
                };
                put(buf, area, self.cell_of_sign(), sign, style);
            }
        }
    }

    fn cell_of_sign(&self) -> (u16, u16) {
        let Scale { width, height } = self.scale;
        if self.has_shadow() && height > 2 {
            // It would be lost among the points of her crown.
            return (0, 0);
        }
        let middle = (height - 1) / 2;
        let y = if self.is_labelled() { 0 } else { middle };
        ((width - 1) / 2, y)
    }

    /// A sign in a corner tells apart what colour alone otherwise would.
    fn render_corner(&self, area: Rect, buf: &mut Buffer) {
        let sign = match self.mark {
            _ if self.is_given => '◆',
            Mark::Solved if self.skin.theme.is_mono => '★',
            _ => return,
        };
        let Scale { width, height } = self.scale;
        if width > 2 {
            // The crown of the smallest queen fills the top row.
            let y = if height == 2 { 1 } else { 0 };
            put(
                buf,
                area,
                (width - 1, y),
                sign,
                self.ink(self.piece_colour()),
            );
        }
    }

    fn render_label(&self, area: Rect, buf: &mut Buffer) {
        let name = self.base.name(self.square);
        let (down, col) = (name.row, name.col);
        let value = match self.labels {
            Labels::None => return,
            Labels::Difference => down as isize - col as isize,
            Labels::Sum => (down + col) as isize,
        };
        if !self.scale.is_tall() && (self.sign().is_some() || self.is_crossed()) {
            return;
        }
        let rows = self.scale.height;
        let theme = &self.skin.theme;
        // A queen wears her label on her body, so that she need not shrink.
        let (y, style) = match self.ground() {
            _ if !self.mark.is_queen() => (rows / 2, self.bold_ink(theme.piece)),
            Ground::Pale(_) => (rows * 2 / 3, theme.on(theme.on_strong, self.piece_colour())),
            Ground::Strong(ground) => (rows * 2 / 3, theme.on(ground, theme.on_strong)),
        };
        let label = Span::styled(signed(value), style.add_modifier(Modifier::BOLD));
        fitted(label.into_centered_line()).render(row(area, y), buf);
    }

    fn render_cursor(&self, area: Rect, buf: &mut Buffer) {
        let style = self.bold_ink(self.skin.theme.piece);
        let right = self.scale.width - 1;
        let bottom = self.scale.height - 1;
        let mut bracket = |cell: (u16, u16), sign: char| put(buf, area, cell, sign, style);
        if self.scale.is_tall() {
            bracket((0, bottom), '┗');
            bracket((right, bottom), '┛');
            if self.scale.height > 2 || !self.mark.is_queen() {
                bracket((0, 0), '┏');
                bracket((right, 0), '┓');
            }
        } else {
            bracket((right, 0), ']');
            if self.scale.width > 2 || self.sign().is_none() {
                bracket((0, 0), '[');
            }
        }
    }
}
