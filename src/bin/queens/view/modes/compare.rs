//! Compare: two boards side by side, the table of costs, and the chart.

use queens::{Event, Square};
use ratatui::layout::{Rect, Size};

use crate::app::compare::{Compare, Page};
use crate::app::player::Player;
use crate::model::active_square;
use crate::model::scene::Scene;
use crate::text::narration::{Narration, Tone};
use crate::text::numbers::{estimated, grouped};
use crate::text::{Labels, Named, msg};
use crate::view::board::{self, Board};
use crate::view::canvas::{Canvas, fitting, span};
use crate::view::layout::{from_row, part, take_bottom, take_left, take_top};
use crate::view::panes::{costs, narration, timeline};

pub fn draw(canvas: &mut Canvas, compare: &Compare, mut area: Rect) {
    let (theme, is_tall) = (canvas.theme, area.height >= 38);
    let mut status = take_bottom(&mut area, 1);
    if canvas.notice.is_some() || compare.leader().jump().is_some() {
        narration::draw_notice(canvas, &mut status, Some(compare.leader()));
    } else {
        timeline::draw_bar(canvas, status, compare.leader());
    }
    match compare.page {
        Page::Boards => {
            if is_tall {
                let table = take_bottom(&mut area, costs::TABLE_HEIGHT + 1);
                costs::draw_table(canvas, table, compare);
            }
            let half = area.width.saturating_sub(2) / 2;
            for side in 0..2 {
                draw_side(canvas, take_left(&mut area, half), compare, side);
                take_left(&mut area, 2);
            }
        }
        Page::Table => {
            let area = from_row(costs::draw_table(canvas, area, compare), 1);
            let mut area = from_row(
                canvas.paragraph(area, &canvas.word("costs.meaning"), theme.dim()),
                1,
            );
            for algorithm in queens::Algorithm::all() {
                area = canvas.paragraph(
                    area,
                    &canvas.word(&format!("algorithm.{}", algorithm.name())),
                    theme.ink(theme.text),
                );
            }
            if area.height > 12 {
                costs::draw_chart(canvas, from_row(area, 1), compare);
            }
        }
        Page::Chart => costs::draw_chart(canvas, area, compare),
    }
}

fn draw_side(canvas: &mut Canvas, mut area: Rect, compare: &Compare, side: usize) {
    let (theme, player) = (canvas.theme, &compare.players[side]);
    let (moment, n) = (player.moment(), compare.n());
    let now = moment.counters();
    let name = span(
        format!(" {} ", player.search().algorithm().name()),
        theme.chip([theme.danger, theme.call][side]),
    );
    let whole = |number: u128| {
        if number < 10u128.pow(13) {
            grouped(number)
        } else {
            estimated(number as f64)
        }
    };
    let step = span(
        format!(
            " {}",
            canvas.say(&msg!("counter.bare_step", step = whole(now.steps)))
        ),
        theme.bold(theme.text),
    );
    let total = player
        .survey
        .totals
        .map(|totals| span(format!(" / {}", grouped(totals.steps)), theme.dim()));
    let heading = [
        [name.clone(), step.clone()]
            .into_iter()
            .chain(total)
            .collect(),
        vec![name.clone(), step],
        vec![name],
    ];
    canvas.write(take_top(&mut area, 1), &fitting(area.width, heading));

    let rows = if area.height > 24 || board::extent(n, board::cell(2)).height + 3 > area.height {
        4
    } else {
        2
    };
    let rows = rows.min(area.height / 3);
    let words = take_bottom(&mut area, rows);
    narration::draw(canvas, words, &story(compare, player));
    let counter = |key: &str, count: u128| {
        [
            span(format!("{} ", canvas.word(key)), theme.dim()),
            span(format!("{}  ", whole(count)), theme.bold(theme.text)),
        ]
    };
    let counters = [
        counter("counter.calls", now.calls),
        counter("counter.solutions", now.solutions),
        counter("counter.tests", now.tests),
    ];
    canvas.write(
        take_bottom(&mut area, 1),
        &fitting(
            area.width + 2,
            (1..=3).rev().map(|count| counters[..count].concat()),
        ),
    );

    let cell = board::largest_cell(n, area.as_size(), Labels::None);
    let Size { width, height } = board::extent(n, cell);

    let board = Board {
        scene: &Scene::of(moment),
        cell,
        labels: Labels::None,
        cursor: None::<Square>,
    };
    board.draw(
        canvas,
        part(area, 0, 0, width, height),
        active_square(moment),
    );
}

fn story(compare: &Compare, player: &Player) -> Narration {
    let (moment, leader) = (player.moment(), compare.leader().moment());
    let is_left_behind = compare.same_place && leader.frames().len() > moment.frames().len();
    match (moment.running().map(|frame| frame.event), moment.square()) {
        _ if player.is_seeking() && !std::ptr::eq(player, compare.leader()) => {
            Narration::new(Tone::Call, "badge.waiting", msg!("compare.catching_up"))
        }
        (None, _) => Narration::new(
            Tone::Neutral,
            "badge.start",
            msg!(format!("algorithm.{}", moment.search().algorithm().name())),
        ),
        (Some(Event::Reject(_)), Some(square)) if is_left_behind => Narration::new(
            Tone::Reject,
            "badge.waiting",
            msg!("compare.abandoned", square),
        ),
        _ if is_left_behind => Narration::new(Tone::Call, "badge.waiting", msg!("compare.skipped")),
        _ => Narration::of(moment),
    }
}
