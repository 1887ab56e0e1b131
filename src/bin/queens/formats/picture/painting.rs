//! A drawing's shapes as pixels.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use super::drawing::{SIDE, board};
use super::figure::{Point, Shape};
use crate::palette::{self, Rgb};
use crate::run::scene::Scene;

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

pub fn paint(scene: &Scene, width: u16) -> Option<Pixmap> {
    let mut picture = Pixmap::new(width.into(), width.into())?;
    picture.fill(colour(palette::PAPER));
    let zoom = f32::from(width) / SIDE;
    let zoom = Transform::from_scale(zoom, zoom);
    for (shape, ink) in board(scene).shapes {
        let mut paint = Paint::default();
        paint.set_color(colour(ink));
        paint.anti_alias = !matches!(shape, Shape::Box { .. });
        let outline = outline(&shape)?;
        let path = outline.finish()?;
        match pen(&shape) {
            Some(pen) => picture.stroke_path(&path, &paint, &pen, zoom, None),
            None => picture.fill_path(&path, &paint, FillRule::Winding, zoom, None),
        }
    }
    Some(picture)
}

fn colour(ink: Rgb) -> Color {
    let [red, green, blue] = ink.channels();
    Color::from_rgba8(red, green, blue, u8::MAX)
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
        // A board has none, as there is no font to paint it with.
        Shape::Text { .. } => return None,
    }
    Some(path)
}

/// A shape without a pen is filled.
fn pen(shape: &Shape) -> Option<Stroke> {
    let (width, is_broken) = match *shape {
        Shape::Stroke {
            width, is_broken, ..
        } => (width, is_broken),
        Shape::Number { height, .. } => (height / 10.0, false),
        Shape::Box { .. } | Shape::Disc { .. } | Shape::Polygon(_) | Shape::Text { .. } => {
            return None;
        }
    };
    let mut pen = Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    if is_broken {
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
