//! A scene as shapes, in a picture that is [`SIDE`] units wide and high.

use std::f32::consts::TAU;

use queens::Square;

use super::figure::{Figure, MARGIN, Point, Shape};
use super::ink::Ink;
use crate::geometry::{Axis, all_squares, is_light};
use crate::run::scene::{Mark, Ray, Scene, Sizes};

/// The width of a picture in pixels.
pub const DEFAULT_WIDTH: u16 = 560;
pub const NARROWEST: u128 = 160;
pub const WIDEST: u128 = 1600;

pub const SIDE: f32 = 560.0;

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
const PLUS: &[&[Point]] = &[&[(50., 25.), (50., 75.)], &[(25., 50.), (75., 50.)]];
/// `|D|`, in strokes, as a GIF has no font.
const SIZE_OF_DOMAIN: &[&[Point]] = &[
    &[(18., 22.), (18., 78.)],
    &[
        (36., 30.),
        (52., 30.),
        (62., 36.),
        (66., 50.),
        (62., 64.),
        (52., 70.),
        (36., 70.),
        (36., 30.),
    ],
    &[(82., 22.), (82., 78.)],
];
/// The corners of a ring, which is a polygon.
const RING_POINTS: u8 = 24;
const DIAMOND: &[Point] = &[(89., 80.), (96., 88.), (89., 96.), (82., 88.)];

const CORNER: Point = (0.0, 0.0);
const CENTRE: Point = (50.0, 50.0);

pub fn board(scene: &Scene) -> Figure {
    sized_board(scene, SIDE, MARGIN)
}

/// The corner and the side of a square in the figure that [`board`] gives.
pub fn place_of(square: Square, n: usize) -> (Point, f32) {
    let side = (SIDE - 2.0 * MARGIN) / n as f32;
    let along = |index: usize| MARGIN + index as f32 * side;
    ((along(square.col), along(square.row)), side)
}

/// `width` includes a `margin` on either side.
pub fn sized_board(scene: &Scene, width: f32, margin: f32) -> Figure {
    let inner = width - 2.0 * margin;
    let mut drawing = Drawing {
        scene,
        side: inner / scene.n as f32,
        margin,
        shapes: Vec::new(),
    };
    for index in 0..scene.n {
        drawing.coordinates(index);
    }
    for square in all_squares(scene.n) {
        drawing.ground(square);
    }
    for &ray in &scene.rays {
        drawing.ray(ray);
    }
    for square in all_squares(scene.n) {
        drawing.figure(square);
    }
    if let Some(sizes) = &scene.sizes {
        drawing.sizes(sizes);
    }
    // Sizes under the board take the margin that would keep other things away from it.
    let is_margin_taken = scene
        .sizes
        .as_ref()
        .is_some_and(|it| it.axis == Axis::Column);
    let mut figure = Figure {
        width,
        height: if is_margin_taken {
            width + margin
        } else {
            width
        },
        has_margin: true,
        shapes: drawing.shapes,
    };
    figure.outline((margin, margin), (inner, inner), Ink::Edge);
    figure
}

struct Drawing<'a> {
    scene: &'a Scene,
    /// The side of a square.
    side: f32,
    margin: f32,
    shapes: Vec<(Shape, Ink)>,
}

