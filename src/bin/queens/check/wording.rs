//! A check's result, told to a person.

use queens::{Bug, Square};

use super::examine::{Findings, Gap};
use super::faults::{Fault, boards_printed};
use super::read::{Leftovers, MOST_NAMED, Reading};
use super::verdict::{Report, options_for};
use super::{Board, Flaw, Shape};
use crate::model::all_squares;
use crate::model::obstacles::clashes;
use crate::text::narration::judge_form;
use crate::text::reasons::shared_line;
use crate::text::{Lang, Message, Named, command_line, msg, searches};

/// The size at which three faults that print nothing on most boards print different things.
const TELLING_N: usize = 5;

impl Report {
    /// Paragraphs: how the text was read, what is wrong, why, and the verdict.
    pub fn text(&self, lang: Lang) -> String {
        let say = |messages: Vec<Message>| {
            messages
                .iter()
                .map(|message| message.text(lang))
                .collect::<Vec<_>>()
                .join("\n")
        };
        let Findings {
            n,
            invalid,
            wrong_boards,
            ..
        } = &self.findings;
        let mut paragraphs = vec![say(self.account())];
        paragraphs.extend((*invalid > 0).then(|| {
            say(vec![msg!(
                "check.wrong",
                count = *invalid,
                shown = wrong_boards.len()
            )])
        }));
        for board in wrong_boards {
            let (cause, marked) = objection(board, *n);
            paragraphs.push(format!(
                "{}\n{}",
                msg!("check.at_line", line = board.line, cause).text(lang),
                draw(board, *n, &marked)
            ));
        }
        paragraphs.extend(
            [
                self.repeats(),
                self.gaps(),
                self.causes(),
                vec![self.verdict()],
            ]
            .map(say),
        );
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n\n")
    }

    fn account(&self) -> Vec<Message> {
        let (
            Findings { n, read, .. },
            Leftovers {
                count,
                lines,
                look_alikes,
                ..
            },
        ) = (&self.findings, &self.leftovers);
        let mut account = vec![match &self.choice {
            Some(choice) => msg!(
                "check.read",
                count = *read,
                reading = describe(&choice.reading)
            ),
            None if *read > 0 => msg!("check.read_empty_lists", count = *read, n = *n),
            None => msg!("check.read_nothing", n = *n),
        }];
        let rival = self
            .choice
            .as_ref()
            .and_then(|choice| choice.rival.as_ref());
        account.extend(rival.map(|rival| {
            msg!(
                "check.ambiguous",
                reading = describe(rival),
                options = options_for(rival)
            )
        }));
        let lines: Vec<String> = lines
            .iter()
            .map(usize::to_string)
            .chain((*count > MOST_NAMED).then(|| "...".to_owned()))
            .collect();
        let has_passed = *count > 0 && (self.choice.is_some() || *read == 0);
        account.extend(has_passed.then(|| {
            msg!(
                "check.passed_over",
                count = *count,
                lines = lines.join(", ")
            )
        }));
        let unchecked = |(line, reading): &(usize, Reading)| {
            msg!(
                "check.unchecked",
                line = *line,
                reading = describe(reading),
                options = options_for(reading)
            )
        };
        account.extend(look_alikes.iter().map(unchecked));
        account.extend(self.order().map(|order| msg!(format!("order.{order}"))));
        account
    }

    fn repeats(&self) -> Vec<Message> {
        let heading = (self.findings.duplicates > 0)
            .then(|| msg!("check.duplicates", count = self.findings.duplicates));
        heading
            .into_iter()
            .chain(
                self.findings
                    .repeats
                    .iter()
                    .map(|&(line, first)| msg!("check.repeats", line, first)),
            )
            .collect()
    }

    fn gaps(&self) -> Vec<Message> {
        let (Some(total), Some(missing)) = (self.total, self.missing()) else {
            return vec![msg!("check.not_counted", n = self.findings.n)];
        };
        let Some(Gap { number, queens }) = &self.gap else {
            return Vec::new();
        };
        let command = command_line::opening(&self.search, 0, &[format!("--solution {number}")]);
        let first = searches::oriented(
            msg!(
                "check.first_missing",
                number = *number,
                form = judge_form(queens)
            ),
            &self.search,
        );
        vec![
            msg!("check.missing", missing, total),
            first,
            msg!("check.watch", command),
        ]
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
        let heading = (self.faults.len() > 1)
            .then(|| msg!("check.several_fit", other = if n == 6 { 8usize } else { 6 }));
        let explain = |fault: &Fault| {
            let key = if self.faults.len() > 1 {
                "check.possible"
            } else {
                "check.likely"
            };
            [
                msg!(key, cause = msg!(format!("fault.{}", fault.name()))),
                msg!("check.see", command = demonstration(*fault, n)),
            ]
        };
        heading
            .into_iter()
            .chain(self.faults.iter().flat_map(explain))
            .collect()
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
    let name = if reading.shape() == Shape::Grid && queens.is_empty() {
        "empty_grid"
    } else {
        reading.shape().name()
    };
    let shape = msg!(
        format!("shape.{name}"),
        base = reading.base().unwrap_or(0) as usize,
        queens = queens.join(" ")
    );
    msg!(
        if reading.skips_first() {
            "check.reading_labelled"
        } else {
            "check.reading"
        },
        n = reading.n,
        shape
    )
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
        (None, Some((one, line, other))) => {
            return (shared_line(one, line, other).long, vec![one, other]);
        }
        (None, None) => msg!("flaw.queens", count = board.queens.len(), n),
    };
    (cause, Vec::new())
}

fn draw(board: &Board, n: usize, marked: &[Square]) -> String {
    let mut text: String = ["     ".to_owned()]
        .into_iter()
        .chain((0..n).map(|col| format!("{col:>2} ")))
        .collect();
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
