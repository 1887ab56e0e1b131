//! The help, the menu and the prompt for a number, each in a box over the mode.

use ratatui::layout::{Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Spans, span, width};
use super::layout::{centred, from_column, part, row, take_top, window};
use crate::app::keys::{self, Binding};
use crate::app::overlay::{Overlay, Prompt};
use crate::app::survey::Survey;
use crate::app::{Active, App, Shown};
use crate::text::wrap::{pad, wrap};
use crate::text::{Named, msg};

pub fn draw(canvas: &mut Canvas, app: &App, screen: Rect) {
    let Some(overlay) = &app.overlay else { return };
    // What lies beneath cannot be clicked, but it still has its size.
    canvas.shown = Shown {
        clicks: Vec::new(),
        timeline: None,
        ..std::mem::take(&mut canvas.shown)
    };
    match overlay {
        Overlay::Help { scroll } => draw_help(canvas, app, screen, *scroll),
        Overlay::Menu { selected } => draw_menu(canvas, app, screen, *selected),
        Overlay::Prompt(prompt) => draw_prompt(canvas, app, screen, prompt),
    }
}

/// Draws a box around room of this size, as far as the screen has it, and returns the room.
fn open_box(
    canvas: &mut Canvas,
    screen: Rect,
    (width, height): (u16, u16),
    title: &str,
    footer: &str,
) -> Rect {
    let (area, theme) = (centred(screen, width + 4, height + 2), canvas.theme);
    let (border, right, bottom) = (
        theme.ink(theme.accent),
        area.width.saturating_sub(1),
        area.height.saturating_sub(1),
    );
    canvas.clear(area);
    [0, bottom]
        .into_iter()
        .for_each(|y| canvas.fill(row(area, y), '─', border));
    [0, right]
        .into_iter()
        .for_each(|x| canvas.fill(part(area, x, 0, 1, area.height), '│', border));
    for (x, y, corner) in [
        (0, 0, '╭'),
        (right, 0, '╮'),
        (0, bottom, '╰'),
        (right, bottom, '╯'),
    ] {
        canvas.put(area, x, y, corner, border);
    }
    let between_corners = area.inner(Margin::new(1, 0));
    canvas.text(
        from_column(between_corners, 1),
        &format!(" {title} "),
        theme.bold(theme.accent),
    );
    canvas.write_right(
        row(between_corners, bottom),
        &[span(format!(" {footer} "), theme.dim())],
    );
    area.inner(Margin::new(2, 1))
}

/// A line for each binding: its keys, then what it does.
fn key_lines(canvas: &Canvas, bindings: &[&Binding]) -> Vec<Spans> {
    let (theme, keys_width) = (
        canvas.theme,
        bindings
            .iter()
            .map(|binding| binding.labels().width())
            .max()
            .unwrap_or(0),
    );
    let line = |binding: &&Binding| {
        vec![
            span(
                pad(&binding.labels(), keys_width + 1),
                theme.bold(theme.accent),
            ),
            span(canvas.say(&binding.description()), theme.ink(theme.text)),
        ]
    };
    bindings.iter().map(line).collect()
}

