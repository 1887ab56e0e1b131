//! The result of a check, and how it is told.

use queens::{Bug, Orientation, Search, Square};
use serde::Serialize;

use super::examine::{Findings, Gap};
use super::faults::{Fault, boards_printed, diagnose};
use super::read::{self, Choice, Leftovers, MOST_NAMED, Options, Reading};
use super::{Board, Flaw, Shape};
use crate::model::obstacles::clashes;
use crate::model::{all_squares, is_quick};
use crate::text::narration::judge_form;
use crate::text::reasons::shared_line;
use crate::text::{Lang, Message, Named, msg, searches};

/// The size at which three faults that print nothing on most boards print different things.
const TELLING_N: usize = 5;

pub struct Report {
    choice: Option<Choice>,
    leftovers: Leftovers,
    findings: Findings,
    search: Search,
    /// The number of all solutions, unless counting them takes too long.
    total: Option<u128>,
    gap: Option<Gap>,
    accepts_missing: bool,
    faults: Vec<Fault>,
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
        let text = read::normalize(text);
        let read_as = |choice: Option<Choice>| Self::read_as(&text, choice, options.n, accepts_missing, &count);
        let report = read_as(read::choose(&text, options))?;
        // Of two readings that fit alike, one that gives exactly the right answer is no chance.
        if let Some(Choice { reading, rival: Some(rival) }) = &report.choice
            && !report.is_ok()
        {
            let other = read_as(Some(Choice { reading: rival.clone(), rival: Some(reading.clone()) }))?;
            if other.is_ok() {
                return Ok(other);
            }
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
        let empty_lists = if choice.is_none() && leftovers.empty_lists > 1 { leftovers.empty_lists } else { 0 };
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
        let search = searches::search(
            searches::puzzle(findings.n, &[], &[])?,
            None,
            findings.order().unwrap_or_default(),
            None,
        )?;
        let total = is_quick(&search).then(|| count(&search)).transpose()?;
        let gap = total.filter(|&total| total > findings.distinct() as u128).and_then(|_| findings.first_gap(&search));
        let mut report = Self { choice, leftovers, findings, search, total, gap, accepts_missing, faults: Vec::new() };
        if !report.is_ok() {
            report.faults = diagnose(&report.findings, total);
        }
        Ok(report)
    }

    fn missing(&self) -> Option<u128> {
        self.total.map(|total| total - self.findings.distinct() as u128)
    }

    /// Every board from N = 4 up has a solution, so printing none is a fault even where they are not counted.
    pub fn is_ok(&self) -> bool {
        let lacks_some = self.missing().map_or(self.findings.read == 0, |missing| missing > 0);
        self.findings.invalid == 0 && self.findings.duplicates == 0 && (self.accepts_missing || !lacks_some)
    }

    pub fn summary(&self) -> Summary {
        let (Findings { n, read, invalid, duplicates, .. }, reading) =
            (&self.findings, self.choice.as_ref().map(|choice| &choice.reading));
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
            unchecked_lines: self.leftovers.look_alikes.iter().map(|(line, _)| *line).collect(),
            other_reading: self.choice.as_ref().and_then(|choice| choice.rival.as_ref()).map(options_for),
            faults: self.faults.iter().map(|fault| fault.name()).collect(),
        }
    }

    /// It takes two solutions to have an order.
    fn order(&self) -> Option<&'static str> {
        (self.findings.distinct() > 1).then(|| self.findings.order().map_or("neither", Orientation::name))
    }

    /// Paragraphs: how the text was read, what is wrong, why, and the verdict.
    pub fn text(&self, lang: Lang) -> String {
        let say =
            |messages: Vec<Message>| messages.iter().map(|message| message.text(lang)).collect::<Vec<_>>().join("\n");
        let Findings { n, invalid, wrong_boards, .. } = &self.findings;
        let mut paragraphs = vec![say(self.account())];
        paragraphs.extend(
            (*invalid > 0).then(|| say(vec![msg!("check.wrong", count = *invalid, shown = wrong_boards.len())])),
        );
        for board in wrong_boards {
            let (cause, marked) = objection(board, *n);
            paragraphs.push(format!(
                "{}\n{}",
                msg!("check.at_line", line = board.line, cause).text(lang),
                draw(board, *n, &marked)
            ));
        }
        paragraphs.extend([self.repeats(), self.gaps(), self.causes(), vec![self.verdict()]].map(say));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n\n")
    }

    fn account(&self) -> Vec<Message> {
        let (Findings { n, read, .. }, Leftovers { count, lines, look_alikes, .. }) = (&self.findings, &self.leftovers);
        let mut account = vec![match &self.choice {
            Some(choice) => msg!("check.read", count = *read, reading = describe(&choice.reading)),
            None if *read > 0 => msg!("check.read_empty_lists", count = *read, n = *n),
            None => msg!("check.read_nothing", n = *n),
        }];
        let rival = self.choice.as_ref().and_then(|choice| choice.rival.as_ref());
        account.extend(
            rival.map(|rival| msg!("check.ambiguous", reading = describe(rival), options = options_for(rival))),
        );
        let lines: Vec<String> =
            lines.iter().map(usize::to_string).chain((*count > MOST_NAMED).then(|| "...".to_owned())).collect();
        let has_passed = *count > 0 && (self.choice.is_some() || *read == 0);
        account.extend(has_passed.then(|| msg!("check.passed_over", count = *count, lines = lines.join(", "))));
        let unchecked = |(line, reading): &(usize, Reading)| {
            msg!("check.unchecked", line = *line, reading = describe(reading), options = options_for(reading))
        };
        account.extend(look_alikes.iter().map(unchecked));
        account.extend(self.order().map(|order| msg!(format!("order.{order}"))));
        account
    }

    fn repeats(&self) -> Vec<Message> {
        let heading =
            (self.findings.duplicates > 0).then(|| msg!("check.duplicates", count = self.findings.duplicates));
        heading
            .into_iter()
            .chain(self.findings.repeats.iter().map(|&(line, first)| msg!("check.repeats", line, first)))
            .collect()
    }

    fn gaps(&self) -> Vec<Message> {
        let (Some(total), Some(missing)) = (self.total, self.missing()) else {
            return vec![msg!("check.not_counted", n = self.findings.n)];
        };
        let Some(Gap { number, queens }) = &self.gap else { return Vec::new() };
        let command = searches::command(&self.search, 0, &[format!("--solution {number}")]);
        let first =
            searches::oriented(msg!("check.first_missing", number = *number, form = judge_form(queens)), &self.search);
        vec![msg!("check.missing", missing, total), first, msg!("check.watch", command)]
    }

    fn causes(&self) -> Vec<Message> {
        let n = self.findings.n;
        if self.findings.read == 0 && !self.is_ok() && self.leftovers.look_alikes.is_empty() {
            let outcome = |fault: Fault| {
                msg!(
                    "check.outcome",
                    count = boards_printed(fault, TELLING_N),
                    cause = msg!(format!("fault.{}", fault.name()))
                )
            };
            let outcomes = [Fault::NoUndo, Fault::AbsoluteIndex, Fault::WrappedIndex].map(outcome);
            return if n == TELLING_N {
                vec![msg!("check.never_prints")]
            } else {
                [&[msg!("check.try_five")], &outcomes[..]].concat()
            };
        }
        let heading =
            (self.faults.len() > 1).then(|| msg!("check.several_fit", other = if n == 6 { 8usize } else { 6 }));
        let explain = |fault: &Fault| {
            let key = if self.faults.len() > 1 { "check.possible" } else { "check.likely" };
            [
                msg!(key, cause = msg!(format!("fault.{}", fault.name()))),
                msg!("check.see", command = demonstration(*fault, n)),
            ]
        };
        heading.into_iter().chain(self.faults.iter().flat_map(explain)).collect()
    }

    fn verdict(&self) -> Message {
        match (self.total, self.missing()) {
            _ if !self.is_ok() => msg!("check.faulty"),
            _ if !self.leftovers.look_alikes.is_empty() => msg!("check.fine_as_read"),
            (Some(0), _) => msg!("check.rightly_none", n = self.findings.n),
            (Some(total), Some(0)) => msg!("check.correct", total),
            _ => msg!("check.fine_as_read"),
        }
    }
}

