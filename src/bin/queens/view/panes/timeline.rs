//! The bar over the whole search, and the counters under it.

use ratatui::layout::Rect;

use crate::app::Action;
use crate::app::player::Player;
use crate::text::msg;
use crate::text::numbers::{estimated, grouped};
use crate::view::canvas::{Canvas, Spans, fitting, span};
use crate::view::layout::take_right;

/// Room for the speed at its longest, so that the bar keeps its length.
const STATUS_WIDTH: u16 = 22;

pub fn draw_bar(canvas: &mut Canvas, mut area: Rect, player: &Player) {
    let (theme, survey) = (canvas.theme, &player.survey);
    let speed = canvas.say(&player.pace.describe());
    let (word, sign, style) = if player.is_playing() {
        ("status.playing", '▶', theme.bold(theme.success))
    } else {
        ("status.paused", '‖', theme.dim())
    };
    let status_width = if area.width >= 50 {
        STATUS_WIDTH + 8 * u16::from(area.width >= 100)
    } else {
        2
    };
    let status = take_right(&mut area, status_width);
    let texts = [
        format!("{sign} {} · {speed}", canvas.word(word)),
        format!("{sign} {speed}"),
        sign.to_string(),
    ];
    canvas.write_right(
        status,
        &fitting(
            status.width.saturating_sub(1),
            texts.map(|text| vec![span(text, style)]),
        ),
    );
    canvas.on_click(status, Action::PlayPause);
    if area.is_empty() {
        return;
    }
    canvas.shown.timeline = Some(area);

    // The first cell stands for step 0 and the last for the last step, and each for the steps that are nearest to it.
    let steps_per_cell = survey.steps() / f64::from((area.width - 1).max(1));
    let edge = |cell: u16| survey.solutions_by((f64::from(cell) - 0.5) * steps_per_cell);
    let found: Vec<f64> = (0..area.width)
        .map(|cell| edge(cell + 1) - edge(cell))
        .collect();
    let most = found.iter().copied().fold(0.0, f64::max);
    let here = ((player.moment().counters().steps as f64 / steps_per_cell).round() as u16)
        .min(area.width - 1);
    for (x, found) in (0..).zip(found) {
        let symbol = match found {
            _ if survey.totals.is_none() => '┄',
            _ if survey.is_dense() && most > 0.0 => ['▁', '▂', '▃', '▄', '▅', '▆', '▇']
                [(6.0 * found / most).ceil().clamp(0.0, 6.0) as usize],
            0.0 => '─',
            _ => '┴',
        };
        let style = match (found > 0.0, x <= here) {
            (true, _) => theme.ink(theme.success),
            (false, true) => theme.ink(theme.accent),
            (false, false) => theme.ghost(),
        };
        canvas.put(area, x, 0, symbol, style);
    }
    canvas.put(area, here, 0, '●', theme.bold(theme.accent));
}

pub fn draw_counters(canvas: &mut Canvas, area: Rect, player: &Player) {
    let (theme, now, survey) = (canvas.theme, player.moment().counters(), &player.survey);
    let total = survey.describe_steps();
    let step = span(
        canvas.say(&msg!("counter.step", step = now.steps, total)),
        theme.bold(theme.text),
    );
    let bare_step = span(
        canvas.say(&msg!("counter.bare_step", step = now.steps)),
        theme.bold(theme.text),
    );
    let of_all = survey.totals.map(|totals| {
        canvas.say(&msg!(
            "counter.of",
            count = now.solutions,
            total = totals.solutions
        ))
    });
    // In the order they are shown, each with its rank for when room is short.
    let counters = [
        (4, "counter.calls", grouped(now.calls)),
        (2, "counter.tests", grouped(now.tests)),
        (3, "counter.placed", grouped(now.placed)),
        (1, "counter.backtracks", grouped(now.backtracks)),
        (
            0,
            if player.search().bug().is_some() {
                "counter.boards"
            } else {
                "counter.solutions"
            },
            of_all.unwrap_or(grouped(now.solutions)),
        ),
    ];
    let line = |step: &ratatui::text::Span<'static>, ranks: usize, gap: usize| -> Spans {
        let shown = counters.iter().filter(|(rank, ..)| *rank < ranks);
        let spans = shown.flat_map(|(_, key, value)| {
            [
                span(format!("{:gap$}{} ", "", canvas.word(key)), theme.dim()),
                span(value, theme.ink(theme.text)),
            ]
        });
        [step.clone()].into_iter().chain(spans).collect()
    };
    let roomy = [
        line(&step, 5, 4),
        line(&step, 4, 3),
        line(&step, 4, 2),
        line(&bare_step, 4, 2),
    ]
    .into_iter()
    .take(if survey.totals.is_some() { 4 } else { 3 });
    let tight = (1..4)
        .rev()
        .map(|ranks| line(&step, ranks, 2))
        .chain([line(&bare_step, 1, 2), line(&bare_step, 0, 0)]);
    let spans = fitting(
        area.width,
        roomy.chain(tight).chain([vec![span(
            estimated(now.steps as f64),
            theme.bold(theme.text),
        )]]),
    );
    canvas.write(area, &spans);
}
