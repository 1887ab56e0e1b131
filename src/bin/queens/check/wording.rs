//! A check's result, told to a person.

use super::advice;
use super::examine::Gap;
use super::part::{Order, Part};
use super::read::{MOST_NAMED, Reading};
use super::report::Report;
use super::shape::Shape;
use super::summary::options_for;
use super::task::Verdict;
use super::words::Mishap;
use super::wrong_board;
use crate::formats::command_line::CommandLine;
use crate::geometry::{Axis, Base};
use crate::text::board::judge_form;
use crate::text::{Lang, Message, msg};

impl Report {
    /// Paragraphs: how the text was read, what is wrong, why, and the verdict. Of several sizes,
    /// each has a line, and the worst is told in full.
    pub fn text(&self, lang: Lang) -> String {
        let paragraph = |messages: Vec<Message>| {
            let lines: Vec<String> = messages.iter().map(|line| line.text(lang)).collect();
            lines.join("\n")
        };
        let part = self.worst();
        let is_one_size = self.parts.len() == 1;
        let mut paragraphs = Vec::new();
        if !is_one_size {
            let of_size = |part: &Part| msg!(check.of_size, n = part.n(), result = result(part));
            paragraphs.push(paragraph(self.parts.iter().map(of_size).collect()));
        }
        if is_one_size || part.verdict() == Verdict::Wrong {
            paragraphs.push(paragraph(how_it_was_read(part)));
            paragraphs.extend(wrong_boards(part, self.base, lang));
            paragraphs.push(paragraph(repeats(part)));
            paragraphs.push(paragraph(totals(part)));
            paragraphs.push(paragraph(gaps(part, self.base)));
        }
        paragraphs.push(paragraph([self.circumstances(), self.advice()].concat()));
        paragraphs.push(msg!(check.result, result = self.result()).text(lang));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n\n")
    }

    /// The verdict and its reason, in one line.
    pub fn result(&self) -> Message {
        let part = self.worst();
        match &self.mishap {
            Some(crash) if self.has_crashed() => msg!(result.crash, quote = crash.quote.as_str()),
            _ if self.parts.len() == 1 => result(part),
            _ if part.verdict() == Verdict::Right => msg!(result.sizes, count = self.parts.len()),
            _ => msg!(result.at_size, result = result(part), n = part.n()),
        }
    }

    fn circumstances(&self) -> Vec<Message> {
        let mut lines = Vec::from_iter(self.mishap.as_ref().map(Mishap::message));
        if !self.other_sizes.is_empty() {
            let sizes: Vec<String> = self.other_sizes.iter().map(usize::to_string).collect();
            lines.push(msg!(check.other_sizes, sizes = sizes.join(", ")));
        }
        if self.is_garbled {
            lines.push(msg!(check.partly_garbled));
        }
        lines
    }

    fn advice(&self) -> Vec<Message> {
        let part = self.worst();
        if self.has_crashed() {
            return vec![advice::debug(part.n())];
        }
        // What is missing from a cut output is not the program's doing.
        if self.mishap.is_some() && part.verdict() == Verdict::Incomplete {
            return Vec::new();
        }
        let mut lines = advice::advice(part);
        if self.parts.len() == 1 && part.verdict() != Verdict::Wrong && part.has_solutions() {
            lines.extend(advice::on_form(part));
        }
        lines
    }
}

fn result(part: &Part) -> Message {
    let findings = &part.findings;
    let found = findings.distinct();
    if findings.invalid > 0 {
        return msg!(
            result.invalid,
            count = findings.invalid,
            read = findings.read
        );
    }
    if findings.duplicates > 0 {
        return msg!(result.duplicates, count = findings.duplicates);
    }
    if let Some((claim, total)) = part.false_claim() {
        return match claim.total {
            0 => msg!(result.denial, total),
            printed => msg!(result.total, printed, total),
        };
    }
    match (part.verdict(), part.total) {
        (Verdict::Wrong, _) => msg!(result.nothing),
        (_, None) => msg!(result.uncounted, found),
        (Verdict::Incomplete, Some(total)) => msg!(result.some, found, total),
        (Verdict::Right, Some(0)) => msg!(result.none),
        (Verdict::Right, Some(total)) if found == 0 => msg!(result.total_alone, total),
        (Verdict::Right, Some(total)) => msg!(result.all, total),
    }
}

