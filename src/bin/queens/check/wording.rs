//! A check's result, told to a person.

use super::examine::Gap;
use super::faults::{Fault, boards_printed};
use super::read::{MOST_NAMED, Reading};
use super::shape::Shape;
use super::summary::options_for;
use super::verdict::{Order, Report};
use super::wrong_board;
use crate::formats::command_line::CommandLine;
use crate::geometry::{Axis, Base};
use crate::program::Bug;
use crate::text::board::judge_form;
use crate::text::{Lang, Message, msg, name_of};

/// Faults that print nothing on most boards, and the size at which they print different things.
const SILENT_FAULTS: [Fault; 3] = [Fault::NoUndo, Fault::AbsoluteIndex, Fault::WrappedIndex];
const TELLING_N: usize = 5;

impl Report {
    /// Paragraphs: how the text was read, what is wrong, why, and the verdict.
    pub fn text(&self, lang: Lang) -> String {
        let paragraph = |messages: Vec<Message>| {
            let lines: Vec<String> = messages.iter().map(|line| line.text(lang)).collect();
            lines.join("\n")
        };
        let mut paragraphs = vec![paragraph(self.how_it_was_read())];
        paragraphs.extend(self.wrong_boards(lang));
        paragraphs.push(paragraph(self.repeats()));
        paragraphs.push(paragraph(self.gaps()));
        paragraphs.push(paragraph(self.causes()));
        paragraphs.push(self.verdict().text(lang));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n\n")
    }

    fn how_it_was_read(&self) -> Vec<Message> {
        let n = self.findings.n;
        let count = self.findings.read;
        let mut lines = vec![match self.reading() {
            Some(reading) => msg!(check.read, count, reading = describe(reading)),
            None if count > 0 => msg!(check.read_empty_lists, count, n),
            None => msg!(check.read_nothing, n),
        }];
        if let Some(rival) = self.rival() {
            let options = options_for(rival);
            lines.push(msg!(check.ambiguous, reading = describe(rival), options));
        }
        lines.extend(self.passed_over());
        for (line, reading) in &self.leftovers.look_alikes {
            let options = options_for(reading);
            let reading = describe(reading);
            lines.push(msg!(check.unchecked, line = *line, reading, options));
        }
        match self.order() {
            Some(Order::By(Axis::Row)) => lines.push(msg!(order.row)),
            Some(Order::By(Axis::Column)) => lines.push(msg!(order.column)),
            Some(Order::Neither) => lines.push(msg!(order.neither)),
            None => {}
        }
        lines
    }

    fn passed_over(&self) -> Option<Message> {
        let count = self.leftovers.count;
        let were_empty_lists = self.reading().is_none() && self.findings.read > 0;
        if count == 0 || were_empty_lists {
            return None;
        }
        let mut lines: Vec<String> = self.leftovers.lines.iter().map(usize::to_string).collect();
        if count > MOST_NAMED {
            lines.push("...".to_owned());
        }
        Some(msg!(check.passed_over, count, lines = lines.join(", ")))
    }

    fn wrong_boards(&self, lang: Lang) -> Vec<String> {
        let count = self.findings.invalid;
        if count == 0 {
            return Vec::new();
        }
        let boards = &self.findings.wrong_boards;
        let mut paragraphs = vec![msg!(check.wrong, count, shown = boards.len()).text(lang)];
        for board in boards {
            paragraphs.push(wrong_board::explain(board, self.findings.n, lang));
        }
        paragraphs
    }

    fn repeats(&self) -> Vec<Message> {
        let count = self.findings.duplicates;
        if count == 0 {
            return Vec::new();
        }
        let mut lines = vec![msg!(check.duplicates, count)];
        for &(line, first) in &self.findings.repeats {
            lines.push(msg!(check.repeats, line, first));
        }
        lines
    }

