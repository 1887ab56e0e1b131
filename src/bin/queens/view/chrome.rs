//! The first and the last row: what is shown and the modes, and the key hints.

use queens::{Orientation, Search};
use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Spans, fitting, span, width};
use super::layout::{take_bottom, take_left, take_right, take_top};
use crate::app::keys::{self, Context};
use crate::app::{Action, Active, App, Mode};
use crate::text::{Labels, Named, Pane, searches};

/// Screens at least this high get empty rows between their parts.
pub const ROOMY_HEIGHT: u16 = 32;

/// Draws both rows, and returns the room between them.
pub fn draw(canvas: &mut Canvas, app: &App, screen: Rect) -> Rect {
    let mut area = screen.inner(Margin::new(u16::from(screen.width >= 100), 0));
    draw_header(
        canvas,
        app,
        take_top(&mut area, u16::from(screen.height >= 6)),
    );
    draw_hints(
        canvas,
        app,
        take_bottom(&mut area, u16::from(screen.height >= 4)),
    );
    take_top(&mut area, u16::from(screen.height >= ROOMY_HEIGHT));
    area
}

fn draw_header(canvas: &mut Canvas, app: &App, mut area: Rect) {
    let (theme, current) = (canvas.theme, app.modes.current());
    let tabs = |gap: usize, all_named: bool| -> Vec<Spans> {
        let tab = |(number, mode): (usize, Mode)| {
            let name = canvas.word(&format!("mode.{}", mode.name()));
            let spans = match mode == current {
                true => vec![span(format!(" {number} {name} "), theme.chip(theme.accent))],
                false if all_named => {
                    vec![
                        span(format!(" {number}"), theme.ink(theme.accent)),
                        span(format!(" {name} "), theme.dim()),
                    ]
                }
                false => vec![span(format!(" {number} "), theme.dim())],
            };
            [spans, vec![span(" ".repeat(gap), theme.dim())]].concat()
        };
        (1..).zip(Mode::all()).map(tab).collect()
    };
    let tabs = if area.width >= 76 {
        tabs(usize::from(area.width >= 100), true)
    } else {
        tabs(0, false)
    };
    let mut bar = take_right(&mut area, width(&tabs.concat()));
    for (tab, mode) in tabs.iter().zip(Mode::all()) {
        let place = take_left(&mut bar, width(tab));
        canvas.write(place, tab);
        canvas.on_click(place, Action::Mode(mode));
    }
    let facts = facts(canvas, app);
    let title = |name: &str, count: usize, between: &str| {
        vec![
            span(name, theme.bold(theme.accent)),
            span(facts[..count].join(between), theme.ink(theme.text)),
        ]
    };
    let all = facts.len();
    let shorter = (0..=all).rev().map(|count| title("♛ ", count, " "));
    canvas.write(
        area,
        &fitting(
            area.width.saturating_sub(1),
            [title("♛ queens  ", all, " · "), title("♛ ", all, " · ")]
                .into_iter()
                .chain(shorter),
        ),
    );
}

/// What is on screen, most important first.
fn facts(canvas: &Canvas, app: &App) -> Vec<String> {
    let size = |n: usize| format!("{n}×{n}");
    let labelled =
        |labels: Labels| (labels != Labels::None).then(|| labels.name().replace('-', "−"));
    let of_search = |search: &Search, labels: Labels| {
        let program = searches::program_name(search).to_owned();
        let by = (search.orientation() == Orientation::ByColumn)
            .then(|| canvas.word("status.by_column"));
        [size(search.n()), program]
            .into_iter()
            .chain(labelled(labels))
            .chain(by)
            .collect()
    };
    match app.modes.active() {
        Active::Try(mode) => [size(mode.position.n)]
            .into_iter()
            .chain(labelled(mode.labels))
            .collect(),
        Active::Gallery(mode) => vec![size(mode.search.n())],
        Active::Compare(mode) => {
            vec![
                size(mode.n()),
                canvas.word(if mode.same_place {
                    "compare.same_place"
                } else {
                    "compare.same_step"
                }),
            ]
        }
        _ => app.modes.bench().map_or(Vec::new(), |bench| {
            of_search(bench.player.search(), bench.labels)
        }),
    }
}

fn draw_hints(canvas: &mut Canvas, app: &App, mut area: Rect) {
    let (theme, context) = (canvas.theme, app.modes.context());
    let is_playing = app.modes.player().is_some_and(|player| player.is_playing());
    let is_asking = matches!(app.modes.active(), Active::Learn(learn) if learn.is_asking());
    let hint = |&(names, caption): &(&[&str], &str)| {
        let bindings: Vec<_> = names
            .iter()
            .filter_map(|name| keys::bindings(context).find(|binding| binding.name == *name))
            .collect();
        let labels: Vec<String> = bindings
            .iter()
            .map(|binding| binding.keys[0].label())
            .collect();
        let caption = match names {
            ["play"] if is_playing => "pause",
            ["go_on"] if is_asking => "answer",
            ["pane"]
                if app
                    .modes
                    .bench()
                    .is_some_and(|bench| bench.focus.next() == Pane::Tree) =>
            {
                "tree"
            }
            _ => caption,
        };
        let caption = canvas.word(&format!("hint.{caption}"));
        let spans = vec![
            span(
                labels.join(if names.len() > 2 { "" } else { " " }),
                theme.bold(theme.accent),
            ),
            span(format!(" {caption}"), theme.dim()),
        ];
        (spans, bindings.last().map(|binding| binding.action))
    };
    // What the state of the screen makes most useful comes first.
    let watched = app.modes.bench().filter(|_| context == Context::Watch);
    let urgent: [(bool, (&[&str], &str)); 5] = [
        (is_asking, (&["up", "down"], "choose")),
        (
            watched.is_some_and(|bench| bench.zoomed),
            (&["zoom"], "unzoom"),
        ),
        (
            watched.is_some_and(|bench| !bench.zoomed && bench.focus != Pane::Board),
            (&["zoom"], "zoom"),
        ),
        (
            watched.is_some_and(|bench| bench.player.search().bug().is_some()),
            (&["first_difference"], "difference"),
        ),
        (
            watched.is_some_and(|bench| !bench.player.search().puzzle().is_plain()),
            (&["plain_board"], "plain"),
        ),
    ];
    let urgent: Vec<_> = urgent
        .into_iter()
        .filter_map(|(applies, hint)| applies.then_some(hint))
        .collect();
    let (first, rest) = keys::hints(context).split_at(2);
    let rest = rest
        .iter()
        .filter(|usual| urgent.iter().all(|hint| hint.0 != usual.0));
    let always = [(&["help"][..], "help"), (&["quit"], "quit")]
        .each_ref()
        .map(hint);
    let gap = if area.width >= 100 { 3 } else { 2 };
    let mut room =
        (area.width + gap).saturating_sub(always.iter().map(|(spans, _)| width(spans) + gap).sum());
    let fits = |(spans, _): &(Spans, _)| {
        room.checked_sub(width(spans) + gap)
            .map(|left| room = left)
            .is_some()
    };
    let hints: Vec<_> = first
        .iter()
        .chain(&urgent)
        .chain(rest)
        .map(hint)
        .filter(fits)
        .chain(always)
        .collect();
    for (spans, action) in hints {
        let place = take_left(&mut area, width(&spans) + gap);
        canvas.write(place, &spans);
        action
            .into_iter()
            .for_each(|action| canvas.on_click(place, action));
    }
}