fn draw_help(canvas: &mut Canvas, app: &App, screen: Rect, scroll: usize) {
    let (theme, mode) = (canvas.theme, app.modes.current().name());
    let keys = key_lines(
        canvas,
        &keys::bindings(app.modes.context()).collect::<Vec<_>>(),
    );
    let column = keys.iter().map(|line| width(line)).max().unwrap_or(0) + 2;
    let columns = (screen.width.saturating_sub(2) / column).clamp(1, 3);
    // A sliver of the screen beside the box would only be clutter.
    let inner = Some((columns * column - 2).max(72))
        .filter(|inner| inner + 12 < screen.width)
        .unwrap_or(screen.width.saturating_sub(4));
    let prose = |key: &str, style| {
        wrap(&canvas.word(key), inner.into())
            .into_iter()
            .map(move |line| vec![span(line, style)])
    };
    let mut lines: Vec<Spans> = prose(&format!("about.{mode}"), theme.bold(theme.text))
        .chain(prose("help.signs", theme.dim()))
        .chain([Vec::new()])
        .collect();
    let rows = keys.len().div_ceil(columns.into());
    for index in 0..rows {
        let padded = |line: &Spans| {
            [
                line.clone(),
                vec![span(" ".repeat((column - width(line)).into()), theme.dim())],
            ]
            .concat()
        };
        lines.push(
            keys.iter()
                .skip(index)
                .step_by(rows)
                .flat_map(padded)
                .collect(),
        );
    }
    let hidden = lines
        .len()
        .saturating_sub(screen.height.saturating_sub(2).into());
    let footer = canvas.word(if hidden > scroll {
        "help.more"
    } else if hidden > 0 {
        "help.top"
    } else {
        "help.close"
    });
    let title = canvas.say(&msg!("help.title", mode = msg!(format!("mode.{mode}"))));
    let area = open_box(canvas, screen, (inner, lines.len() as u16), &title, &footer);
    canvas.shown.most_scroll = hidden;
    (0..)
        .zip(lines.iter().skip(scroll.min(hidden)))
        .for_each(|(y, line)| _ = canvas.write(row(area, y), line));
}

fn draw_menu(canvas: &mut Canvas, app: &App, screen: Rect, selected: usize) {
    let (theme, bindings) = (canvas.theme, keys::menu(app.modes.context()));
    let lines = key_lines(canvas, &bindings);
    let inner = lines
        .iter()
        .map(|line| width(line))
        .max()
        .unwrap_or(0)
        .max(36)
        + 2;
    let title = canvas.say(&msg!(
        "help.menu",
        index = selected + 1,
        count = lines.len()
    ));
    let area = open_box(
        canvas,
        screen.inner(Margin::new(0, 1)),
        (inner, lines.len() as u16),
        &title,
        &canvas.word("help.choose"),
    );
    for (y, index) in (0..).zip(window(lines.len(), area.height.into(), selected)) {
        let place = row(area, y);
        if index == selected {
            canvas.fill(place, ' ', theme.chip(theme.accent));
            canvas.text(
                place,
                &format!("▸ {}{}", lines[index][0].content, lines[index][1].content),
                theme.chip(theme.accent),
            );
        } else {
            canvas.write(from_column(place, 2), &lines[index]);
        }
        canvas.on_click(place, bindings[index].action);
    }
}

fn draw_prompt(canvas: &mut Canvas, app: &App, screen: Rect, prompt: &Prompt) {
    let (theme, survey) = (
        canvas.theme,
        app.modes.player().map(|player| &player.survey),
    );
    let solutions = match app.modes.active() {
        Active::Gallery(gallery) => gallery.lengths[0],
        _ => survey
            .and_then(|survey| survey.totals)
            .map(|totals| totals.solutions),
    };
    let (title, range) = match (prompt.for_solution, solutions) {
        (true, Some(0)) => ("prompt.solution", msg!("error.no_solutions")),
        (true, Some(last)) => ("prompt.solution", msg!("prompt.solutions", last)),
        (true, None) => ("prompt.solution", msg!("prompt.uncounted")),
        (false, _) => (
            "prompt.step",
            msg!(
                "prompt.steps",
                last = survey.map(Survey::describe_steps).unwrap_or_default()
            ),
        ),
    };
    let mut area = open_box(
        canvas,
        screen,
        (56, 3),
        &canvas.word(title),
        &canvas.word("prompt.keys"),
    );
    let typed = [
        span("▸ ", theme.ink(theme.accent)),
        span(prompt.typed.clone(), theme.bold(theme.text)),
        span(" ", theme.chip(theme.accent)),
    ];
    canvas.write(take_top(&mut area, 1), &typed);
    let area = canvas.paragraph(area, &canvas.say(&range), theme.dim());
    if prompt.refused {
        canvas.text(
            area,
            &canvas.word("prompt.refused"),
            theme.bold(theme.danger),
        );
    }
}
