//! The call stack, the code, the data and tables as figures.

use unicode_width::UnicodeWidthStr;

use super::drawing::SIDE;
use super::figure::{CODE_ADVANCE, FONT_SIZE, Figure, Font, LINE_HEIGHT, MARGIN, Shape};
use crate::geometry::Axis;
use crate::narration::state_of;
use crate::palette::{self, Rgb};
use crate::run::{Content, Listing, Snapshot, Touch};
use crate::text::{Lang, msg};

const CHARACTER: f32 = FONT_SIZE * CODE_ADVANCE;
const STACK_WIDTH: f32 = 290.0;
const CELL: f32 = 26.0;

/// A line for above a board.
pub fn heading(words: String) -> Figure {
    let mut figure = Figure::new(SIDE, MARGIN);
    figure.write((MARGIN, MARGIN / 2.0), words, Font::Bold, palette::PIECE);
    figure
}

/// The first row has the headings. Numbers stand to the right, under them.
pub fn table<const COLUMNS: usize>(title: String, rows: &[[String; COLUMNS]]) -> Figure {
    const PITCH: f32 = 16.0 * CHARACTER;
    let height = MARGIN + LINE_HEIGHT * (rows.len() + 1) as f32;
    let mut figure = Figure::new(PITCH * COLUMNS as f32 + MARGIN, height);
    figure.entitle(title);
    for (index, row) in rows.iter().enumerate() {
        let y = MARGIN + (index as f32 + 0.5) * LINE_HEIGHT;
        let ink = if index == 0 {
            palette::NOTE
        } else {
            palette::PIECE
        };
        for (column, cell) in row.iter().enumerate() {
            let x = if column == 0 {
                0.0
            } else {
                (column + 1) as f32 * PITCH - advance(cell)
            };
            figure.write((x, y), cell, Font::Code, ink);
        }
    }
    figure
}

/// Frames that fill rows stand level with those of the board's figure.
pub fn stack(snapshot: &Snapshot, lang: Lang) -> Figure {
    let n = snapshot.scene.n;
    let side = (SIDE - 2.0 * MARGIN) / n as f32;
    let fills_rows = snapshot.account.axis == Axis::Row;
    let pitch = if fills_rows {
        side
    } else {
        side.min(CELL + 4.0)
    };
    let height = (pitch - 2.0).min(CELL);
    let mut figure = Figure::new(STACK_WIDTH + MARGIN, SIDE);
    figure.entitle(msg!(pane.stack).text(lang));
    for (depth, frame) in snapshot.frames.iter().enumerate() {
        let slot = frame.fills.filter(|_| fills_rows).unwrap_or(depth);
        let top = (MARGIN + slot as f32 * pitch + (pitch - height) / 2.0).min(SIDE - MARGIN + 1.0);
        let (corner, size) = ((0.0, top), (STACK_WIDTH, height));
        if !frame.is_waiting() {
            figure.fill(corner, size, palette::HIGHLIGHT);
        }
        figure.outline(corner, size, palette::FAINT);
        let mut text = frame.call.clone();
        for local in &frame.locals {
            text += &local.written("  ", " = ");
        }
        let state = state_of(frame).unwrap_or_else(|| msg!(frame.waiting));
        let mut write = |x: f32, text: String, font: Font, ink: Rgb| {
            let (start, height) = ((x, top + height / 2.0), FONT_SIZE.min(height - 2.0));
            figure.write_sized(start, height, text, font, ink);
        };
        write(8.0, text, Font::Code, palette::PIECE);
        write(
            STACK_WIDTH * 0.66,
            state.text(lang),
            Font::Plain,
            palette::NOTE,
        );
    }
    figure
}

