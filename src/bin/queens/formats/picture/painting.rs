//! A drawing's shapes as pixels.

use std::ops::Range;

use queens::Square;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use super::drawing::{SIDE, board, place_of};
use super::figure::{MARGIN, Point, Shape};
use super::ink::Ink;
use crate::geometry::Axis;
use crate::run::scene::Scene;
use crate::settings::ThemeName;

/// Beyond the corner of a square, as a share of its side.
const REACH_OF_A_LINE: f32 = 0.06;
/// The pixels beside a shape that smoothing and rounding may touch.
const SOFT_EDGE: f32 = 2.0;

/// Each digit as one stroke through points of a grid that is five wide and nine high, so that no
/// font is needed.
const DIGITS: [&str; 10] = [
    "10 30 42 46 38 18 06 02 10",
    "11 20 28",
    "01 10 30 41 43 08 48",
    "01 10 30 41 43 34 24 34 45 47 38 18 07",
    "38 30 06 46",
    "40 00 04 13 33 44 47 38 18 07",
    "30 20 02 07 18 38 47 45 34 14 05",
    "00 40 18",
    "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "18 28 46 41 30 10 01 03 14 34 43",
];

/// A board's pixels. From one step to the next only a few squares change, and only those are
/// painted again.
pub struct Canvas {
    pub pixels: Pixmap,
    theme: ThemeName,
    zoom: f32,
}

/// Some pixels of a canvas.
#[derive(Clone)]
pub struct Patch {
    pub across: Range<usize>,
    pub down: Range<usize>,
}

impl Canvas {
    pub fn new(width: u16, theme: ThemeName) -> Option<Self> {
        Some(Self {
            pixels: Pixmap::new(width.into(), width.into())?,
            theme,
            zoom: f32::from(width) / SIDE,
        })
    }

    pub fn whole(&self) -> Patch {
        let all = 0..self.pixels.width() as usize;
        Patch {
            across: all.clone(),
            down: all,
        }
    }

    pub fn square(&self, square: Square, n: usize) -> Patch {
        let (corner, side) = place_of(square, n);
        self.patch(corner, side)
    }

    /// The margin after the last square of each row, or of each column.
    pub fn far_margin(&self, axis: Axis) -> Patch {
        let corner = self.patch((SIDE - MARGIN, SIDE - MARGIN), MARGIN);
        let all = self.whole();
        let (across, down) = match axis {
            Axis::Row => (corner.across, all.down),
            Axis::Column => (all.across, corner.down),
        };
        Patch { across, down }
    }

    /// What a line from one square to its neighbour covers outside the two.
    pub fn crossing(&self, one: Square, next: Square, n: usize) -> Patch {
        let (((x, y), side), ((next_x, next_y), _)) = (place_of(one, n), place_of(next, n));
        let reach = side * REACH_OF_A_LINE;
        let corner = |own: f32, other: f32| (own + other + side) / 2.0 - reach;
        self.patch((corner(x, next_x), corner(y, next_y)), 2.0 * reach)
    }

    fn patch(&self, (left, top): Point, side: f32) -> Patch {
        let span = |start: f32| {
            let first = start * self.zoom - SOFT_EDGE;
            let end = (start + side) * self.zoom + SOFT_EDGE;
            first as usize..(end as usize).min(self.pixels.width() as usize)
        };
        Patch {
            across: span(left),
            down: span(top),
        }
    }

    /// Afterwards the pixels within the patches are right, and the others may be anything.
    pub fn paint(&mut self, scene: &Scene, patches: &[Patch]) {
        let width = self.pixels.width() as usize;
        let paper = self.colour(Ink::Paper).premultiply().to_color_u8();
        for patch in patches {
            for y in patch.down.clone() {
                self.pixels.pixels_mut()[y * width..][patch.across.clone()].fill(paper);
            }
        }
        for (shape, ink) in board(scene).shapes {
            if ink.is_drawn(self.theme)
                && let Some(path) = outline(&shape).and_then(PathBuilder::finish)
                && patches
                    .iter()
                    .any(|patch| self.may_touch(&shape, &path, patch))
            {
                self.paint_shape(&shape, &path, ink);
            }
        }
    }

