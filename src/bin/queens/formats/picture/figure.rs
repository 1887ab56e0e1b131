//! Plain shapes, and a figure that is made of them.

use crate::palette::{self, Rgb};

pub type Point = (f32, f32);

/// The width of a character of code, as a share of the font's size.
pub const CODE_ADVANCE: f32 = 0.61;

pub enum Shape {
    Box {
        corner: Point,
        size: (f32, f32),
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
    /// It needs no font.
    Number {
        centre: Point,
        height: f32,
        value: usize,
    },
    Text {
        /// The middle of its left end.
        start: Point,
        height: f32,
        text: String,
        font: Font,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Plain,
    Bold,
    Code,
    StruckCode,
}

pub struct Figure {
    pub width: f32,
    pub height: f32,
    /// From the lowest to the topmost.
    pub shapes: Vec<(Shape, Rgb)>,
}

impl Figure {
    pub fn new(width: f32, height: f32) -> Self {
        let shapes = Vec::new();
        Self {
            width,
            height,
            shapes,
        }
    }

    pub fn add(&mut self, shape: Shape, ink: Rgb) {
        self.shapes.push((shape, ink));
    }

    pub fn fill(&mut self, corner: Point, size: (f32, f32), ink: Rgb) {
        self.add(Shape::Box { corner, size }, ink);
    }

    pub fn stroke(&mut self, points: Vec<Point>, width: f32, ink: Rgb) {
        let is_broken = false;
        self.add(
            Shape::Stroke {
                points,
                width,
                is_broken,
            },
            ink,
        );
    }

    pub fn outline(&mut self, (x, y): Point, (width, height): (f32, f32), ink: Rgb) {
        let (right, bottom) = (x + width, y + height);
        let corners = vec![(x, y), (right, y), (right, bottom), (x, bottom), (x, y)];
        self.stroke(corners, 1.2, ink);
    }

    pub fn write(&mut self, start: Point, text: impl Into<String>, font: Font, ink: Rgb) {
        self.write_sized(start, FONT_SIZE, text.into(), font, ink);
    }

    pub fn write_sized(&mut self, start: Point, height: f32, text: String, font: Font, ink: Rgb) {
        self.add(
            Shape::Text {
                start,
                height,
                text,
                font,
            },
            ink,
        );
    }

    /// Level with a board's column numbers.
    pub fn entitle(&mut self, title: String) {
        self.write((0.0, MARGIN / 2.0), title, Font::Bold, palette::PIECE);
    }
}

pub const FONT_SIZE: f32 = 15.0;
pub const LINE_HEIGHT: f32 = 22.0;
/// Room for a board's coordinates, at the left and at the top. The other two sides leave it empty.
pub const MARGIN: f32 = 30.0;
