//! The table of what each algorithm costs, for the Compare mode and for `queens compare`.

use super::numbers::grouped;
use super::wrap::table;
use super::{Lang, Named, msg};
use crate::model::cost::Cost;

/// A heading, then a line for each algorithm.
pub fn lines(costs: &[Cost], lang: Lang) -> Vec<String> {
    let headings = [
        "costs.algorithm",
        "counter.calls",
        "counter.tests",
        "costs.steps",
        "costs.checks",
        "counter.solutions",
    ];
    let row = |cost: &Cost| {
        let figures = [
            cost.totals.calls,
            cost.totals.tests,
            cost.totals.steps,
            cost.checks,
            cost.totals.solutions,
        ]
        .map(grouped);
        [cost.algorithm.name().to_owned()]
            .into_iter()
            .chain(figures)
            .collect()
    };
    table(
        &[headings.map(|key| msg!(key).text(lang)).to_vec()]
            .into_iter()
            .chain(costs.iter().map(row))
            .collect::<Vec<_>>(),
    )
}
