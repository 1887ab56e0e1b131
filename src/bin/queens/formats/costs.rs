//! What each program costs, as a table and as JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::style::write_json_line;
use crate::program::cost::Cost;
use crate::text::numbers::grouped;
use crate::text::{Lang, Message, columns, msg, name_of};

/// Stands for checks that are too many to count.
const UNCOUNTED: &str = "-";

pub struct CostTable<'a> {
    pub costs: &'a [Cost],
    /// Whether it has the queens placed, and not the squares tested.
    pub shows_placed: bool,
    pub lang: Lang,
}

impl CostTable<'_> {
    /// The headings, then a line for each program.
    pub fn lines(&self) -> Vec<String> {
        columns::table(&self.cells(grouped))
    }

    pub fn cells(&self, write: fn(u128) -> String) -> Vec<[String; 6]> {
        let headings = [
            msg!(costs.algorithm),
            msg!(counter.calls),
            if self.shows_placed {
                msg!(costs.placed)
            } else {
                msg!(counter.tests)
            },
            msg!(costs.steps),
            msg!(costs.checks),
            msg!(counter.solutions),
        ];
        let mut rows = vec![headings.map(|heading| heading.text(self.lang))];
        for cost in self.costs {
            let totals = cost.totals;
            rows.push([
                cost.program.title().text(self.lang),
                write(totals.calls),
                write(if self.shows_placed {
                    totals.placed
                } else {
                    totals.tests
                }),
                write(totals.steps),
                cost.checks.map_or(UNCOUNTED.to_owned(), write),
                write(totals.solutions),
            ]);
        }
        rows
    }

    /// What it shows, and what its numbers mean.
    pub fn notes(&self) -> Vec<Message> {
        let mut notes = Vec::new();
        if self.costs.iter().any(|cost| cost.program.keeps_domains()) {
            notes.extend(self.trade_off());
            notes.push(msg!(costs.domain_meaning));
        } else {
            notes.push(msg!(costs.meaning));
        }
        if self.costs.iter().any(|cost| cost.program.reorders()) {
            notes.push(msg!(costs.ordering_is_free));
        }
        if self.costs.iter().any(|cost| cost.checks.is_none()) {
            notes.push(msg!(costs.uncounted, sign = UNCOUNTED));
        }
        notes
    }

    /// The widest gap between two programs of which one places fewer queens, and checks more.
    fn trade_off(&self) -> Option<Message> {
        let mut gaps = Vec::new();
        for clever in self.costs {
            for simple in self.costs {
                if let (Some(more), Some(fewer)) = (clever.checks, simple.checks)
                    && clever.totals.placed < simple.totals.placed
                    && more > fewer
                {
                    gaps.push((more - fewer, clever.program, simple.program));
                }
            }
        }
        let (checks, clever, simple) = gaps.into_iter().rev().max_by_key(|&(gap, ..)| gap)?;
        let (clever, simple) = (name_of(clever), name_of(simple));
        Some(msg!(costs.trade_off, clever, simple, checks))
    }
}

#[derive(Serialize)]
struct Record {
    algorithm: &'static str,
    calls: u128,
    tests: u128,
    steps: u128,
    checks: Option<u128>,
    solutions: u128,
    placed: u128,
}

pub fn write_json(out: &mut impl Write, cost: &Cost) -> io::Result<()> {
    let record = Record {
        algorithm: name_of(cost.program),
        calls: cost.totals.calls,
        tests: cost.totals.tests,
        steps: cost.totals.steps,
        checks: cost.checks,
        solutions: cost.totals.solutions,
        placed: cost.totals.placed,
    };
    write_json_line(out, &record)
}
