//! A verdict as `--report` prints it.

use serde::Serialize;

use super::cost::{Cost, costs};
use super::edit::{Difference, Edit};
use super::judge::Verdict;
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
            fault: film.verdict().fault().map(|fault| FaultSummary {
                kind: name_of(fault.mistake),
                line: self.edit.map_or(fault.line, |edit| edit.line),
                step: film.verdict_moment().unwrap_or(0),
                edit: self.edit.map(|edit| EditSummary {
                    old: edit.old.clone(),
                    new: edit.new.clone(),
                }),
            }),
            reading: search.map(|it| ReadingSummary {
                function: it.function.clone(),
                variable: it.variable.clone(),
                by: name_of(it.axis),
                base: it.base.number(0),
            }),
            message: wording::finding(&film.examination).text(lang),
        }
    }

    pub fn text(&self, lang: Lang) -> String {
        let examination = &self.film.examination;
        let say = |message: Message| message.text(lang);
        let name = examination.source().name();
        let heading = match self.film.verdict() {
            Verdict::Right(_) => msg!(report.right, name),
            Verdict::Wrong(_) => msg!(report.wrong, name),
            Verdict::Unsure(_) => msg!(report.unsure, name),
        };
        let mut lines = vec![say(heading)];
        lines.extend(
            self.film
                .search()
                .map(|_| say(msg!(report.read, reading = wording::reading(examination)))),
        );
        lines.push(String::new());
        let finding = wording::finding(examination);
        let moment = self.film.verdict_moment();
        lines.push(say(
            moment.map_or(finding.clone(), |step| msg!(report.step, step, finding))
        ));
        if let Some(fault) = self.film.verdict().fault() {
            let axis = self.film.search().map(|it| it.axis).unwrap_or_default();
            lines.extend([wording::certainty(fault), wording::line(fault, self.edit)].map(say));
            lines.push(say(wording::mistake(fault.mistake, axis)));
        }
        if let Some(edit) = self.edit {
            lines.push(say(wording::edit(edit)));
            lines.extend(
                edit.differences()
                    .into_iter()
                    .map(|difference| match difference {
                        Difference::Removed(number, code) => {
                            format!("{number:>4} - {}", printable(code))
                        }
                        Difference::Added(code) => format!("     + {}", printable(code)),
                    }),
            );
        }
        if let (Verdict::Right(extent), Some(search)) = (self.film.verdict(), self.film.search()) {
            lines.extend([
                String::new(),
                cost_table(
                    &costs(search, *extent),
                    &printable(&examination.source().name()),
                    lang,
                ),
            ]);
        }
        if self.film.last > 1 {
            let command = examination.request.command(moment);
            lines.extend([String::new(), say(msg!(report.see)), format!("  {command}")]);
        }
        lines.join("\n")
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
    table(&rows).join("\n")
}
