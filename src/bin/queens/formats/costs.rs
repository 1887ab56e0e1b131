//! What each program costs, as a table and as JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::style::write_json_line;
use crate::program::cost::Cost;
use crate::text::numbers::grouped;
use crate::text::{Lang, columns, msg, name_of};

/// The headings, then a line for each program.
pub fn table(costs: &[Cost], lang: Lang) -> Vec<String> {
    columns::table(&cells(costs, lang))
}

pub fn cells(costs: &[Cost], lang: Lang) -> Vec<[String; 6]> {
    let headings = [
        msg!(costs.algorithm),
        msg!(counter.calls),
        msg!(counter.tests),
        msg!(costs.steps),
        msg!(costs.checks),
        msg!(counter.solutions),
    ];
    let mut rows = vec![headings.map(|heading| heading.text(lang))];
    for cost in costs {
        rows.push([
            cost.program.title().text(lang),
            grouped(cost.totals.calls),
            grouped(cost.totals.tests),
            grouped(cost.totals.steps),
            grouped(cost.checks),
            grouped(cost.totals.solutions),
        ]);
    }
    rows
}

#[derive(Serialize)]
struct Record {
    algorithm: &'static str,
    calls: u128,
    tests: u128,
    steps: u128,
    checks: u128,
    solutions: u128,
}

pub fn write_json(out: &mut impl Write, cost: &Cost) -> io::Result<()> {
    let record = Record {
        algorithm: name_of(cost.program),
        calls: cost.totals.calls,
        tests: cost.totals.tests,
        steps: cost.totals.steps,
        checks: cost.checks,
        solutions: cost.totals.solutions,
    };
    write_json_line(out, &record)
}
