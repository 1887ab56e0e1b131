//! One square: its ground, the lines that cross it, its figure, its label and the cursor.

use queens::Square;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Fill, Widget};

use super::scale::Scale;
use super::sprites::{CROSS, Pixels, Spoke, TURN_BACK, ascii_queen};
use crate::geometry::is_light;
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
    pub is_given: bool,
    pub has_cursor: bool,
    pub labels: Labels,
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
    Blocks(Pixels),
    Strokes(&'static [&'static str], Style),
    Character(char),
}

impl Widget for Tile<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.render_ground(area, buf);
        self.render_spokes(area, buf);
        if let Some(figure) = self.figure() {
            self.render_figure(figure, area, buf);
        }
        self.render_corner(area, buf);
        self.render_label(area, buf);
        if self.has_cursor {
            self.render_cursor(area, buf);
        }
    }
}

impl Tile<'_> {
    fn ground(&self) -> Ground {
        let theme = &self.skin.theme;
        let is_shaded = matches!(self.mark, Mark::Threatened | Mark::Skipped);
        match self.mark {
            Mark::Refused => Ground::Strong(theme.refused),
            Mark::Placed => Ground::Strong(theme.placed),
            Mark::Lifted => Ground::Strong(theme.lifted),
            Mark::Solved | Mark::Suggested => Ground::Strong(theme.solved),
            _ if self.has_cursor => Ground::Pale(theme.cursor),
            Mark::Blocked if theme.is_mono => Ground::Pale(theme.blocked),
            Mark::Blocked => Ground::Strong(theme.blocked),
            _ if self.is_crossed() => Ground::Pale(theme.on_ray),
            _ => Ground::Pale(match (is_light(self.square), is_shaded) {
                (true, false) => theme.light_square,
                (false, false) => theme.dark_square,
                (true, true) => theme.light_threatened,
                (false, true) => theme.dark_threatened,
            }),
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
        if self.mark == Mark::Attacker {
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
        self.mark.is_queen() || self.is_crossed() || matches!(self.ground(), Ground::Strong(_))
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

    fn render_spokes(&self, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        if !self.scale.is_tall() || self.skin.is_ascii {
            let style = self.ink(theme.ray).add_modifier(Modifier::BOLD);
            for &spoke in self.spokes {
                for cell in spoke.cells(self.scale) {
                    put(buf, area, cell, spoke.stroke(), style);
                }
            }
            return;
        }
        // On a larger square, the cross of a rejection stands in for the lines' ends.
        let is_refused = self.mark == Mark::Refused;
        if !self.is_crossed() || (is_refused && self.scale.height > 2) {
            return;
        }
        let mut pixels = Pixels::new(self.scale.height);
        for &spoke in self.spokes {
            pixels.add_spoke(spoke);
        }
        let style = if is_refused && !theme.is_mono {
            Style::new().fg(theme.on_ray).bg(theme.refused)
        } else {
            self.ink(theme.ray)
        };
        pixels.render(style, area, buf);
    }

    fn sign(&self) -> Option<char> {
        // Lesser signs give way to a line, and on a small square to a label.
        let is_taken = self.is_crossed() || (self.is_labelled() && self.scale.height < 3);
        match self.mark {
            Mark::Queen | Mark::Placed | Mark::Attacker | Mark::Solved => Some('♛'),
            Mark::Refused => Some('✗'),
            Mark::Lifted | Mark::Stale => Some('↩'),
            Mark::Suggested => Some('✓'),
            Mark::Blocked => Some('■'),
            _ if is_taken => None,
            Mark::Rejected => Some('×'),
            Mark::TakenBack => Some('↩'),
            Mark::Threatened | Mark::Skipped => Some('·'),
            Mark::Empty => None,
        }
    }

    fn figure(&self) -> Option<Figure> {
        let sign = self.sign()?;
        let rows = self.scale.height;
        let has_room = rows > if self.is_labelled() { 2 } else { 1 };
        let takes_blocks = has_room && !self.skin.is_ascii;
        let takes_strokes = has_room && !self.is_labelled();
        let bold = self.ink(self.piece_colour()).add_modifier(Modifier::BOLD);
        let faint = self.ink(self.skin.theme.note);
        Some(match self.mark {
            mark if mark.is_queen() && takes_blocks => Figure::Blocks(Pixels::queen(rows)),
            mark if mark.is_queen() && has_room => Figure::Strokes(ascii_queen(rows), bold),
            Mark::Refused if takes_blocks && rows > 2 => Figure::Blocks(Pixels::cross(rows)),
            Mark::Refused if takes_strokes => Figure::Strokes(CROSS, bold),
            Mark::Lifted if takes_blocks && rows > 2 => Figure::Blocks(Pixels::arrow(rows)),
            // On large squares, one character could not be seen from the back of a room.
            Mark::Rejected if takes_strokes && rows > 3 => Figure::Strokes(CROSS, faint),
            Mark::Lifted | Mark::Stale | Mark::TakenBack if takes_strokes && rows > 3 => {
                Figure::Strokes(TURN_BACK, faint)
            }
            _ => Figure::Character(sign),
        })
    }

    fn render_figure(&self, figure: Figure, area: Rect, buf: &mut Buffer) {
        match figure {
            Figure::Blocks(pixels) => pixels.render(self.ink(self.piece_colour()), area, buf),
            Figure::Strokes(strokes, style) => {
                let size = Size::new(strokes[0].chars().count() as u16, strokes.len() as u16);
                let line = |&stroke: &&'static str| Line::from(Span::styled(stroke, style));
                let lines: Vec<Line<'_>> = strokes.iter().map(line).collect();
                fitted(lines).render(centred(area, size), buf);
            }
            Figure::Character(sign) => {
                let style = if self.stands_out() {
                    self.bold_ink(self.piece_colour())
                } else {
                    let faint = self.ink(self.skin.theme.note);
                    faint.remove_modifier(Modifier::DIM)
                };
                let x = (self.scale.width - 1) / 2;
                let middle = (self.scale.height - 1) / 2;
                let y = if self.is_labelled() { 0 } else { middle };
                put(buf, area, (x, y), sign, style);
            }
        }
    }

    /// A sign in a corner tells apart what colour alone otherwise would.
    fn render_corner(&self, area: Rect, buf: &mut Buffer) {
        let sign = match self.mark {
            Mark::Solved => '★',
            _ if self.is_given => '◆',
            _ => return,
        };
        let Scale { width, height } = self.scale;
        let is_needed = self.scale.is_tall() || self.skin.theme.is_mono || self.is_given;
        if width > 2 && is_needed {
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
        let Square { row: down, col } = self.square;
        let value = match self.labels {
            Labels::None => return,
            Labels::Difference => down as isize - col as isize,
            Labels::Sum => (down + col) as isize,
        };
        if !self.scale.is_tall() && (self.sign().is_some() || self.is_crossed()) {
            return;
        }
        let rows = self.scale.height;
        let y = if self.stands_out() {
            rows - 1
        } else {
            rows / 2
        };
        let label = Span::styled(signed(value), self.bold_ink(self.skin.theme.piece));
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
