//! The result of a check: which reading holds, and what is wrong with its boards.

use std::collections::BTreeSet;

use super::board::Board;
use super::examine::{Findings, Gap};
use super::faults::{Fault, diagnose};
use super::read::{self, Choice, Leftovers, Options, Reading};
use crate::geometry::Axis;
use crate::program::Program;
use crate::run::Setup;
use crate::text::{Message, msg};

pub struct Report {
    pub(super) choice: Option<Choice>,
    pub(super) leftovers: Leftovers,
    pub(super) findings: Findings,
    /// Our search that goes in the output's order.
    pub(super) setup: Setup,
    /// The number of all solutions, unless counting them takes too long.
    pub(super) total: Option<u128>,
    pub(super) gap: Option<Gap>,
    accepts_missing: bool,
    pub(super) faults: Vec<Fault>,
}

/// Which search would give the solutions in the order they were printed.
#[derive(Clone, Copy)]
pub(super) enum Order {
    By(Axis),
    Neither,
}

impl Report {
    /// `count` gives the number of solutions. An error means that there was nothing to check.
    pub fn of(
        text: String,
        options: Options,
        accepts_missing: bool,
        count: impl Fn(&Setup) -> Result<u128, Message>,
    ) -> Result<Self, Message> {
        if is_binary(&text) {
            return Err(msg!(check.not_text));
        }
        let text = read::normalize(text);
        let read_as = |choice| Self::read_as(&text, choice, options.n, accepts_missing, &count);
        let mut report = read_as(read::choose(&text, options))?;
        if report.is_ok() {
            return Ok(report);
        }
        // Of two readings that fit alike, one that gives exactly the right answer is no chance.
        if let Some(swapped) = report.with_rival_first() {
            let other = read_as(Some(swapped))?;
            if other.is_ok() {
                return Ok(other);
            }
        }
        report.faults = diagnose(&report.findings, report.total);
        Ok(report)
    }

    fn read_as(
        text: &str,
        choice: Option<Choice>,
        stated_n: Option<usize>,
        accepts_missing: bool,
        count: impl Fn(&Setup) -> Result<u128, Message>,
    ) -> Result<Self, Message> {
        let (findings, leftovers) = match &choice {
            Some(choice) => read_boards(text, &choice.reading),
            None => read_empty_lists(text, stated_n)?,
        };
        let axis = findings.order().unwrap_or_default();
        let setup = Setup::plain(findings.n, Program::default(), axis)?;
        let mut total = None;
        let mut gap = None;
        if setup.is_quick() {
            let solutions = count(&setup)?;
            if solutions > findings.distinct() as u128 {
                gap = findings.first_gap(&setup);
            }
            total = Some(solutions);
        }
        Ok(Self {
            choice,
            leftovers,
            findings,
            setup,
            total,
            gap,
            accepts_missing,
            faults: Vec::new(),
        })
    }

    pub fn is_ok(&self) -> bool {
        let lacks_some = match self.missing() {
            Some(missing) => missing > 0,
            // A board too large to count has solutions, so printing none is a fault.
            None => self.findings.read == 0,
        };
        let is_clean = self.findings.invalid == 0 && self.findings.duplicates == 0;
        is_clean && (self.accepts_missing || !lacks_some)
    }

    pub(super) fn missing(&self) -> Option<u128> {
        let found = self.findings.distinct() as u128;
        self.total.map(|total| total - found)
    }

    pub(super) fn reading(&self) -> Option<&Reading> {
        self.choice.as_ref().map(|choice| &choice.reading)
    }

    /// Another reading that fits the text as well.
    pub(super) fn rival(&self) -> Option<&Reading> {
        let choice = self.choice.as_ref()?;
        choice.rival.as_ref()
    }

    /// It takes two solutions to have an order.
    pub(super) fn order(&self) -> Option<Order> {
        if self.findings.distinct() < 2 {
            return None;
        }
        Some(self.findings.order().map_or(Order::Neither, Order::By))
    }

    fn with_rival_first(&self) -> Option<Choice> {
        let reading = self.rival()?.clone();
        let rival = self.reading().cloned();
        Some(Choice { reading, rival })
    }
}

/// A program's output may hold a stray control character. A compiled program holds many kinds.
fn is_binary(text: &str) -> bool {
    const BYTES_LOOKED_AT: usize = 4096;
    const MOST_KINDS: usize = 16;
    let start = text.bytes().take(BYTES_LOOKED_AT);
    let controls: BTreeSet<u8> = start.filter(u8::is_ascii_control).collect();
    controls.len() > MOST_KINDS
}

fn read_boards(text: &str, reading: &Reading) -> (Findings, Leftovers) {
    let mut findings = Findings::new(reading.n);
    let leftovers = read::read(text, Some(reading), &mut |board| findings.add(board));
    (findings, leftovers)
}

/// A text without any board may hold `[[], []]`: boards that were stored without a copy.
fn read_empty_lists(text: &str, n: Option<usize>) -> Result<(Findings, Leftovers), Message> {
    let leftovers = read::read(text, None, &mut |_| {});
    // A single one is the empty list of all solutions.
    let count = match leftovers.empty_lists {
        0 | 1 => 0,
        several => several,
    };
    let mut findings = match n {
        Some(n) => Findings::new(n),
        None if count > 0 => return Err(msg!(check.only_empty_lists, count)),
        None => return Err(msg!(check.no_board)),
    };
    let line = leftovers.lines.first().copied().unwrap_or(1);
    for _ in 0..count {
        findings.add(Board {
            line,
            queens: Vec::new(),
            flaw: None,
        });
    }
    Ok((findings, leftovers))
}
