//! The call stack, the code, the data and tables as figures.

use unicode_width::UnicodeWidthStr;

use super::drawing::SIDE;
use super::figure::{
    CODE_ADVANCE, FONT_SIZE, Figure, Font, LINE_HEIGHT, MARGIN, Point, Shape, Values,
};
use super::ink::Ink;
use crate::geometry::Axis;
use crate::narration::state_of;
use crate::program::Local;
use crate::run::{Content, Frame, Listing, Snapshot, Touch};
use crate::text::{Lang, msg};

const CHARACTER: f32 = FONT_SIZE * CODE_ADVANCE;
/// With one variable. Each further one adds its own width.
const STACK_WIDTH: f32 = 290.0;
const LOCAL_WIDTH: f32 = 90.0;
const STATE_WIDTH: f32 = 0.34 * STACK_WIDTH;
const BLANK_WIDTH: f32 = 34.0;
const CELL: f32 = 26.0;
const STACK_PITCH: f32 = CELL + 4.0;

/// A line for above a board.
pub fn heading(words: String) -> Figure {
    let mut figure = Figure::new(SIDE, MARGIN);
    figure.has_margin = true;
    figure.write((MARGIN, MARGIN / 2.0), words, Font::Bold, Ink::Text);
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
        let ink = if index == 0 { Ink::Note } else { Ink::Text };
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
pub fn stack(snapshot: &Snapshot, is_beside_board: bool, values: Values, lang: Lang) -> Figure {
    let n = snapshot.scene.n;
    let side = (SIDE - 2.0 * MARGIN) / n as f32;
    let fills_rows = is_beside_board && snapshot.account.axis == Axis::Row;
    let pitch = match (is_beside_board, fills_rows) {
        (_, true) => side,
        (true, false) => side.min(STACK_PITCH),
        (false, false) => STACK_PITCH,
    };
    let whole_height = if is_beside_board {
        SIDE
    } else {
        2.0 * MARGIN + pitch * snapshot.frames.len() as f32
    };
    let height = (pitch - 2.0).min(CELL);
    let names = names_of_locals(snapshot);
    let width = STACK_WIDTH + LOCAL_WIDTH * names.len().saturating_sub(1) as f32;
    let mut figure = Figure::new(width + MARGIN, whole_height);
    figure.entitle(msg!(pane.stack).text(lang));
    for (depth, frame) in snapshot.frames.iter().enumerate() {
        let slot = match frame.fills {
            _ if !fills_rows => depth,
            Some(row) => row,
            // It has yet to pick its row, and waits under the board.
            None if snapshot.scene.sizes.is_some() => n,
            None => depth,
        };
        let top = (MARGIN + slot as f32 * pitch + (pitch - height) / 2.0)
            .min(whole_height - MARGIN + 1.0);
        let (corner, size) = ((0.0, top), (width, height));
        if !frame.is_waiting() && values == Values::Shown {
            figure.fill(corner, size, Ink::Highlight);
        }
        figure.outline(corner, size, Ink::Faint);
        let middle = top + height / 2.0;
        if values == Values::Blank {
            write_with_blanks(
                &mut figure,
                (8.0, middle),
                frame,
                &names,
                FONT_SIZE.min(height - 2.0),
            );
            continue;
        }
        let mut text = frame.call.clone();
        for local in &frame.locals {
            text += &local.written("  ", " = ");
        }
        let state = state_of(frame).unwrap_or_else(|| msg!(frame.waiting));
        let mut write = |x: f32, text: String, font: Font, ink: Ink| {
            let (start, height) = ((x, middle), FONT_SIZE.min(height - 2.0));
            figure.write_sized(start, height, text, font, ink);
        };
        write(8.0, text, Font::Code, Ink::Text);
        write(
            width - STATE_WIDTH,
            state.text(lang),
            Font::Plain,
            Ink::Note,
        );
    }
    figure
}

/// Such as `solve(___)  col = ___`. Every frame has the same blanks, so that they tell nothing.
fn write_with_blanks(
    figure: &mut Figure,
    (mut x, y): Point,
    frame: &Frame,
    names: &[String],
    height: f32,
) {
    let (function, _) = frame.call.split_once('(').unwrap_or_default();
    let mut parts = vec![format!("{function}(")];
    let mut lead = ")";
    for name in names {
        parts.push(format!("{}{name}", std::mem::take(&mut lead)));
    }
    for part in parts {
        let width = advance(&part) * height / FONT_SIZE;
        figure.write_sized((x, y), height, part, Font::Code, Ink::Text);
        figure.rule((x + width, y - 2.0), BLANK_WIDTH);
        x += width + BLANK_WIDTH;
    }
    figure.write_sized((x, y), height, lead.to_owned(), Font::Code, Ink::Text);
}

/// Those of the frame that has the most, each as it stands before its value.
fn names_of_locals(snapshot: &Snapshot) -> Vec<String> {
    let fullest = snapshot
        .frames
        .iter()
        .max_by_key(|frame| frame.locals.len());
    let name = |local: &Local| match local {
        Local::Variable(name, _) => format!("  {name} = "),
        Local::Phrase(word, _) => format!("  {word} "),
    };
    fullest.map_or(Vec::new(), |frame| frame.locals.iter().map(name).collect())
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
            figure.fill((0.0, top), (width, LINE_HEIGHT), Ink::Highlight);
        }
        figure.write(
            (4.0, y),
            format!("{:>2}", index + 1),
            Font::Code,
            Ink::Faint,
        );
        let (code, struck) = (&line.code, &line.struck);
        let mut x = indent(line.level);
        for (part, font, ink) in [
            (&code[..struck.start], Font::Code, Ink::Text),
            (&code[struck.clone()], Font::StruckCode, Ink::Alarm),
            (&code[struck.end..], Font::Code, Ink::Text),
        ] {
            figure.write((x, y), part, font, ink);
            x += advance(part);
        }
        let count = snapshot.waiting_at(listing, index + 1);
        let (remark, ink) = match count {
            0 if !struck.is_empty() => (Some(msg!(code.missing)), Ink::Alarm),
            0 => (line.comment.clone(), Ink::Note),
            _ => (Some(msg!(code.waiting, count)), Ink::Waiting),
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

pub fn data(snapshot: &Snapshot, values: Values, lang: Lang) -> Figure {
    let names = snapshot.data.iter().map(|variable| advance(&variable.name));
    let left = names.fold(0.0, f32::max) + CHARACTER;
    let longest = snapshot
        .data
        .iter()
        .map(|variable| variable.cells.len())
        .max();
    let mut figure = Figure::new(left + CELL * longest.unwrap_or(0) as f32 + MARGIN, MARGIN);
    figure.entitle(msg!(pane.data).text(lang));
    let mut shape_above = None;
    for variable in &snapshot.data {
        let shape = Some((variable.first_index, variable.cells.len()));
        let shape = shape.filter(|_| variable.content != Content::Unindexed);
        let is_new_shape = shape != std::mem::replace(&mut shape_above, shape);
        let has_indices = is_new_shape && shape.is_some();
        let top = figure.height + if is_new_shape { LINE_HEIGHT } else { 0.0 };
        figure.write(
            (0.0, top + CELL / 2.0),
            &variable.name,
            Font::Code,
            Ink::Text,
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
                    Ink::Note,
                );
            }
            let touch = variable.touch_of(index).filter(|_| values == Values::Shown);
            let (ground, ink) = colours(touch);
            figure.fill((x, top), (CELL, CELL), ground);
            figure.outline((x, top), (CELL, CELL), Ink::Faint);
            if values == Values::Blank {
                continue;
            }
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
fn colours(touch: Option<Touch>) -> (Ink, Ink) {
    match touch {
        None => (Ink::Paper, Ink::Text),
        Some(Touch::Read) => (Ink::DarkSquare, Ink::Piece),
        Some(Touch::Conflict | Touch::Forgotten) => (Ink::Refused, Ink::OnStrong),
        Some(Touch::Written) => (Ink::Placed, Ink::OnStrong),
        Some(Touch::Cleared) => (Ink::Lifted, Ink::OnStrong),
    }
}
