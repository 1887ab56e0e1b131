//! A scene as shapes, in a picture that is [`SIDE`] units wide and high.

use queens::Square;

use crate::model::all_squares;
use crate::model::palette::{self, Rgb};
use crate::model::scene::{Mark, Scene};

pub const SIDE: f32 = 560.0;
/// Room for the coordinates, at the left and at the top. It is left empty on the other two sides.
pub const MARGIN: f32 = 30.0;

pub type Point = (f32, f32);

pub enum Shape {
    Box {
        corner: Point,
        side: f32,
    },
    Polygon(Vec<Point>),
    Disc {
        centre: Point,
        radius: f32,
    },
    Stroke {
        points: Vec<Point>,
        width: f32,
        is_broken: bool,
    },
    Number {
        centre: Point,
        height: f32,
        value: usize,
    },
}

// Figures within a square, in hundredths of its side.
const CROWN: &[Point] = &[
    (28., 70.),
    (14., 33.),
    (33., 54.),
    (31., 23.),
    (43., 51.),
    (50., 19.),
    (57., 51.),
    (69., 23.),
    (67., 54.),
    (86., 33.),
    (72., 70.),
];
const PEARLS: [Point; 5] = [(14., 31.), (31., 21.), (50., 17.), (69., 21.), (86., 31.)];
const FOOT: &[Point] = &[(28., 73.), (72., 73.), (77., 86.), (23., 86.)];
const CROSS: &[&[Point]] = &[&[(28., 28.), (72., 72.)], &[(72., 28.), (28., 72.)]];
const TURN: &[&[Point]] = &[
    &[
        (56., 28.),
        (64., 30.),
        (71., 36.),
        (74., 44.),
        (71., 52.),
        (64., 58.),
        (56., 60.),
        (27., 60.),
    ],
    &[(41., 46.), (27., 60.), (41., 74.)],
];
const TICK: &[&[Point]] = &[&[(27., 53.), (43., 69.), (74., 32.)]];
const DIAMOND: &[Point] = &[(89., 80.), (96., 88.), (89., 96.), (82., 88.)];

/// The shapes from the lowest to the topmost.
pub fn shapes(scene: &Scene) -> Vec<(Shape, Rgb)> {
    let side = (SIDE - 2.0 * MARGIN) / scene.n as f32;
    let mut drawing = Drawing {
        side,
        shapes: Vec::new(),
    };
    for index in 0..scene.n {
        let (middle, height) = (MARGIN + (index as f32 + 0.5) * side, (side * 0.6).min(15.0));
        for centre in [(MARGIN / 2.0, middle), (middle, MARGIN / 2.0)] {
            drawing.shapes.push((
                Shape::Number {
                    centre,
                    height,
                    value: index,
                },
                palette::NOTE,
            ));
        }
    }
    for square in all_squares(scene.n) {
        let corner = drawing.at(square, (0.0, 0.0));
        drawing
            .shapes
            .push((Shape::Box { corner, side }, ground(scene, square)));
    }
    for ray in &scene.rays {
        let points = [ray.from, ray.to]
            .map(|end| drawing.at(end, (50.0, 50.0)))
            .to_vec();
        drawing.shapes.push((
            Shape::Stroke {
                points,
                width: side * 0.07,
                is_broken: !ray.noticed,
            },
            palette::RAY,
        ));
    }
    all_squares(scene.n).for_each(|square| drawing.figure(scene, square));
    drawing.shapes
}

fn ground(scene: &Scene, square: Square) -> Rgb {
    let is_light = (square.row + square.col).is_multiple_of(2);
    match scene.get(square) {
        Mark::Refused => palette::REFUSED,
        Mark::Placed => palette::PLACED,
        Mark::Lifted => palette::LIFTED,
        Mark::Solved | Mark::Suggested => palette::SOLVED,
        Mark::Blocked => palette::BLOCKED,
        Mark::Attacker | Mark::Stale => palette::ON_RAY,
        Mark::Threatened if is_light => palette::LIGHT_THREATENED,
        Mark::Threatened => palette::DARK_THREATENED,
        _ if is_light => palette::LIGHT_SQUARE,
        _ => palette::DARK_SQUARE,
    }
}

struct Drawing {
    side: f32,
    shapes: Vec<(Shape, Rgb)>,
}

impl Drawing {
    fn at(&self, square: Square, (x, y): Point) -> Point {
        (
            MARGIN + (square.col as f32 + x / 100.0) * self.side,
            MARGIN + (square.row as f32 + y / 100.0) * self.side,
        )
    }

    fn figure(&mut self, scene: &Scene, square: Square) {
        let is_on_ray = scene
            .rays
            .iter()
            .any(|ray| ray.squares().any(|crossed| crossed == square));
        match scene.get(square) {
            Mark::Refused => self.sign(square, CROSS, 1.0, palette::ON_STRONG),
            Mark::Lifted => self.sign(square, TURN, 1.0, palette::ON_STRONG),
            Mark::Suggested => self.sign(square, TICK, 1.0, palette::ON_STRONG),
            Mark::Stale => self.sign(square, TURN, 1.0, palette::PIECE),
            Mark::Placed | Mark::Solved => self.queen(scene, square, palette::ON_STRONG),
            Mark::Queen | Mark::Attacker if scene.given.contains(&square) => {
                self.queen(scene, square, palette::GIVEN)
            }
            Mark::Queen | Mark::Attacker => self.queen(scene, square, palette::PIECE),
            _ if is_on_ray => {}
            Mark::Rejected => self.sign(square, CROSS, 0.4, palette::NOTE),
            Mark::TakenBack => self.sign(square, TURN, 0.5, palette::NOTE),
            Mark::Threatened => self.disc(square, (50.0, 50.0), 3.5, palette::NOTE),
            Mark::Empty | Mark::Blocked => {}
        }
    }

    fn queen(&mut self, scene: &Scene, square: Square, ink: Rgb) {
        for outline in [CROWN, FOOT]
            .into_iter()
            .chain(scene.given.contains(&square).then_some(DIAMOND))
        {
            self.shapes.push((
                Shape::Polygon(
                    outline
                        .iter()
                        .map(|&point| self.at(square, point))
                        .collect(),
                ),
                ink,
            ));
        }
        PEARLS
            .into_iter()
            .for_each(|pearl| self.disc(square, pearl, 5.5, ink));
    }

    fn disc(&mut self, square: Square, centre: Point, radius: f32, ink: Rgb) {
        self.shapes.push((
            Shape::Disc {
                centre: self.at(square, centre),
                radius: radius / 100.0 * self.side,
            },
            ink,
        ));
    }

    fn sign(&mut self, square: Square, strokes: &[&[Point]], scale: f32, ink: Rgb) {
        for stroke in strokes {
            let scaled = |&(x, y): &Point| {
                self.at(
                    square,
                    (50.0 + (x - 50.0) * scale, 50.0 + (y - 50.0) * scale),
                )
            };
            let points = stroke.iter().map(scaled).collect();
            self.shapes.push((
                Shape::Stroke {
                    points,
                    width: self.side * scale * 0.1,
                    is_broken: false,
                },
                ink,
            ));
        }
    }
}
