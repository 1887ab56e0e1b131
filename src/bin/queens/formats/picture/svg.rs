//! The board at a moment, with the narration as its caption.

use super::drawing::{MARGIN, Point, SIDE, Shape, shapes};
use crate::narration::Narration;
use crate::palette::{PAPER, PIECE, Rgb};
use crate::run::scene::Scene;
use crate::text::wrap::wrap;
use crate::text::{Lang, Message};

const NAMESPACE: &str = r#"xmlns="http://www.w3.org/2000/svg""#;
const DEFAULTS: &str = r#"font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round""#;
const FONT_SIZE: f32 = 15.0;
const LINE_HEIGHT: f32 = 22.0;
/// How far a digit's baseline lies below its centre, as a share of the font's size.
const BASELINE: f32 = 0.36;
/// What fits under the board in the widest of the usual sans-serif fonts.
const CAPTION_COLUMNS: usize = 58;

pub fn draw(scene: &Scene, narration: &Narration, width: u16, lang: Lang) -> String {
    let caption = caption(narration, lang);
    let height = SIDE + LINE_HEIGHT * caption.len() as f32 + MARGIN / 3.0;
    let pixels_high = height / SIDE * f32::from(width);
    let size = format!(r#"width="{width}" height="{pixels_high:.0}""#);
    let mut lines = vec![
        format!(r#"<svg {NAMESPACE} {size} viewBox="0 0 {SIDE} {height}" {DEFAULTS}>"#),
        format!("<title>{}</title>", escape(&narration.in_words(lang))),
        format!(r#"<rect width="100%" height="100%" fill="{PAPER}"/>"#),
    ];
    for (shape, ink) in shapes(scene) {
        lines.push(element(shape, ink));
    }
    lines.extend(caption);
    lines.join("\n") + "\n</svg>\n"
}

/// An element for each line.
fn caption(narration: &Narration, lang: Lang) -> Vec<String> {
    let mut elements = Vec::new();
    let mut add = |sentence: &Message, weight: &str| {
        for line in wrap(&sentence.text(lang), CAPTION_COLUMNS) {
            let y = SIDE + LINE_HEIGHT * elements.len() as f32;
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
        Shape::Box { corner, side } => {
            let (x, y) = corner;
            let place = format!(r#"x="{x:.2}" y="{y:.2}" width="{side:.2}" height="{side:.2}""#);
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
