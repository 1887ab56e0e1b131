//! A check's result, told to a program: `--format json`.

use serde::Serialize;

use super::read::Reading;
use super::verdict::{Order, Report};
use crate::text::name_of;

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
    pub fn summary(&self) -> Summary {
        let look_alikes = self.leftovers.look_alikes.iter();
        Summary {
            n: self.findings.n,
            read: self.findings.read,
            invalid: self.findings.invalid,
            duplicates: self.findings.duplicates,
            missing: self.missing(),
            ok: self.is_ok(),
            shape: self.reading().map(|reading| name_of(reading.shape())),
            base: self.reading().and_then(Reading::base),
            order: self.order().map(order_name),
            passed_over: self.leftovers.count,
            unchecked_lines: look_alikes.map(|(line, _)| *line).collect(),
            other_reading: self.rival().map(options_for),
            faults: self.faults.iter().map(name_of).collect(),
        }
    }
}

fn order_name(order: Order) -> &'static str {
    match order {
        Order::By(axis) => name_of(axis),
        Order::Neither => "neither",
    }
}

/// The options that make `check` read a text this way.
pub fn options_for(reading: &Reading) -> String {
    let options = format!("-n {} --shape {}", reading.n, name_of(reading.shape()));
    match reading.base() {
        Some(base) => format!("{options} --base {base}"),
        None => options,
    }
}