fn describe(reading: &Reading) -> Message {
    let queens: Vec<String> = reading.queens().iter().map(char::to_string).collect();
    let name = if reading.shape() == Shape::Grid && queens.is_empty() { "empty_grid" } else { reading.shape().name() };
    let shape = msg!(format!("shape.{name}"), base = reading.base().unwrap_or(0) as usize, queens = queens.join(" "));
    msg!(if reading.skips_first() { "check.reading_labelled" } else { "check.reading" }, n = reading.n, shape)
}

fn options_for(reading: &Reading) -> String {
    let base = reading.base().map(|base| format!(" --base {base}")).unwrap_or_default();
    format!("-n {} --shape {}{base}", reading.n, reading.shape().name())
}

/// The command that shows this mistake, or the lesson about it.
fn demonstration(fault: Fault, n: usize) -> String {
    let with = |bug: Bug| format!("queens {} --bug {}", n.min(Bug::MAX_N), bug.name());
    let lesson = match fault {
        Fault::NoDiagonal => return with(Bug::NoDiagonal),
        Fault::NoAntidiagonal => return with(Bug::NoAntidiagonal),
        Fault::NoUndo => return with(Bug::NoUndo),
        Fault::NoDiagonals | Fault::PreviousRowOnly | Fault::AbsoluteIndex => "diagonals",
        Fault::NoColumn => "puzzle",
        Fault::WrappedIndex | Fault::NoCopy => "flags",
        Fault::EarlyBaseCase | Fault::FirstOnly | Fault::Twice => "stack",
    };
    format!("queens learn {lesson}")
}

/// Why a board is no solution, and the queens to point at.
fn objection(board: &Board, n: usize) -> (Message, Vec<Square>) {
    let cause = match (board.flaw, clashes(&board.queens).next()) {
        (Some(Flaw::OffBoard(value)), _) => msg!("flaw.off_board", value = value.to_string()),
        (Some(Flaw::Length(count)), _) => msg!("flaw.length", count, n),
        (Some(Flaw::Rows(count)), _) => msg!("flaw.rows", count, n),
        (Some(Flaw::Ragged(line)), _) => msg!("flaw.ragged", line, n),
        (None, Some((one, line, other))) => return (shared_line(one, line, other).long, vec![one, other]),
        (None, None) => msg!("flaw.queens", count = board.queens.len(), n),
    };
    (cause, Vec::new())
}

fn draw(board: &Board, n: usize, marked: &[Square]) -> String {
    let mut text: String = ["     ".to_owned()].into_iter().chain((0..n).map(|col| format!("{col:>2} "))).collect();
    for square in all_squares(n) {
        if square.col == 0 {
            text = format!("{}\n{:>4} ", text.trim_end(), square.row);
        }
        text += if marked.contains(&square) {
            "[Q]"
        } else if board.queens.contains(&square) {
            " Q "
        } else {
            " . "
        };
    }
    text.trim_end().to_owned()
}