pub fn code(snapshot: &Snapshot, listing: &Listing, lang: Lang) -> Figure {
    let indent = |level: usize| (4 + 4 * level) as f32 * CHARACTER;
    let ends = listing
        .lines
        .iter()
        .map(|line| indent(line.level) + advance(&line.code));
    let comment_column = ends.fold(0.0, f32::max) + 2.0 * CHARACTER;
    let width = comment_column + 20.0 * CHARACTER;
    let height = MARGIN + LINE_HEIGHT * (listing.lines.len() + 1) as f32;
    let mut figure = Figure::new(width + MARGIN, height);
    figure.entitle(msg!(pane.code).text(lang));
    for (index, line) in listing.lines.iter().enumerate() {
        let top = MARGIN + index as f32 * LINE_HEIGHT;
        let y = top + LINE_HEIGHT / 2.0;
        if line
            .statement
            .is_some_and(|own| snapshot.ran.contains(&own))
        {
            figure.fill((0.0, top), (width, LINE_HEIGHT), palette::HIGHLIGHT);
        }
        figure.write(
            (4.0, y),
            format!("{:>2}", index + 1),
            Font::Code,
            palette::FAINT,
        );
        let (code, struck) = (&line.code, &line.struck);
        let mut x = indent(line.level);
        for (part, font, ink) in [
            (&code[..struck.start], Font::Code, palette::PIECE),
            (&code[struck.clone()], Font::StruckCode, palette::RAY),
            (&code[struck.end..], Font::Code, palette::PIECE),
        ] {
            figure.write((x, y), part, font, ink);
            x += advance(part);
        }
        let count = snapshot.waiting_at(listing, index + 1);
        let (remark, ink) = match count {
            0 if !struck.is_empty() => (Some(msg!(code.missing)), palette::RAY),
            0 => (line.comment.clone(), palette::NOTE),
            _ => (Some(msg!(code.waiting, count)), palette::PLACED),
        };
        if let Some(remark) = remark {
            figure.write((comment_column, y), remark.text(lang), Font::Plain, ink);
        }
    }
    figure
}

fn advance(code: &str) -> f32 {
    code.width() as f32 * CHARACTER
}

pub fn data(snapshot: &Snapshot) -> Figure {
    let names = snapshot.data.iter().map(|variable| advance(&variable.name));
    let left = names.fold(0.0, f32::max) + CHARACTER;
    let longest = snapshot
        .data
        .iter()
        .map(|variable| variable.cells.len())
        .max();
    let mut figure = Figure::new(left + CELL * longest.unwrap_or(0) as f32 + MARGIN, 0.0);
    let mut shape_above = None;
    for variable in &snapshot.data {
        let shape = Some((variable.first_index, variable.cells.len()));
        let has_indices = shape != std::mem::replace(&mut shape_above, shape);
        let top = figure.height + if has_indices { LINE_HEIGHT } else { 0.0 };
        figure.write(
            (0.0, top + CELL / 2.0),
            &variable.name,
            Font::Code,
            palette::PIECE,
        );
        for (index, value) in variable.cells.iter().enumerate() {
            let x = left + index as f32 * CELL;
            if has_indices {
                let (centre, height) = ((x + CELL / 2.0, top - 8.0), 11.0);
                let value = variable.first_index + index;
                figure.add(
                    Shape::Number {
                        centre,
                        height,
                        value,
                    },
                    palette::NOTE,
                );
            }
            let (ground, ink) = colours(variable.touch_of(index));
            figure.fill((x, top), (CELL, CELL), ground);
            figure.outline((x, top), (CELL, CELL), palette::FAINT);
            let empty = match variable.content {
                Content::Values => "",
                other => other.blank(),
            };
            let value = value.as_deref().unwrap_or(empty);
            let start = (x + (CELL - advance(value)) / 2.0, top + CELL / 2.0);
            figure.write(start, value, Font::Code, ink);
        }
        figure.height = top + CELL;
    }
    figure.height += LINE_HEIGHT;
    figure
}

/// A cell's ground and its ink.
fn colours(touch: Option<Touch>) -> (Rgb, Rgb) {
    match touch {
        None => (palette::PAPER, palette::PIECE),
        Some(Touch::Read) => (palette::LIGHT_SQUARE, palette::PIECE),
        Some(Touch::Conflict | Touch::Forgotten) => (palette::REFUSED, palette::ON_STRONG),
        Some(Touch::Written) => (palette::PLACED, palette::ON_STRONG),
        Some(Touch::Cleared) => (palette::LIFTED, palette::ON_STRONG),
    }
}
