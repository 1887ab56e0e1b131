//! The result of a check: which reading holds, and what is wrong with its boards.

use std::collections::BTreeSet;

use queens::{Orientation, Search};
use serde::Serialize;

use super::Board;
use super::examine::{Findings, Gap};
use super::faults::{Fault, diagnose};
use super::read::{self, Choice, Leftovers, Options, Reading};
use crate::model::is_quick;
use crate::text::{Message, Named, msg, searches};

pub struct Report {
    pub(super) choice: Option<Choice>,
    pub(super) leftovers: Leftovers,
    pub(super) findings: Findings,
    pub(super) search: Search,
    /// The number of all solutions, unless counting them takes too long.
    pub(super) total: Option<u128>,
    pub(super) gap: Option<Gap>,
    accepts_missing: bool,
    pub(super) faults: Vec<Fault>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Summary {
    pub n: usize,
    pub read: usize,
    pub invalid: usize,
    pub duplicates: usize,
    pub missing: Option<u128>,
    pub ok: bool,
    pub shape: Option<&'static str>,
    pub base: Option<i64>,
    pub order: Option<&'static str>,
    pub passed_over: usize,
    pub unchecked_lines: Vec<usize>,
    pub other_reading: Option<String>,
    pub faults: Vec<&'static str>,
}

impl Report {
    /// `count` gives the number of solutions. An error means that there was nothing to check.
    pub fn of(
        text: String,
        options: Options,
        accepts_missing: bool,
        count: impl Fn(&Search) -> Result<u128, Message>,
    ) -> Result<Self, Message> {
        // A program's output may hold a stray control character; a compiled program holds many kinds.
        let controls: BTreeSet<u8> = text
            .bytes()
            .take(4096)
            .filter(u8::is_ascii_control)
            .collect();
        if controls.len() > 16 {
            return Err(msg!("check.not_text"));
        }
        let text = read::normalize(text);
        let read_as = |choice: Option<Choice>| {
            Self::read_as(&text, choice, options.n, accepts_missing, &count)
        };
        let mut report = read_as(read::choose(&text, options))?;
        // Of two readings that fit alike, one that gives exactly the right answer is no chance.
        if let Some(Choice {
            reading,
            rival: Some(rival),
        }) = &report.choice
            && !report.is_ok()
        {
            let other = read_as(Some(Choice {
                reading: rival.clone(),
                rival: Some(reading.clone()),
            }))?;
            if other.is_ok() {
                return Ok(other);
            }
        }
        if !report.is_ok() {
            report.faults = diagnose(&report.findings, report.total);
        }
        Ok(report)
    }

    fn read_as(
        text: &str,
        choice: Option<Choice>,
        n: Option<usize>,
        accepts_missing: bool,
        count: impl Fn(&Search) -> Result<u128, Message>,
    ) -> Result<Self, Message> {
        let reading = choice.as_ref().map(|choice| &choice.reading);
        let mut findings = Findings::new(reading.map(|reading| reading.n).or(n).unwrap_or(0));
        let leftovers = read::read(text, reading, &mut |board| findings.add(board));
        let empty_lists = if choice.is_none() && leftovers.empty_lists > 1 {
            leftovers.empty_lists
        } else {
            0
        };
        if findings.n == 0 {
            return Err(if empty_lists > 0 {
                msg!("check.only_empty_lists", count = empty_lists)
            } else {
                msg!("check.no_board")
            });
        }
        (0..empty_lists).for_each(|_| {
            findings.add(Board {
                line: leftovers.lines.first().map_or(1, |line| *line),
                queens: Vec::new(),
                flaw: None,
            })
        });
        let search = searches::plain(findings.n, None, findings.order().unwrap_or_default(), None)?;
        let total = is_quick(&search).then(|| count(&search)).transpose()?;
        let gap = total
            .filter(|&total| total > findings.distinct() as u128)
            .and_then(|_| findings.first_gap(&search));
        Ok(Self {
            choice,
            leftovers,
            findings,
            search,
            total,
            gap,
            accepts_missing,
            faults: Vec::new(),
        })
    }

    pub(super) fn missing(&self) -> Option<u128> {
        self.total
            .map(|total| total - self.findings.distinct() as u128)
    }

    /// Every board from N = 4 up has a solution, so printing none is a fault even where they are not counted.
    pub fn is_ok(&self) -> bool {
        let lacks_some = self
            .missing()
            .map_or(self.findings.read == 0, |missing| missing > 0);
        self.findings.invalid == 0
            && self.findings.duplicates == 0
            && (self.accepts_missing || !lacks_some)
    }

    pub fn summary(&self) -> Summary {
        let (
            Findings {
                n,
                read,
                invalid,
                duplicates,
                ..
            },
            reading,
        ) = (
            &self.findings,
            self.choice.as_ref().map(|choice| &choice.reading),
        );
        Summary {
            n: *n,
            read: *read,
            invalid: *invalid,
            duplicates: *duplicates,
            missing: self.missing(),
            ok: self.is_ok(),
            shape: reading.map(|reading| reading.shape().name()),
            base: reading.and_then(Reading::base),
            order: self.order(),
            passed_over: self.leftovers.count,
            unchecked_lines: self
                .leftovers
                .look_alikes
                .iter()
                .map(|(line, _)| *line)
                .collect(),
            other_reading: self
                .choice
                .as_ref()
                .and_then(|choice| choice.rival.as_ref())
                .map(options_for),
            faults: self.faults.iter().map(|fault| fault.name()).collect(),
        }
    }

    /// It takes two solutions to have an order.
    pub(super) fn order(&self) -> Option<&'static str> {
        (self.findings.distinct() > 1)
            .then(|| self.findings.order().map_or("neither", Orientation::name))
    }
}

pub(super) fn options_for(reading: &Reading) -> String {
    let base = reading
        .base()
        .map(|base| format!(" --base {base}"))
        .unwrap_or_default();
    format!("-n {} --shape {}{base}", reading.n, reading.shape().name())
}