fn how_it_was_read(part: &Part) -> Vec<Message> {
    let n = part.n();
    let count = part.findings.read;
    let mut lines = vec![match part.reading() {
        Some(reading) => msg!(check.read, count, reading = describe(reading)),
        None if count > 0 => msg!(check.read_empty_lists, count, n),
        None => msg!(check.read_nothing, n),
    }];
    if part.listed_by == Axis::Column {
        lines.push(msg!(check.by_column));
    }
    if let Some(rival) = part.rival() {
        let options = options_for(rival);
        lines.push(msg!(check.ambiguous, reading = describe(rival), options));
    }
    if part.on_the_way > 0 {
        lines.push(msg!(check.on_the_way, count = part.on_the_way));
    }
    lines.extend(passed_over(part));
    for (line, reading) in &part.leftovers.look_alikes {
        let options = options_for(reading);
        let reading = describe(reading);
        lines.push(msg!(check.unchecked, line = *line, reading, options));
    }
    match part.order() {
        Some(Order::By(Axis::Row)) => lines.push(msg!(order.row)),
        Some(Order::By(Axis::Column)) => lines.push(msg!(order.column)),
        Some(Order::Neither) => lines.push(msg!(order.neither)),
        None => {}
    }
    lines
}

fn passed_over(part: &Part) -> Option<Message> {
    let mut count = part.leftovers.count;
    let mut lines = part.leftovers.lines.clone();
    if let Some(claim) = part.claim {
        count = count.saturating_sub(1);
        lines.retain(|&line| line != claim.line);
    }
    let were_empty_lists = part.reading().is_none() && part.findings.read > 0;
    if count == 0 || were_empty_lists {
        return None;
    }
    let mut lines: Vec<String> = lines.iter().map(usize::to_string).collect();
    if count > MOST_NAMED {
        lines.push("...".to_owned());
    }
    Some(msg!(check.passed_over, count, lines = lines.join(", ")))
}

fn wrong_boards(part: &Part, base: Base, lang: Lang) -> Vec<String> {
    let count = part.findings.invalid;
    if count == 0 {
        return Vec::new();
    }
    let boards = &part.findings.wrong_boards;
    let heading = msg!(
        check.wrong,
        count,
        shown = boards.len(),
        base = base.number(0)
    );
    let mut paragraphs = vec![heading.text(lang)];
    let counts_from_one = part.reading().is_some_and(|it| it.base() == Some(1));
    if counts_from_one && base == Base::Zero {
        paragraphs[0] += &format!("\n{}", msg!(check.own_base).text(lang));
    }
    for board in boards {
        paragraphs.push(wrong_board::explain(board, part.n(), base, lang));
    }
    paragraphs
}

fn repeats(part: &Part) -> Vec<Message> {
    let count = part.findings.duplicates;
    if count == 0 {
        return Vec::new();
    }
    let mut lines = vec![msg!(check.duplicates, count)];
    for &(line, first) in &part.findings.repeats {
        lines.push(msg!(check.repeats, line, first));
    }
    lines
}

fn totals(part: &Part) -> Vec<Message> {
    let Some(total) = part.total else {
        return vec![msg!(check.not_counted, n = part.n())];
    };
    let Some(claim) = part.claim else {
        return Vec::new();
    };
    let (line, printed) = (claim.line, claim.total);
    vec![match printed {
        _ if printed == total => msg!(check.total_right, line, total),
        _ if part.counts_classes() => msg!(check.total_of_classes, line, printed),
        0 => msg!(check.denial, line, total),
        _ => msg!(check.total_wrong, line, printed, total),
    }]
}

fn gaps(part: &Part, base: Base) -> Vec<Message> {
    let (Some(total), Some(missing)) = (part.total, part.missing()) else {
        return Vec::new();
    };
    let Some(Gap { number, queens }) = part.gap.as_ref().filter(|_| !part.is_total_alone()) else {
        return Vec::new();
    };
    let line = part.setup.axis();
    let form = judge_form(queens);
    let command = CommandLine::at(&part.setup, 0, base).with("--solution", number);
    vec![
        msg!(check.missing, missing, total),
        msg!(check.first_missing, number = *number, line, form),
        msg!(check.watch, command = command.to_string()),
    ]
}

fn describe(reading: &Reading) -> Message {
    let base = reading.base().unwrap_or(0) as usize;
    let queens: Vec<String> = reading.queens().iter().map(char::to_string).collect();
    let shape = match reading.shape() {
        Shape::Numbers => msg!(shape.numbers, base),
        Shape::Digits => msg!(shape.digits, base),
        Shape::Pairs => msg!(shape.pairs, base),
        Shape::Grid if queens.is_empty() => msg!(shape.empty_grid),
        Shape::Grid => msg!(shape.grid, queens = queens.join(" ")),
    };
    if reading.skips_first() {
        msg!(check.reading_labelled, n = reading.n, shape)
    } else {
        msg!(check.reading, n = reading.n, shape)
    }
}
