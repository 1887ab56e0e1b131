//! The program's own variables, with the cells that the step reads or writes lit.

use queens::{Algorithm, Search};
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use crate::app::bench::Bench;
use crate::model::variables::{self, Name, Touch, Variable};
use crate::text::Pane;
use crate::text::reasons::{array_name, glyph};
use crate::view::canvas::{Canvas, span};
use crate::view::layout::{row, take_left, take_right, window};

/// `queens` or `anti ╱`, and a space.
const NAME_WIDTH: u16 = 7;

pub fn height(search: &Search) -> u16 {
    1 + variables::count(search.algorithm())
}

pub fn draw(canvas: &mut Canvas, area: Rect, bench: &Bench) {
    let (moment, theme) = (bench.player.moment(), canvas.theme);
    let search = moment.search();
    let aside = span(
        canvas.word(if search.algorithm() == Algorithm::Bits {
            "data.bit_order"
        } else {
            "data.dots"
        }),
        theme.dim(),
    );
    let area = canvas.title(area, "pane.data", &[aside], bench.focus == Pane::Data);
    let variables = variables::of(moment);
    // With room to spare, each variable gets a row of indices too.
    let has_indices = area.height >= 3 * variables.len() as u16;
    for (index, variable) in (0..).zip(&variables) {
        let top = if has_indices { 3 * index + 1 } else { index };
        let mut line = row(area, top);
        let name = match variable.name {
            Name::Queens => "queens".to_owned(),
            Name::Used => "used".to_owned(),
            Name::Free => "free".to_owned(),
            Name::Lines(kind) => format!("{:<5}{}", array_name(search, kind), glyph(kind)),
        };
        canvas.text(take_left(&mut line, NAME_WIDTH), &name, theme.dim());
        if variable.cells.is_empty() {
            canvas.text(
                line,
                &canvas.word("data.never_read"),
                theme.ink(theme.danger),
            );
        }
        draw_cells(
            canvas,
            line,
            variable,
            has_indices.then(|| Rect {
                y: line.y.saturating_sub(1),
                ..line
            }),
            moment.frames().len(),
        );
    }
}

fn draw_cells(
    canvas: &mut Canvas,
    mut line: Rect,
    variable: &Variable,
    indices: Option<Rect>,
    frames: usize,
) {
    let (theme, count) = (canvas.theme, variable.cells.len());
    let digits = if count > 10 && (variable.name == Name::Queens || indices.is_some()) {
        2
    } else {
        1
    };
    let main = variable
        .touched
        .iter()
        .find(|(_, touch)| *touch != Touch::Read)
        .or(variable
            .touched
            .first()
            .filter(|_| variable.name != Name::Queens));
    let tag_room = take_right(&mut line, 5);
    if let Some((index, _)) = main {
        canvas.write_right(tag_room, &[span(format!("[{index}]"), theme.dim())]);
    }
    let is_spaced = variable.name == Name::Queens
        || indices.is_some()
        || 2 * count <= usize::from(line.width) + 1;
    let pitch = digits + usize::from(is_spaced);
    let room = (usize::from(line.width) + usize::from(is_spaced)) / pitch;
    let focus = main
        .map_or(frames.saturating_sub(1), |(index, _)| *index)
        .min(count.saturating_sub(1));
    let shown = window(
        count,
        if count <= room {
            room
        } else {
            room.saturating_sub(2)
        },
        focus,
    );
    if shown.start > 0 {
        line = canvas.text(line, "…", theme.dim());
    }
    for index in shown.clone() {
        let cell = variable.cells[index];
        let style = match variable
            .touched
            .iter()
            .find(|(touched, _)| *touched == index)
            .map(|(_, touch)| touch)
        {
            Some(Touch::Read) => theme.bold(theme.text).add_modifier(Modifier::UNDERLINED),
            Some(Touch::Conflict | Touch::Forgotten) => theme.chip(theme.danger),
            Some(Touch::Written) => theme.chip(theme.call),
            Some(Touch::Cleared) => theme.chip(theme.backtrack),
            None if cell.is_some() => theme.ink(theme.text),
            None => theme.dim(),
        };
        let place = take_left(&mut line, pitch as u16);
        canvas.text(
            place,
            &format!(
                "{:>digits$}",
                cell.map_or("·".to_owned(), |value| value.to_string())
            ),
            style,
        );
        indices.into_iter().for_each(|above| {
            _ = canvas.text(
                Rect {
                    y: above.y,
                    ..place
                },
                &format!("{index:>digits$}"),
                theme.ghost(),
            )
        });
    }
    if shown.end < count {
        canvas.text(line, "…", theme.dim());
    }
}