    fn may_touch(&self, shape: &Shape, path: &Path, patch: &Patch) -> bool {
        let bounds = path.bounds();
        let rim = pen_width(shape).unwrap_or(0.0) * self.zoom + SOFT_EDGE;
        let overlaps = |from: f32, to: f32, span: &Range<usize>| {
            from * self.zoom - rim < span.end as f32 && to * self.zoom + rim > span.start as f32
        };
        overlaps(bounds.left(), bounds.right(), &patch.across)
            && overlaps(bounds.top(), bounds.bottom(), &patch.down)
    }

    fn paint_shape(&mut self, shape: &Shape, path: &Path, ink: Ink) {
        let mut paint = Paint::default();
        paint.set_color(self.colour(ink));
        paint.anti_alias = !matches!(shape, Shape::Box { .. });
        let zoom = Transform::from_scale(self.zoom, self.zoom);
        match pen(shape) {
            Some(pen) => self.pixels.stroke_path(path, &paint, &pen, zoom, None),
            None => self
                .pixels
                .fill_path(path, &paint, FillRule::Winding, zoom, None),
        }
    }

    fn colour(&self, ink: Ink) -> Color {
        let [red, green, blue] = ink.rgb(self.theme).channels();
        Color::from_rgba8(red, green, blue, u8::MAX)
    }
}

fn outline(shape: &Shape) -> Option<PathBuilder> {
    let mut path = PathBuilder::new();
    match *shape {
        Shape::Box { corner, size } => {
            // The overlap closes the seams that rounding would leave.
            let rect = Rect::from_xywh(corner.0, corner.1, size.0 + 0.1, size.1 + 0.1)?;
            path.push_rect(rect);
        }
        Shape::Disc { centre, radius } => path.push_circle(centre.0, centre.1, radius),
        Shape::Polygon(ref points) | Shape::Stroke { ref points, .. } => {
            trace(&mut path, points.iter().copied());
        }
        Shape::Number {
            centre,
            height,
            value,
        } => trace_number(&mut path, centre, height / 11.0, value),
        // A board has neither, and there is no font to paint text with.
        Shape::Text { .. } | Shape::Group { .. } => return None,
    }
    Some(path)
}

/// A shape without a pen is filled.
fn pen_width(shape: &Shape) -> Option<f32> {
    match *shape {
        Shape::Stroke { width, .. } => Some(width),
        Shape::Number { height, .. } => Some(height / 10.0),
        _ => None,
    }
}

fn pen(shape: &Shape) -> Option<Stroke> {
    let width = pen_width(shape)?;
    let mut pen = Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    if let Shape::Stroke {
        is_broken: true, ..
    } = shape
    {
        pen.dash = StrokeDash::new(vec![width, 2.0 * width], 0.0);
    }
    Some(pen)
}

fn trace(path: &mut PathBuilder, mut points: impl Iterator<Item = Point>) {
    if let Some((x, y)) = points.next() {
        path.move_to(x, y);
    }
    for (x, y) in points {
        path.line_to(x, y);
    }
}

/// `unit` is one step of the digits' grid.
fn trace_number(path: &mut PathBuilder, (x, y): Point, unit: f32, value: usize) {
    const ADVANCE: f32 = 6.5;
    const BEARING: f32 = 1.25;
    const MIDDLE: f32 = 4.0;
    let digits = value.to_string();
    let half_width = ADVANCE / 2.0 * digits.len() as f32;
    for (index, digit) in digits.bytes().enumerate() {
        let left = x + unit * (ADVANCE * index as f32 - half_width + BEARING);
        let point = |pair: &str| {
            let [across, down] = [0, 1].map(|which| f32::from(pair.as_bytes()[which] - b'0'));
            (left + unit * across, y + unit * (down - MIDDLE))
        };
        let stroke = DIGITS[usize::from(digit - b'0')];
        trace(path, stroke.split(' ').map(point));
    }
}
