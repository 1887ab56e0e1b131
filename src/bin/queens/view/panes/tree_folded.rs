//! One path through a large tree. The other calls on each level are folded into their calls and solutions.

use queens::{Algorithm, Event};
use ratatui::layout::Rect;

use super::tree::{Look, draw_edges, size_of};
use crate::app::Click;
use crate::app::bench::Bench;
use crate::app::sizes::Size;
use crate::text::numbers::short;
use crate::view::canvas::{Canvas, Spans, span, width};
use crate::view::layout::{part, row, take_left};

/// A child of a call on the path.
struct Item {
    choice: usize,
    is_call: bool,
    /// Its sign, then its figures: side by side, or one under the other.
    lines: Vec<Spans>,
}

impl Item {
    fn width(&self) -> u16 {
        self.lines.iter().map(|line| width(line)).max().unwrap_or(0) + 1
    }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, bench: &Bench) {
    let (theme, n) = (canvas.theme, bench.player.search().n());
    let path = bench.selection();
    let levels = (path.len() + 1).min(n);
    let pitch = if usize::from(area.height) > 3 * n.min(5) {
        3
    } else {
        2
    };
    let first = levels
        .saturating_sub((area.height.saturating_sub(1) / pitch).into())
        .min(path.len());
    let depths = take_left(&mut area, if n > 10 { 3 } else { 2 });
    let is_selected = |depth: usize| bench.walks_tree() && depth == path.len();

    let top = item(
        canvas,
        bench,
        &path[..first],
        true,
        is_selected(first),
        false,
    );
    let mut parent = area.width.saturating_sub(top.width()) / 2;
    canvas.write(part(area, parent, 0, area.width, 1), &top.lines[0]);
    if first > 0 {
        canvas.text(depths, "▲", theme.dim());
    }
    for (y, depth) in (1..).step_by(pitch.into()).zip(first..levels) {
        let calls = bench
            .player
            .search()
            .placements(&path[..depth])
            .unwrap_or_default();
        let followed = path.get(depth).copied();
        let choices: Vec<usize> = (0..n)
            .filter(|choice| {
                calls.contains(choice) || bench.player.search().algorithm() != Algorithm::Bits
            })
            .collect();
        let running = bench
            .player
            .moment()
            .frames()
            .get(depth)
            .filter(|_| !bench.walks_tree())
            .and_then(|frame| frame.event.choice());
        let centre = choices
            .iter()
            .position(|&choice| Some(choice) == followed.or(running))
            .unwrap_or(0);

        // Outwards from the path's own child, for as long as there is room.
        let mut order: Vec<usize> = (0..choices.len()).collect();
        order.sort_by_key(|index| index.abs_diff(centre));
        let (mut items, mut used): (Vec<Item>, u16) = (Vec::new(), 0);
        for choice in order.into_iter().map(|index| choices[index]) {
            let child = [&path[..depth], &[choice]].concat();
            let next = item(
                canvas,
                bench,
                &child,
                calls.contains(&choice),
                followed == Some(choice) && is_selected(depth + 1),
                pitch > 2,
            );
            let marks = if items.len() + 1 < choices.len() {
                2
            } else {
                0
            };
            if used + next.width() + marks > area.width + 1 {
                break;
            }
            used += next.width();
            items.push(next);
        }
        items.sort_by_key(|item| item.choice);
        let cut =
            |end: Option<&Item>, choice: Option<&usize>| end.map(|item| &item.choice) != choice;
        let (cut_left, cut_right) = (
            cut(items.first(), choices.first()),
            cut(items.last(), choices.last()),
        );
        let used = used + u16::from(cut_left) + u16::from(cut_right);
        let mut x = parent
            .saturating_sub(used / 2)
            .min((area.width + 1).saturating_sub(used));
        if cut_left {
            canvas.put(area, x, y + 1, '…', theme.dim());
            x += 1;
        }
        let (mut columns, mut next_parent) = (Vec::new(), None);
        for item in &items {
            let place = part(area, x, y + 1, item.width() - 1, pitch - 1);
            (0..)
                .zip(&item.lines)
                .for_each(|(line, spans)| _ = canvas.write(row(place, line), spans));
            canvas.shown.clicks.extend(item.is_call.then(|| {
                (
                    place,
                    Click::Call([&path[..depth], &[item.choice]].concat()),
                )
            }));
            next_parent = next_parent.or((followed == Some(item.choice)).then_some(x));
            columns.push(x);
            x += item.width();
        }
        if cut_right {
            canvas.put(area, x.saturating_sub(1), y + 1, '…', theme.dim());
        }
        canvas.text(row(depths, y + 1), &depth.to_string(), theme.dim());
        draw_edges(canvas, row(area, y), parent, &columns, next_parent);
        parent = next_parent.unwrap_or(parent);
    }
}

fn item(
    canvas: &mut Canvas,
    bench: &Bench,
    path: &[usize],
    is_call: bool,
    is_selected: bool,
    is_tall: bool,
) -> Item {
    let (theme, choice) = (canvas.theme, path.last().copied().unwrap_or(0));
    let size = if is_call {
        size_of(canvas, bench, path)
    } else {
        None
    };
    let look = look(bench, path, is_call, size);
    let figures = if look == Look::Ahead {
        theme.dim()
    } else {
        theme.ink(theme.text)
    };
    let figures = match size {
        Some(Size::Exact {
            calls,
            solutions: 0,
        }) => vec![span(short(calls as f64), figures)],
        Some(Size::Exact { calls, solutions }) => vec![
            span(short(calls as f64), figures),
            span(
                format!("★{}", short(solutions as f64)),
                theme.ink(theme.success),
            ),
        ],
        Some(Size::About { calls }) => vec![span(format!("≈{}", short(calls)), figures)],
        None => vec![span(if is_call { "…" } else { "" }, figures)],
    };
    let number = if is_tall && is_call {
        choice.to_string()
    } else {
        String::new()
    };
    let sign = span(
        format!("{}{number}", look.glyph()),
        if is_selected {
            theme.chip(theme.accent)
        } else {
            look.style(&theme)
        },
    );
    Item {
        choice,
        is_call,
        lines: if is_tall {
            vec![vec![sign], figures]
        } else {
            vec![[vec![sign], figures].concat()]
        },
    }
}

fn look(bench: &Bench, path: &[usize], is_call: bool, size: Option<Size>) -> Look {
    let (moment, running) = (bench.player.moment(), bench.running_path());
    let Some(frame) = moment.running() else {
        return Look::Ahead;
    };
    let is_settled = path == running
        && matches!(
            frame.event,
            Event::Return | Event::Solution | Event::Invalid
        );
    let has_happened = match (path.strip_prefix(running.as_slice()), frame.event) {
        (Some([next, ..]), Event::Place(choice)) => *next < choice,
        (Some([next, ..]), Event::Reject(choice) | Event::Remove(choice)) => *next <= choice,
        (Some(_), event) => event == Event::Return || is_settled,
        (None, _) => path < running.as_slice(),
    };
    match size {
        _ if is_call && running.starts_with(path) && !is_settled => Look::OnPath,
        _ if !has_happened => Look::Ahead,
        _ if !is_call => Look::Pruned,
        Some(Size::Exact {
            calls: 1,
            solutions: 0,
        }) => Look::DeadEnd,
        Some(Size::Exact { calls: 1, .. }) => Look::Solution,
        _ => Look::Finished,
    }
}
