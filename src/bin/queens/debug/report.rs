//! A verdict as `--report` prints it.

use serde::Serialize;

use super::cost::{Cost, costs};
use super::edit::{Edit, blame};
use super::judge::{Fault, Verdict};
use super::replay::Film;
use super::wording;
use crate::text::columns::table;
use crate::text::numbers::grouped;
use crate::text::{Lang, Message, msg, name_of, printable};

pub struct Report<'a> {
    pub film: &'a Film,
    pub edit: Option<&'a Edit>,
}

#[derive(Serialize)]
pub struct Summary {
    n: Option<usize>,
    verdict: &'static str,
    placed: usize,
    solutions: usize,
    fault: Option<FaultSummary>,
    reading: Option<ReadingSummary>,
    message: String,
}

#[derive(Serialize)]
struct FaultSummary {
    kind: &'static str,
    line: usize,
    step: usize,
    /// Only a rerun that was right puts one here.
    edit: Option<EditSummary>,
}

#[derive(Serialize)]
struct EditSummary {
    old: Vec<String>,
    new: Vec<String>,
}

#[derive(Serialize)]
struct ReadingSummary {
    function: String,
    variable: String,
    by: &'static str,
    base: usize,
}

impl Report<'_> {
    pub fn summary(&self, lang: Lang) -> Summary {
        let film = self.film;
        let search = film.search();
        Summary {
            n: search.map(|it| it.n),
            verdict: film.verdict().name(),
            placed: search.map_or(0, |it| it.placed()),
            solutions: search.map_or(0, |it| it.solutions().count()),
            fault: film.verdict().fault().map(|fault| self.of_fault(fault)),
            reading: search.map(|it| ReadingSummary {
                function: it.function.clone(),
                variable: it.variable.clone(),
                by: name_of(it.axis),
                base: it.base.number(0),
            }),
            message: wording::finding(&film.examination).text(lang),
        }
    }

    fn of_fault(&self, fault: &Fault) -> FaultSummary {
        let (mistake, line) = blame(fault, self.edit);
        FaultSummary {
            kind: name_of(mistake),
            line,
            step: self.film.verdict_moment().unwrap_or(0),
            edit: self.edit.map(|edit| EditSummary {
                old: edit.old.clone(),
                new: edit.new.clone(),
            }),
        }
    }

    /// The verdict and its reason, in one line.
    pub fn result(&self) -> Message {
        let examination = &self.film.examination;
        let mut finding = wording::finding(examination);
        if let Some(warning) = wording::unused_n(examination) {
            finding = msg!(report.warned, warning, finding);
        }
        match self.film.verdict() {
            Verdict::Right(_) => msg!(report.brief_right, finding),
            Verdict::Wrong(fault) => msg!(
                report.brief_wrong,
                line = blame(fault, self.edit).1,
                finding
            ),
            Verdict::Unsure(_) => msg!(report.brief_unsure, finding),
        }
    }

    pub fn text(&self, lang: Lang) -> String {
        let film = self.film;
        let examination = &film.examination;
        let say = |message: Message| message.text(lang);
        let name = examination.source().name();
        let mut opening = vec![match film.verdict() {
            Verdict::Right(_) => msg!(report.right, name = name.as_str()),
            Verdict::Wrong(_) => msg!(report.wrong, name = name.as_str()),
            Verdict::Unsure(_) => msg!(report.unsure, name = name.as_str()),
        }];
        if film.search().is_some() {
            opening.push(msg!(report.read, reading = wording::reading(examination)));
        }
        opening.extend(wording::unused_n(examination));
        let opening: Vec<String> = opening.into_iter().map(say).collect();
        let mut paragraphs = vec![opening.join("\n"), self.findings(lang).join("\n")];
        if let (Verdict::Right(extent), Some(search)) = (film.verdict(), film.search()) {
            paragraphs.push(cost_table(&costs(search, *extent), &printable(&name), lang));
        }
        if !film.trace().steps.is_empty() {
            let command = examination.request.command(None);
            paragraphs.push(format!("{}\n  {command}", say(msg!(report.see))));
        }
        paragraphs.join("\n\n")
    }

    /// The verdict's sentence, and all the hints that the screen gives one by one.
    fn findings(&self, lang: Lang) -> Vec<String> {
        let film = self.film;
        let finding = wording::finding(&film.examination);
        let mut sentences = vec![match film.verdict_moment() {
            Some(step) => msg!(report.step, step, finding),
            None => finding,
        }];
        if let Some(fault) = film.verdict().fault() {
            let axis = film.search().map(|it| it.axis).unwrap_or_default();
            sentences.push(wording::certainty(fault));
            sentences.push(wording::line(fault, self.edit));
            sentences.push(wording::mistake(fault, self.edit, axis));
        }
        sentences.extend(self.edit.map(wording::edit));
        let mut lines: Vec<String> = sentences.iter().map(|it| it.text(lang)).collect();
        for difference in self.edit.map(Edit::differences).unwrap_or_default() {
            lines.push(difference.to_string());
        }
        lines
    }
}

fn cost_table(costs: &[Cost], own: &str, lang: Lang) -> String {
    let headings = [
        msg!(report.program),
        msg!(counter.tested),
        msg!(counter.placed),
        msg!(counter.calls),
    ];
    let mut rows = vec![headings.map(|heading| heading.text(lang))];
    for cost in costs {
        let name = cost.program.map_or(own, |program| name_of(program));
        rows.push([
            name.to_owned(),
            grouped(cost.tests),
            grouped(cost.placed),
            grouped(cost.calls),
        ]);
    }
    let mut lines = table(&rows);
    lines.push(msg!(report.ours).text(lang));
    lines.join("\n")
}
