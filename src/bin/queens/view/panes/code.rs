//! The program, with the running line and the waiting frames' line marked.

use queens::Event;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::app::bench::Bench;
use crate::model::running_depth;
use crate::text::Pane;
use crate::text::listing::{CodeLine, Listing, Role, running_roles, tokens};
use crate::view::canvas::{Canvas, Spans, span, width};
use crate::view::layout::{from_column, row};
use crate::view::theme::Theme;

/// Two digits and a pointer.
const GUTTER: u16 = 3;
const KEYWORDS: [&str; 22] = [
    "def", "if", "else", "for", "in", "while", "return", "continue", "not", "or", "and", "void",
    "int", "bool", "boolean", "static", "fn", "let", "mut", "as", "usize", "u32",
];
const CONSTANTS: [&str; 5] = ["True", "False", "true", "false", "EMPTY"];

/// The rows that the whole listing takes, with the title.
pub fn height(listing: &Listing, width: u16) -> u16 {
    height_of(&listing.lines, width)
}

/// The rows that the title and `solve` alone take.
pub fn height_of_solve(listing: &Listing, width: u16) -> u16 {
    height_of(
        &listing.lines[..listing
            .lines
            .iter()
            .rposition(undoes)
            .map_or(0, |last| last + 1)],
        width,
    )
}

fn height_of(lines: &[CodeLine], width: u16) -> u16 {
    1 + lines
        .iter()
        .map(|line| breaks(line, width).len() as u16)
        .sum::<u16>()
}

fn undoes(line: &CodeLine) -> bool {
    matches!(line.role, Some(Role::Remove | Role::RemoveFlags))
}

/// A line's rows, each with its indentation and its bytes of the code. Long lines break at spaces.
fn breaks(line: &CodeLine, pane_width: u16) -> Vec<(u16, std::ops::Range<usize>)> {
    let step = if pane_width >= 60 { 4 } else { 2 };
    let (mut rows, mut start, mut indent) = (
        Vec::new(),
        0,
        line.level as u16 * step + u16::from(pane_width >= 40),
    );
    loop {
        let (rest, room) = (
            &line.code[start..],
            usize::from(pane_width.saturating_sub(GUTTER + indent)).max(8),
        );
        let fitting = rest.get(..=room).unwrap_or_default();
        let before_operator = [" or ", " || ", " && ", " = ", " return", " continue"]
            .iter()
            .filter_map(|word| fitting.rfind(word))
            .max();
        let Some(length) = before_operator
            .or(fitting.rfind(' '))
            .filter(|&length| length > 0)
        else {
            rows.push((indent, start..line.code.len()));
            return rows;
        };
        rows.push((indent, start..start + length));
        indent += if start == 0 { step + 1 } else { 0 };
        start += length + 1;
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, bench: &Bench, listing: &Listing, conceals: bool) {
    let (moment, theme) = (bench.player.moment(), canvas.theme);
    let language = span(
        bench.code.unwrap_or(canvas.preferences.code).title(),
        theme.dim(),
    );
    let area = canvas.title(area, "pane.code", &[language], bench.focus == Pane::Code);
    let roles = running_roles(moment);
    let pointer = roles.first().map_or(0, |&role| listing.number(role));
    let waiting = if conceals { 0 } else { running_depth(moment) };
    let rows: Vec<_> = (1..)
        .zip(&listing.lines)
        .flat_map(|(number, line)| {
            breaks(line, area.width)
                .into_iter()
                .map(move |part| (number, line, part))
        })
        .collect();
    // The pane stays at the top for as long as the running statement and any struck one show there.
    let last_of = |wanted: &dyn Fn(usize, &CodeLine) -> bool| {
        rows.iter()
            .rposition(|(number, line, _)| wanted(*number, line))
            .unwrap_or(0)
    };
    let is_in_loop = moment.running().is_some_and(|frame| {
        frame.event.choice().is_some()
            || frame.event == Event::Return && frame.depth < moment.search().n()
    });
    let loop_end = last_of(&|number, line| {
        number == pointer || !line.struck.is_empty() || is_in_loop && undoes(line)
    });
    let pointer_row = rows
        .iter()
        .position(|&(number, ..)| number == pointer)
        .unwrap_or(rows.len());
    let first = (loop_end + 1)
        .saturating_sub(area.height.into())
        .min(pointer_row.saturating_sub(usize::from(area.height > 2)));
    // The start of a statement without its end reads as another statement.
    let cut_off = rows
        .get(first + usize::from(area.height))
        .map(|row| row.0)
        .filter(|&number| number != pointer);
    let shown = rows
        .into_iter()
        .skip(first)
        .take_while(|row| Some(row.0) != cut_off);
    for (y, (number, line, (indent, bytes))) in (0..area.height).zip(shown) {
        let is_running = line.role.is_some_and(|role| roles.contains(&role));
        let waits_here = waiting > 0 && number == listing.number(Role::Recurse);
        let ground = if is_running {
            theme.on(theme.text, theme.highlight)
        } else {
            Style::new()
        };
        let place = row(area, y);
        canvas.fill(place, ' ', ground);
        if bytes.start == 0 && !line.code.is_empty() {
            let (sign, style) = match () {
                () if number == pointer => ('▶', theme.bold(theme.accent)),
                () if waits_here => ('‖', theme.bold(theme.call)),
                () => (' ', theme.dim()),
            };
            canvas.text(place, &format!("{number:>2}{sign}"), style);
        }
        let is_last_part = bytes.end == line.code.len();
        let rest = canvas.write(
            from_column(place, GUTTER + indent),
            &highlight(&theme, line, bytes),
        );
        if waits_here && is_last_part {
            let notes = ["code.waiting", "code.waiting_short"].map(|key| {
                vec![span(
                    canvas.say(&crate::text::msg!(key, count = waiting)),
                    theme.ink(theme.call),
                )]
            });
            notes
                .iter()
                .find(|note| width(note) < rest.width)
                .into_iter()
                .for_each(|note| canvas.write_right(rest, note));
        }
    }
}

fn highlight(theme: &Theme, line: &CodeLine, bytes: std::ops::Range<usize>) -> Spans {
    let mut offset = bytes.start;
    let mut spans = Vec::new();
    for token in tokens(&line.code[bytes]) {
        let style = match token {
            // Not every terminal strikes text through, so a sign goes before it too.
            _ if line.struck.contains(&offset) => {
                spans.extend(
                    (offset == line.struck.start).then(|| span("✗", theme.bold(theme.danger))),
                );
                theme.ink(theme.danger).add_modifier(Modifier::CROSSED_OUT)
            }
            "solve" => theme.bold(theme.accent),
            _ if KEYWORDS.contains(&token) => theme.ink(theme.call),
            _ if CONSTANTS.contains(&token) || token.starts_with(|c: char| c.is_ascii_digit()) => {
                theme.ink(theme.backtrack)
            }
            _ => theme.ink(theme.text),
        };
        spans.push(span(token, style));
        offset += token.len();
    }
    spans
}
