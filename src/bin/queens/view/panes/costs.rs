//! What the algorithms cost: a table for one N, and a chart of the growth with N.

use queens::Algorithm;
use ratatui::layout::Rect;

use crate::app::compare::Compare;
use crate::model::cost::{self, Cost};
use crate::text::numbers::{grouped, short};
use crate::text::{self, Named, msg};
use crate::view::canvas::{Canvas, span};
use crate::view::layout::{from_column, row, take_left, take_top, window};

/// The title, the headings and five algorithms.
pub const TABLE_HEIGHT: u16 = 7;

/// Returns the rows below the table.
pub fn draw_table(canvas: &mut Canvas, area: Rect, compare: &Compare) -> Rect {
    let (theme, n) = (canvas.theme, compare.n().min(cost::MAX_N));
    let aside = if compare.n() > n {
        msg!("costs.limit", n)
    } else {
        msg!("costs.size", n)
    };
    let mut area = canvas.title(
        area,
        "pane.table",
        &[span(canvas.say(&aside), theme.bold(theme.accent))],
        false,
    );
    let table = take_top(&mut area, TABLE_HEIGHT - 1);
    let Some(costs) = compare.costs.get(n - 1) else {
        canvas.text(table, &canvas.word("tree.counting"), theme.dim());
        return area;
    };
    let algorithms = [None]
        .into_iter()
        .chain(costs.iter().map(|cost| Some(cost.algorithm)));
    for ((y, line), algorithm) in (0..)
        .zip(text::costs::lines(costs, canvas.preferences.lang))
        .zip(algorithms)
    {
        let (sign, style) = match algorithm {
            None => ("  ", theme.dim()),
            Some(algorithm) if compare.algorithms().contains(&algorithm) => {
                ("▸ ", theme.bold(theme.text))
            }
            Some(_) => ("  ", theme.ink(theme.text)),
        };
        canvas.write(
            row(table, y),
            &[span(sign, theme.ink(theme.accent)), span(line, style)],
        );
    }
    area
}

/// A bar for each N and each of the two algorithms, on a logarithmic scale.
pub fn draw_chart(canvas: &mut Canvas, area: Rect, compare: &Compare) {
    let (theme, algorithms) = (canvas.theme, compare.algorithms());
    // All but `permute` make the same calls, so without it only the checks differ.
    let by_calls = algorithms.contains(&Algorithm::Permute);
    let value = |costs: &[Cost], side: usize| {
        costs
            .iter()
            .find(|cost| cost.algorithm == algorithms[side])
            .map_or(0, |cost| {
                if by_calls {
                    cost.totals.calls
                } else {
                    cost.checks
                }
            })
    };
    let title = if by_calls {
        "pane.growth_of_calls"
    } else {
        "pane.growth_of_checks"
    };
    let mut area = canvas.title(
        area,
        title,
        &[span(canvas.word("costs.scale"), theme.dim())],
        false,
    );
    let Some(last) = compare.costs.last() else {
        canvas.text(area, &canvas.word("tree.counting"), theme.dim());
        return;
    };
    let largest = value(last, 0).max(value(last, 1));
    let sizes = take_left(&mut area, 4);
    canvas.text(sizes, " N", theme.dim());
    let shown = window(
        compare.costs.len(),
        area.height.saturating_sub(1).into(),
        compare.n().min(compare.costs.len()) - 1,
    );
    let half = area.width / 2;
    for side in 0..2 {
        let column = take_left(&mut area, half);
        let colour = [theme.danger, theme.call][side];
        canvas.text(column, algorithms[side].name(), theme.bold(colour));
        let write = |number: u128| {
            if half >= 34 {
                grouped(number)
            } else {
                short(number as f64)
            }
        };
        let digits = write(largest).len();
        for (y, index) in (1..).zip(shown.clone()) {
            let (number, is_current) =
                (value(&compare.costs[index], side), index + 1 == compare.n());
            let style = if is_current {
                theme.bold(theme.accent)
            } else {
                theme.ink(theme.text)
            };
            canvas.text(
                row(sizes, y),
                &format!("{:>2}{}", index + 1, if is_current { '◂' } else { ' ' }),
                style,
            );
            let rest = from_column(
                canvas.text(
                    row(column, y),
                    &format!("{:>digits$}", write(number)),
                    style,
                ),
                1,
            );
            let eighths =
                (8.0 * f64::from(rest.width.saturating_sub(2)) * (number.max(1) as f64).ln()
                    / (largest.max(2) as f64).ln()) as usize;
            let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
            canvas.text(
                rest,
                &format!("{}{tip}", "█".repeat(eighths / 8)),
                theme.ink(colour),
            );
        }
    }
}
