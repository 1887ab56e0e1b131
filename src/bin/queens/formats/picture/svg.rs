//! The board at a moment, with the narration as its caption.

use super::drawing::{MARGIN, Point, SIDE, Shape, shapes};
use crate::model::palette::{self, Rgb};
use crate::model::scene::Scene;
use crate::text::Lang;
use crate::text::narration::Narration;
use crate::text::wrap::wrap;

const FONT_SIZE: f32 = 15.0;
const LINE_HEIGHT: f32 = 22.0;
/// What fits under the board in the widest of the usual sans-serif fonts.
const CAPTION_COLUMNS: usize = 58;

pub fn draw(scene: &Scene, narration: &Narration, width: u16, lang: Lang) -> String {
    let headline = wrap(&narration.headline.text(lang), CAPTION_COLUMNS)
        .into_iter()
        .map(|line| (line, "bold"));
    let details = narration
        .details
        .iter()
        .flat_map(|detail| wrap(&detail.long.text(lang), CAPTION_COLUMNS));
    let caption: Vec<(String, &str)> = headline
        .chain(details.map(|line| (line, "normal")))
        .collect();
    let height = SIDE + LINE_HEIGHT * caption.len() as f32 + MARGIN / 3.0;
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{:.0}" viewBox="0 0 {SIDE} {height}" font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round">"#,
            height / SIDE * f32::from(width)
        ),
        format!("<title>{}</title>", escape(&narration.in_words(lang))),
        format!(
            r#"<rect width="100%" height="100%" fill="{}"/>"#,
            palette::PAPER
        ),
    ];
    lines.extend(
        shapes(scene)
            .iter()
            .map(|(shape, ink)| element(shape, *ink)),
    );
    for (index, (line, weight)) in caption.iter().enumerate() {
        let (y, ink, line) = (
            SIDE + LINE_HEIGHT * index as f32,
            palette::PIECE,
            escape(line),
        );
        lines.push(format!(
            r#"<text x="{MARGIN}" y="{y}" font-size="{FONT_SIZE}" font-weight="{weight}" fill="{ink}">{line}</text>"#
        ));
    }
    lines.join("\n") + "\n</svg>\n"
}

fn element(shape: &Shape, ink: Rgb) -> String {
    let list = |points: &[Point]| {
        points
            .iter()
            .map(|(x, y)| format!("{x:.1},{y:.1}"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    match shape {
        Shape::Box {
            corner: (x, y),
            side,
        } => {
            format!(
                r#"<rect x="{x:.2}" y="{y:.2}" width="{side:.2}" height="{side:.2}" fill="{ink}" shape-rendering="crispEdges"/>"#
            )
        }
        Shape::Polygon(points) => format!(r#"<polygon points="{}" fill="{ink}"/>"#, list(points)),
        Shape::Disc {
            centre: (x, y),
            radius,
        } => {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{ink}"/>"#)
        }
        Shape::Stroke {
            points,
            width,
            is_broken,
        } => {
            let dashes = if *is_broken {
                format!(r#" stroke-dasharray="{width:.1} {:.1}""#, 2.0 * width)
            } else {
                String::new()
            };
            format!(
                r#"<polyline points="{}" fill="none" stroke="{ink}" stroke-width="{width:.1}" stroke-linecap="round"{dashes}/>"#,
                list(points)
            )
        }
        Shape::Number {
            centre: (x, y),
            height,
            value,
        } => {
            format!(
                r#"<text x="{x:.1}" y="{:.1}" font-size="{height:.1}" text-anchor="middle" fill="{ink}">{value}</text>"#,
                y + 0.36 * height
            )
        }
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
