//! The call stack, each frame beside the row that it fills.

use queens::{Algorithm, Event, Frame, Search};
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use crate::app::bench::Bench;
use crate::text::listing::{Listing, Role, running_roles, variables};
use crate::text::{Pane, msg};
use crate::view::canvas::{Canvas, Spans, fitting, span};
use crate::view::layout::{from_column, part, row, window};

pub const NARROWEST: u16 = 12;

pub fn width(n: usize, rows_per_frame: u16, is_roomy: bool) -> u16 {
    let digits = if n > 10 { 2 } else { 0 };
    digits
        + if rows_per_frame == 1 {
            19
        } else if is_roomy {
            20 - digits
        } else {
            15
        }
}

/// How frames line up with the board.
pub struct Rows {
    pub height: u16,
    /// The depth of the first row that the board shows, where frames stand beside their rows.
    pub first: Option<usize>,
    /// How many rows of the screen the board's squares take.
    pub beside_board: u16,
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    bench: &Bench,
    listing: &Listing,
    rows: Rows,
    conceals: bool,
) {
    let (moment, theme) = (bench.player.moment(), canvas.theme);
    let area = canvas.title(area, "pane.stack", &[], bench.focus == Pane::Stack);
    let Some(running) = moment.running() else {
        canvas.paragraph(area, &canvas.word("stack.empty"), theme.dim());
        return;
    };
    let n = moment.search().n();
    let room = usize::from(rows.beside_board.min(area.height) / rows.height);
    let first = rows.first.unwrap_or_else(|| {
        window(
            n + usize::from(rows.beside_board >= area.height && room <= n && rows.height == 1),
            room,
            running.depth,
        )
        .start
    });
    let top =
        |depth: usize| ((depth - first) as u16 * rows.height).min(area.height.saturating_sub(1));
    let running_role = running_roles(moment).first().copied();
    for frame in moment
        .frames()
        .iter()
        .skip(first)
        .take(room + usize::from(first + room >= n))
    {
        let is_running = *frame == running;
        let end = if is_running {
            top(frame.depth) + rows.height
        } else {
            top(frame.depth + 1)
        };
        let slot = part(
            area,
            0,
            top(frame.depth),
            area.width,
            end.saturating_sub(top(frame.depth)).min(2),
        );
        let line = listing.number(running_role.filter(|_| is_running).unwrap_or(Role::Remove));
        draw_frame(
            canvas,
            slot,
            moment.search(),
            *frame,
            is_running,
            (!conceals).then_some(line),
        );
    }
}

/// `line` is the one that the frame is at or will resume at, if that may be told.
fn draw_frame(
    canvas: &mut Canvas,
    slot: Rect,
    search: &Search,
    frame: Frame,
    is_running: bool,
    line: Option<usize>,
) {
    let theme = canvas.theme;
    let (state, colour) = match frame.event {
        _ if !is_running => ("waiting", theme.call),
        Event::Call => ("new", theme.accent),
        Event::Remove(_) => ("resumed", theme.backtrack),
        Event::Return => ("destroyed", theme.danger),
        _ => ("running", theme.accent),
    };
    let struck = if state == "destroyed" {
        Modifier::CROSSED_OUT
    } else {
        Modifier::empty()
    };
    let name = span(
        format!("solve({})", frame.depth),
        theme.bold(colour).add_modifier(struck),
    );
    let variable = |spaced: bool| {
        let text = match (frame.event.choice(), variables(search).1) {
            (None, _) => String::new(),
            (Some(choice), _) if search.algorithm() == Algorithm::Bits => format!(" bit {choice}"),
            (Some(choice), variable) if spaced => format!("  {variable} = {choice}"),
            (Some(choice), variable) => format!(" {variable}={choice}"),
        };
        span(text, theme.ink(theme.text))
    };
    let style = if is_running {
        theme.ink(colour)
    } else {
        theme.dim()
    };
    let status = |form: &str| {
        span(
            line.map(|line| canvas.say(&msg!(format!("frame.{state}{form}"), line)))
                .unwrap_or_default(),
            style,
        )
    };
    let text = from_column(slot, 1);
    let head =
        |spaced: bool, status: Spans| [vec![name.clone(), variable(spaced)], status].concat();
    let lines = if slot.height == 1 {
        let after = |form: &str| {
            vec![
                span(if form == "_tiny" { " " } else { "  " }, style),
                status(form),
            ]
        };
        let bare = vec![
            name.clone(),
            span(
                frame
                    .event
                    .choice()
                    .map(|choice| format!(" {choice}"))
                    .unwrap_or_default(),
                theme.ink(theme.text),
            ),
        ];
        vec![fitting(
            text.width,
            [
                head(true, after("")),
                head(false, after("_short")),
                head(false, after("_tiny")),
                head(false, vec![]),
                bare,
                vec![name.clone()],
            ],
        )]
    } else {
        vec![
            fitting(text.width, [head(true, vec![]), head(false, vec![])]),
            fitting(text.width, [vec![status("")], vec![status("_short")]]),
        ]
    };
    for (y, line) in (0..).zip(lines) {
        canvas.put(
            slot,
            0,
            y,
            if is_running && y == 0 { '▶' } else { '▎' },
            theme.ink(colour),
        );
        canvas.write(row(text, y), &line);
    }
}
