//! A stretch of the search as a sheet of small boards, one for each place and remove.

use super::drawing::sized_board;
use super::figure::{Figure, Font, LINE_HEIGHT, MARGIN, Values};
use super::ink::Ink;
use crate::geometry::Base;
use crate::run::scene::Scene;
use crate::run::{EventKind, Run};
use crate::text::{Lang, Message, msg};

/// That of a board with its stack, which fits a page.
const WIDTH: f32 = 900.0;
const SMALL_MARGIN: f32 = 20.0;
const LABEL_SIZE: f32 = 13.0;
const LABEL_PITCH: f32 = 17.0;
const MOST_BOARDS: usize = 240;
/// Large boards are fewer, which keeps the file within a few megabytes.
const MOST_SQUARES: usize = 60_000;

pub fn most_boards(n: usize) -> usize {
    MOST_BOARDS.min(MOST_SQUARES / (n * n))
}

/// A queen's board is the one with all that she strikes.
pub fn has_board(moment: &dyn Run) -> bool {
    let strikes_on = || {
        matches!(
            moment.next_kind(),
            Some(EventKind::Filter | EventKind::Revise)
        )
    };
    let kind = moment.spot().kind;
    kind == EventKind::Remove || (kind.holds_queen() && !strikes_on())
}

/// A blank sheet has the puzzle alone on each board.
pub fn figure(moments: &[Box<dyn Run>], base: Base, values: Values, lang: Lang) -> Figure {
    let mut sheet = Figure::new(0.0, 0.0);
    for (index, moment) in moments.iter().enumerate() {
        let columns = columns(moment.profile().n());
        let side = WIDTH / columns as f32;
        let number = index + 1;
        let (scene, label) = match values {
            Values::Shown => (moment.snapshot(base).scene, label(number, &**moment, base)),
            Values::Blank => {
                let scene = Scene::of_puzzle(&moment.profile().puzzle, base);
                (scene, msg!(sheet.blank, number))
            }
        };
        // The sizes of one board must not run into the row numbers of the next.
        let gap = scene.sizes.as_ref().map_or(0.0, |_| SMALL_MARGIN / 2.0);
        let mut small = sized_board(&scene, side - gap, SMALL_MARGIN);
        let start = (SMALL_MARGIN, small.height - SMALL_MARGIN / 3.0);
        small.write_sized(start, LABEL_SIZE, label.text(lang), Font::Plain, Ink::Text);
        if values == Values::Shown {
            let step = msg!(sheet.step, step = moment.steps()).text(lang);
            let below = (start.0, start.1 + LABEL_PITCH);
            small.write_sized(below, LABEL_SIZE, step, Font::Plain, Ink::Text);
            small.height += LABEL_PITCH;
        }
        small.height += LINE_HEIGHT / 2.0;
        let left = MARGIN - SMALL_MARGIN + (index % columns) as f32 * side;
        let top = MARGIN - SMALL_MARGIN + (index / columns) as f32 * small.height;
        sheet.place((left, top), small);
    }
    sheet.width += MARGIN - SMALL_MARGIN;
    sheet
}

fn columns(n: usize) -> usize {
    match n {
        ..=6 => 5,
        7..=9 => 4,
        10..=16 => 3,
        _ => 2,
    }
}

fn label(number: usize, moment: &dyn Run, base: Base) -> Message {
    let spot = moment.spot();
    let square = base.name(spot.square.unwrap_or_default());
    match spot.kind {
        EventKind::Remove => msg!(sheet.remove, number, square),
        _ => msg!(sheet.place, number, square),
    }
}