    fn gaps(&self) -> Vec<Message> {
        let (Some(total), Some(missing)) = (self.total, self.missing()) else {
            return vec![msg!(check.not_counted, n = self.findings.n)];
        };
        let Some(Gap { number, queens }) = &self.gap else {
            return Vec::new();
        };
        let line = self.setup.axis();
        let form = judge_form(queens);
        let command = CommandLine::at(&self.setup, 0, Base::Zero).with("--solution", number);
        vec![
            msg!(check.missing, missing, total),
            msg!(check.first_missing, number = *number, line, form),
            msg!(check.watch, command = command.to_string()),
        ]
    }

    fn causes(&self) -> Vec<Message> {
        let n = self.findings.n;
        let printed_nothing = self.findings.read == 0 && self.leftovers.look_alikes.is_empty();
        if printed_nothing && !self.is_ok() {
            return causes_of_silence(n);
        }
        let several_fit = self.faults.len() > 1;
        let mut lines = Vec::new();
        if several_fit {
            let other: usize = if n == 6 { 8 } else { 6 };
            lines.push(msg!(check.several_fit, other));
        }
        for &fault in &self.faults {
            let cause = cause(fault);
            if several_fit {
                lines.push(msg!(check.possible, cause));
            } else {
                lines.push(msg!(check.likely, cause));
            }
            let command = demonstration(fault, n).to_string();
            lines.push(msg!(check.see, command));
        }
        lines
    }

    fn verdict(&self) -> Message {
        if !self.is_ok() {
            return msg!(check.faulty);
        }
        if !self.leftovers.look_alikes.is_empty() {
            return msg!(check.fine_as_read);
        }
        match (self.total, self.missing()) {
            (Some(0), _) => msg!(check.rightly_none, n = self.findings.n),
            (Some(total), Some(0)) => msg!(check.correct, total),
            _ => msg!(check.fine_as_read),
        }
    }
}

fn causes_of_silence(n: usize) -> Vec<Message> {
    if n == TELLING_N {
        return vec![msg!(check.never_prints)];
    }
    let mut lines = vec![msg!(check.try_five)];
    for fault in SILENT_FAULTS {
        let count = boards_printed(fault, TELLING_N);
        lines.push(msg!(check.outcome, count, cause = cause(fault)));
    }
    lines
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

fn cause(fault: Fault) -> Message {
    match fault {
        Fault::NoDiagonals => msg!(fault.no_diagonals),
        Fault::NoDiagonal => msg!(fault.no_diagonal),
        Fault::NoAntidiagonal => msg!(fault.no_antidiagonal),
        Fault::NoColumn => msg!(fault.no_column),
        Fault::PreviousRowOnly => msg!(fault.previous_row_only),
        Fault::NoUndo => msg!(fault.no_undo),
        Fault::AbsoluteIndex => msg!(fault.absolute_index),
        Fault::WrappedIndex => msg!(fault.wrapped_index),
        Fault::EarlyBaseCase => msg!(fault.early_base_case),
        Fault::FirstOnly => msg!(fault.first_only),
        Fault::NoCopy => msg!(fault.no_copy),
        Fault::Twice => msg!(fault.twice),
    }
}

/// The command that shows this mistake, or the lesson about it.
fn demonstration(fault: Fault, n: usize) -> CommandLine {
    let planted = |bug: Bug| CommandLine::new(n.min(Bug::MAX_N)).with("--bug", name_of(bug));
    let lesson = |name: &str| CommandLine::new("learn").word(name);
    match fault {
        Fault::NoDiagonal => planted(Bug::NoDiagonal),
        Fault::NoAntidiagonal => planted(Bug::NoAntidiagonal),
        Fault::NoUndo => planted(Bug::NoUndo),
        Fault::NoDiagonals | Fault::PreviousRowOnly | Fault::AbsoluteIndex => lesson("diagonals"),
        Fault::NoColumn => lesson("puzzle"),
        Fault::WrappedIndex | Fault::NoCopy => lesson("flags"),
        Fault::EarlyBaseCase | Fault::FirstOnly | Fault::Twice => lesson("stack"),
    }
}
