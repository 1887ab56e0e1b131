//! The board animated, a frame for each step.

use std::collections::HashMap;

use gif::{Encoder, EncodingError, Frame, Repeat};
use queens::Stepper;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use super::drawing::{Point, SIDE, Shape, shapes};
use crate::model::palette::{self, Rgb};
use crate::model::scene::Scene;

/// N = 8 reaches its first solution within this.
pub const MOST_FRAMES: u128 = 2000;
/// Steps a second. Viewers slow down a GIF whose frames come faster.
pub const FASTEST: f64 = 50.0;
pub const DEFAULT_SPEED: f64 = 4.0;
/// How much longer the last frame stays, in hundredths of a second.
const FINAL_PAUSE: u16 = 200;

/// Each digit as one stroke through points of a grid that is five wide and nine high, so that no font is needed.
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

pub fn draw(
    moments: &[Stepper],
    width: u16,
    speed: f64,
    progress: impl Fn(f64),
) -> Result<Vec<u8>, EncodingError> {
    let mut colours = Colours::new();
    let mut encoder = Encoder::new(Vec::new(), width, width, colours.table.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut previous = None;
    for (index, moment) in moments.iter().enumerate() {
        let Some(picture) = paint(&Scene::of(moment), width) else {
            break;
        };
        let mut frame = changes(previous.as_ref(), &picture, &mut colours);
        // Rounding the running time, and not each delay, keeps the speed true.
        let time = |frames: usize| (100.0 * frames as f64 / speed).round();
        frame.delay = (time(index + 1) - time(index)) as u16
            + if index + 1 == moments.len() {
                FINAL_PAUSE
            } else {
                0
            };
        encoder.write_frame(&frame)?;
        previous = Some(picture);
        progress((index + 1) as f64 / moments.len() as f64);
    }
    encoder.into_inner()
}

/// The smallest frame that turns the `previous` picture into this one.
fn changes(previous: Option<&Pixmap>, picture: &Pixmap, colours: &mut Colours) -> Frame<'static> {
    let side = picture.width() as usize;
    let differs = |index: usize| {
        previous.is_none_or(|previous| previous.pixels()[index] != picture.pixels()[index])
    };
    let (mut left, mut right, mut top, mut bottom) = (side - 1, 0, side - 1, 0);
    for (x, y) in (0..side * side)
        .filter(|&index| differs(index))
        .map(|index| (index % side, index / side))
    {
        (left, right, top, bottom) = (left.min(x), right.max(x), top.min(y), bottom.max(y));
    }
    let (columns, rows) = (left..=right.max(left), top..=bottom.max(top));
    let indices = rows
        .clone()
        .flat_map(|y| columns.clone().map(move |x| y * side + x));
    let pixels: Vec<u8> = indices
        .map(|index| {
            if differs(index) {
                colours.nearest(picture.pixels()[index])
            } else {
                Colours::UNCHANGED
            }
        })
        .collect();
    let frame = Frame::from_indexed_pixels(
        columns.count() as u16,
        rows.count() as u16,
        pixels,
        Some(Colours::UNCHANGED),
    );
    Frame {
        left: left as u16,
        top: top as u16,
        dispose: gif::DisposalMethod::Keep,
        ..frame
    }
}

/// The board's colours, and two blends of each pair for smooth edges.
struct Colours {
    table: Vec<[u8; 3]>,
    found: HashMap<[u8; 3], u8>,
}

impl Colours {
    const UNCHANGED: u8 = 0;

    fn new() -> Self {
        let pure = palette::ALL.map(Rgb::channels);
        let blend = |one: [u8; 3], other: [u8; 3]| {
            std::array::from_fn(|channel| {
                ((2 * u16::from(one[channel]) + u16::from(other[channel])) / 3) as u8
            })
        };
        let blends = pure
            .into_iter()
            .flat_map(|one| pure.map(|other| blend(one, other)));
        Self {
            table: [[0; 3]].into_iter().chain(blends).collect(),
            found: HashMap::new(),
        }
    }

    fn nearest(&mut self, pixel: tiny_skia::PremultipliedColorU8) -> u8 {
        let wanted = [pixel.red(), pixel.green(), pixel.blue()];
        let distance = |index: &usize| {
            self.table[*index]
                .iter()
                .zip(wanted)
                .map(|(has, wants)| u32::from(has.abs_diff(wants)).pow(2))
                .sum::<u32>()
        };
        *self
            .found
            .entry(wanted)
            .or_insert_with(|| (1..self.table.len()).min_by_key(distance).unwrap_or(1) as u8)
    }
}

fn paint(scene: &Scene, width: u16) -> Option<Pixmap> {
    let colour = |ink: Rgb| {
        let [red, green, blue] = ink.channels();
        Color::from_rgba8(red, green, blue, 255)
    };
    let mut picture = Pixmap::new(width.into(), width.into())?;
    picture.fill(colour(palette::PAPER));
    let scale = Transform::from_scale(f32::from(width) / SIDE, f32::from(width) / SIDE);
    for (shape, ink) in shapes(scene) {
        let mut paint = Paint {
            anti_alias: !matches!(shape, Shape::Box { .. }),
            ..Paint::default()
        };
        paint.set_color(colour(ink));
        let (mut path, mut pen) = (PathBuilder::new(), None);
        match shape {
            // The overlap closes the seams that rounding would leave.
            Shape::Box {
                corner: (x, y),
                side,
            } => path.push_rect(Rect::from_xywh(x, y, side + 0.1, side + 0.1)?),
            Shape::Disc {
                centre: (x, y),
                radius,
            } => path.push_circle(x, y, radius),
            Shape::Polygon(points) => trace(&mut path, points),
            Shape::Stroke {
                points,
                width,
                is_broken,
            } => {
                trace(&mut path, points);
                pen = Some((
                    width,
                    StrokeDash::new(vec![width, 2.0 * width], 0.0).filter(|_| is_broken),
                ));
            }
            Shape::Number {
                centre,
                height,
                value,
            } => {
                trace_number(&mut path, centre, height / 11.0, value);
                pen = Some((height / 10.0, None));
            }
        }
        let path = path.finish()?;
        match pen {
            Some((width, dash)) => {
                let stroke = Stroke {
                    width,
                    dash,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                picture.stroke_path(&path, &paint, &stroke, scale, None);
            }
            None => picture.fill_path(&path, &paint, FillRule::Winding, scale, None),
        }
    }
    Some(picture)
}

fn trace(path: &mut PathBuilder, points: impl IntoIterator<Item = Point>) {
    for (index, (x, y)) in points.into_iter().enumerate() {
        if index == 0 {
            path.move_to(x, y)
        } else {
            path.line_to(x, y)
        }
    }
}

fn trace_number(path: &mut PathBuilder, (x, y): Point, unit: f32, value: usize) {
    let digits = value.to_string();
    for (index, digit) in digits.bytes().enumerate() {
        let left = x + unit * (6.5 * index as f32 - 3.25 * digits.len() as f32 + 1.25);
        let point = |pair: &str| {
            (
                left + unit * f32::from(pair.as_bytes()[0] - b'0'),
                y + unit * (f32::from(pair.as_bytes()[1] - b'0') - 4.0),
            )
        };
        trace(
            path,
            DIGITS[usize::from(digit - b'0')].split(' ').map(point),
        );
    }
}