impl Drawing<'_> {
    fn at(&self, square: Square, (x, y): Point) -> Point {
        let across = square.col as f32 + x / 100.0;
        let down = square.row as f32 + y / 100.0;
        (
            self.margin + across * self.side,
            self.margin + down * self.side,
        )
    }

    fn add(&mut self, shape: Shape, ink: Ink) {
        self.shapes.push((shape, ink));
    }

    /// The number of a row, and of the column with the same.
    fn coordinates(&mut self, index: usize) {
        let value = self.scene.base.number(index);
        let middle = self.margin + (index as f32 + 0.5) * self.side;
        for centre in [(self.margin / 2.0, middle), (middle, self.margin / 2.0)] {
            self.number(centre, value, Ink::Note);
        }
    }

    fn number(&mut self, centre: Point, value: usize, ink: Ink) {
        let height = (self.side * 0.6).min(self.margin / 2.0);
        let number = Shape::Number {
            centre,
            height,
            value,
        };
        self.add(number, ink);
    }

    /// In the margin opposite the numbers of the rows, or of the columns.
    fn sizes(&mut self, sizes: &Sizes) {
        let (margin, side) = (self.margin, self.side);
        let outside = 1.5 * margin + self.scene.n as f32 * side;
        let point = |along: f32| match sizes.axis {
            Axis::Row => (outside, along),
            Axis::Column => (along, outside),
        };
        let (x, y) = point(margin / 2.0);
        let unit = margin * 0.008;
        for stroke in SIZE_OF_DOMAIN {
            let place =
                |&(across, down): &Point| (x + (across - 50.0) * unit, y + (down - 50.0) * unit);
            self.stroke(stroke.iter().map(place).collect(), 5.0 * unit, Ink::Note);
        }
        for (index, &count) in sizes.counts.iter().enumerate() {
            let centre = point(margin + (index as f32 + 0.5) * side);
            let Some(count) = count else { continue };
            let radius = (0.5 * side).min(0.42 * margin);
            let ground = match count {
                0 => Some(Ink::Refused),
                _ => (sizes.lit == Some(index)).then_some(Ink::Placed),
            };
            if let Some(ground) = ground {
                self.add(Shape::Disc { centre, radius }, ground);
            }
            self.number(centre, count, ground.map_or(Ink::Note, |_| Ink::OnStrong));
        }
    }

    fn ground(&mut self, square: Square) {
        let colour = match (self.scene.get(square), is_light(square)) {
            (Mark::Refused | Mark::Striking | Mark::Emptied, _) => Ink::Refused,
            (Mark::Placed, _) => Ink::Placed,
            (Mark::Lifted, _) => Ink::Lifted,
            (Mark::Solved | Mark::Suggested, _) => Ink::Solved,
            (Mark::Blocked, _) => Ink::Blocked,
            (Mark::Attacker | Mark::Stale | Mark::Considered, _) => Ink::OnRay,
            (_, true) => Ink::LightSquare,
            (_, false) => Ink::DarkSquare,
        };
        let corner = self.at(square, CORNER);
        let size = (self.side, self.side);
        self.add(Shape::Box { corner, size }, colour);
    }

    fn ray(&mut self, ray: Ray) {
        let stroke = Shape::Stroke {
            points: vec![self.at(ray.from, CENTRE), self.at(ray.to, CENTRE)],
            width: self.side * 0.07,
            is_broken: !ray.is_noticed,
        };
        self.add(stroke, Ink::Ray);
    }

    fn figure(&mut self, square: Square) {
        let crosses = |ray: &Ray| ray.squares().any(|crossed| crossed == square);
        let is_given = self.scene.given.contains(&square);
        match self.scene.get(square) {
            Mark::Refused | Mark::Striking => self.sign(square, CROSS, 1.0, Ink::OnStrong),
            Mark::Emptied => self.sign(square, CROSS, 0.4, Ink::OnStrong),
            Mark::Struck => self.sign(square, CROSS, 0.4, Ink::SmallSign),
            Mark::Restored => self.sign(square, PLUS, 0.9, Ink::Lifted),
            Mark::Possible | Mark::Considered => self.possible(square),
            Mark::Lifted => self.sign(square, TURN, 1.0, Ink::OnStrong),
            Mark::Suggested => self.sign(square, TICK, 1.0, Ink::OnStrong),
            Mark::Stale => self.sign(square, TURN, 1.0, Ink::Piece),
            Mark::Placed | Mark::Solved => self.queen(square, Ink::OnStrong),
            Mark::Queen | Mark::Attacker if is_given => self.queen(square, Ink::Given),
            Mark::Queen | Mark::Attacker => self.queen(square, Ink::Piece),
            // Lesser signs give way to a line.
            _ if self.scene.rays.iter().any(crosses) => {}
            Mark::Rejected => self.sign(square, CROSS, 0.4, Ink::SmallSign),
            Mark::TakenBack => self.sign(square, TURN, 0.5, Ink::SmallSign),
            Mark::Threatened => self.disc(square, CENTRE, 6.0, Ink::Ray),
            Mark::Empty | Mark::Blocked => {}
        }
    }

    /// A ring, or else what a queen there would strike.
    fn possible(&mut self, square: Square) {
        let centre = self.at(square, CENTRE);
        if let Some(value) = self.scene.strikes_of(square) {
            let height = self.side * 0.5;
            let number = Shape::Number {
                centre,
                height,
                value,
            };
            return self.add(number, Ink::Piece);
        }
        let radius = 0.2 * self.side;
        let corner = |index: u8| {
            let (sin, cos) = (TAU * f32::from(index) / f32::from(RING_POINTS)).sin_cos();
            (centre.0 + radius * cos, centre.1 + radius * sin)
        };
        self.stroke(
            (0..=RING_POINTS).map(corner).collect(),
            0.07 * self.side,
            Ink::Solved,
        );
    }

    fn stroke(&mut self, points: Vec<Point>, width: f32, ink: Ink) {
        let is_broken = false;
        let stroke = Shape::Stroke {
            points,
            width,
            is_broken,
        };
        self.add(stroke, ink);
    }

    fn queen(&mut self, square: Square, ink: Ink) {
        self.polygon(square, CROWN, ink);
        self.polygon(square, FOOT, ink);
        if self.scene.given.contains(&square) {
            self.polygon(square, DIAMOND, ink);
        }
        for pearl in PEARLS {
            self.disc(square, pearl, 5.5, ink);
        }
    }

    fn polygon(&mut self, square: Square, outline: &[Point], ink: Ink) {
        let points = outline.iter().map(|&point| self.at(square, point));
        self.add(Shape::Polygon(points.collect()), ink);
    }

    fn disc(&mut self, square: Square, centre: Point, radius: f32, ink: Ink) {
        let centre = self.at(square, centre);
        let radius = radius / 100.0 * self.side;
        self.add(Shape::Disc { centre, radius }, ink);
    }

    fn sign(&mut self, square: Square, strokes: &[&[Point]], scale: f32, ink: Ink) {
        let shrunk = |along: f32| 50.0 + (along - 50.0) * scale;
        for stroke in strokes {
            let place = |&(x, y): &Point| self.at(square, (shrunk(x), shrunk(y)));
            let points = stroke.iter().map(place).collect();
            self.stroke(points, self.side * scale * 0.1, ink);
        }
    }
}
