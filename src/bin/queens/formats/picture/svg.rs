//! Figures side by side, with the narration as their caption.

use super::drawing::SIDE;
use super::figure::{FONT_SIZE, Figure, Font, LINE_HEIGHT, MARGIN, Point, Shape};
use crate::narration::Narration;
use crate::palette::{PAPER, PIECE, Rgb};
use crate::text::wrap::wrap;
use crate::text::{Lang, Message};

const NAMESPACE: &str = r#"xmlns="http://www.w3.org/2000/svg""#;
const DEFAULTS: &str = r#"font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round""#;
const CODE_FONT: &str = r#"font-family="Menlo, Consolas, DejaVu Sans Mono, monospace""#;
/// How far a digit's baseline lies below its centre, as a share of the font's size.
const BASELINE: f32 = 0.36;
/// What fits under one board in the widest of the usual sans-serif fonts.
const CAPTION_COLUMNS: f32 = 58.0;

pub struct Picture {
    /// From left to right, and in each from top to bottom.
    pub columns: Vec<Vec<Figure>>,
    pub caption: Narration,
}

/// Without a width in `pixels`, a board is as wide as it is alone.
pub fn draw(picture: Picture, pixels: Option<u16>, lang: Lang) -> String {
    let mut body = Vec::new();
    let (mut width, mut bottom) = (0.0_f32, 0.0_f32);
    for column in picture.columns {
        let has_own_margin = width > 0.0 || column.iter().any(|figure| figure.width == SIDE);
        let left = if has_own_margin || column.is_empty() {
            width
        } else {
            MARGIN
        };
        let mut top = 0.0;
        for figure in column {
            body.push(format!(r#"<g transform="translate({left} {top})">"#));
            width = width.max(left + figure.width);
            top += figure.height;
            body.extend(
                figure
                    .shapes
                    .into_iter()
                    .map(|(shape, ink)| element(shape, ink)),
            );
            body.push("</g>".to_owned());
        }
        bottom = bottom.max(top);
    }
    let width = width.max(SIDE).ceil();
    // A frame may stand in the margin under a board.
    let top = if width > SIDE {
        bottom + LINE_HEIGHT
    } else {
        bottom
    };
    let caption = caption(&picture.caption, top, width, lang);
    let height = top + LINE_HEIGHT * caption.len() as f32 + MARGIN / 3.0;
    let pixels = pixels.map_or(width, f32::from);
    let size = format!(
        r#"width="{pixels}" height="{:.0}""#,
        height / width * pixels
    );
    let head = [
        format!(r#"<svg {NAMESPACE} {size} viewBox="0 0 {width} {height}" {DEFAULTS}>"#),
        format!("<title>{}</title>", escape(&picture.caption.in_words(lang))),
        format!(r#"<rect width="100%" height="100%" fill="{PAPER}"/>"#),
    ];
    [&head[..], &body, &caption].concat().join("\n") + "\n</svg>\n"
}

/// An element for each line.
fn caption(narration: &Narration, top: f32, width: f32, lang: Lang) -> Vec<String> {
    let columns = (CAPTION_COLUMNS * width / SIDE) as usize;
    let mut elements = Vec::new();
    let mut add = |sentence: &Message, weight: &str| {
        for line in wrap(&sentence.text(lang), columns) {
            let y = top + LINE_HEIGHT * elements.len() as f32;
            let font = format!(r#"font-size="{FONT_SIZE}" font-weight="{weight}" fill="{PIECE}""#);
            let text = escape(&line);
            elements.push(format!(
                r#"<text x="{MARGIN}" y="{y}" {font}>{text}</text>"#
            ));
        }
    };
    add(&narration.headline, "bold");
    for remark in &narration.remarks {
        add(&remark.long, "normal");
    }
    elements
}

fn element(shape: Shape, ink: Rgb) -> String {
    match shape {
        Shape::Box { corner, size } => {
            let ((x, y), (width, height)) = (corner, size);
            let place = format!(r#"x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}""#);
            format!(r#"<rect {place} fill="{ink}" shape-rendering="crispEdges"/>"#)
        }
        Shape::Polygon(points) => format!(r#"<polygon points="{}" fill="{ink}"/>"#, list(&points)),
        Shape::Disc { centre, radius } => {
            let (x, y) = centre;
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{ink}"/>"#)
        }
        Shape::Stroke {
            points,
            width,
            is_broken,
        } => {
            let points = list(&points);
            let mut pen = format!(r#"stroke-width="{width:.1}" stroke-linecap="round""#);
            if is_broken {
                pen += &format!(r#" stroke-dasharray="{width:.1} {:.1}""#, 2.0 * width);
            }
            format!(r#"<polyline points="{points}" fill="none" stroke="{ink}" {pen}/>"#)
        }
        Shape::Number {
            centre: (x, y),
            height,
            value,
        } => {
            let baseline = y + BASELINE * height;
            let font = format!(r#"font-size="{height:.1}" text-anchor="middle" fill="{ink}""#);
            format!(r#"<text x="{x:.1}" y="{baseline:.1}" {font}>{value}</text>"#)
        }
        Shape::Text {
            start: (x, y),
            height,
            text,
            font,
        } => {
            let place = format!(r#"x="{x:.1}" y="{:.1}""#, y + BASELINE * height);
            let font = match font {
                Font::Plain => String::new(),
                Font::Bold => r#"font-weight="bold""#.to_owned(),
                Font::Code => CODE_FONT.to_owned(),
                Font::StruckCode => format!(r#"{CODE_FONT} text-decoration="line-through""#),
            };
            let look = format!(r#"font-size="{height:.1}" fill="{ink}" {font}"#);
            format!(
                r#"<text {place} {look} xml:space="preserve">{}</text>"#,
                escape(&text)
            )
        }
    }
}

fn list(points: &[Point]) -> String {
    let pair = |(x, y): &Point| format!("{x:.1},{y:.1}");
    let pairs: Vec<String> = points.iter().map(pair).collect();
    pairs.join(" ")
}

fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}
