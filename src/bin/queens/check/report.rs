//! The check of a whole output, which may be for several sizes.

use std::collections::BTreeSet;

use super::part::Part;
use super::read;
use super::sizes::{self, Start};
use super::task::{Count, Task, Verdict};
use super::words::{Mishap, MishapKind, take_mishap};
use crate::formats::input::Decoded;
use crate::geometry::Base;
use crate::text::{Message, msg};

pub struct Report {
    /// One for each size, and at least one.
    pub(super) parts: Vec<Part>,
    /// The sizes that are in the output, and were not asked for.
    pub(super) other_sizes: Vec<usize>,
    pub(super) mishap: Option<Mishap>,
    pub(super) is_garbled: bool,
    /// For naming squares.
    pub(super) base: Base,
}

impl Report {
    /// An error means that there was nothing to check.
    pub fn of(output: Decoded, task: &Task, count: Count<'_>) -> Result<Self, Message> {
        if is_binary(&output.text) {
            let program = if cfg!(windows) { r".\a.exe" } else { "./a.out" };
            return Err(msg!(check.not_text, program));
        }
        // UTF-16 without its mark reads as ASCII with a zero after each character.
        let is_garbled =
            output.is_garbled || 3 * output.text.matches('\0').count() > output.text.len();
        let has_lost_signs = has_board_of_question_marks(&output.text);
        let mut text = read::normalize(output.text);
        let mishap = take_mishap(&mut text);
        let outcome = parts(&text, task, count);
        if is_garbled && !outcome.as_deref().is_ok_and(has_legible_answer) {
            return Err(msg!(check.garbled, remedy = msg!(error.garbled)));
        }
        if has_lost_signs && !outcome.as_deref().is_ok_and(has_solutions) {
            return Err(msg!(check.question_marks));
        }
        let mut parts = match (outcome, &mishap) {
            (Ok(parts), _) => parts,
            (Err(cause), None) => return Err(cause),
            (Err(cause), Some(mishap)) => {
                return Err(msg!(
                    error.listed,
                    earlier = mishap.message(),
                    entry = cause
                ));
            }
        };
        let is_unasked = |part: &mut Part| task.options.n.is_some_and(|n| n != part.n());
        let other_sizes = parts.extract_if(.., is_unasked).map(|it| it.n()).collect();
        Ok(Self {
            parts,
            other_sizes,
            mishap,
            is_garbled,
            base: task.givens.base,
        })
    }

    pub(super) fn has_crashed(&self) -> bool {
        let kind = self.mishap.as_ref().map(|mishap| mishap.kind);
        kind == Some(MishapKind::Crash)
    }

    /// The last of those with the worst verdict.
    pub(super) fn worst(&self) -> &Part {
        let worst = self.parts.iter().max_by_key(|part| part.verdict());
        worst.unwrap_or(&self.parts[0])
    }

    pub(super) fn verdict(&self) -> Verdict {
        if self.has_crashed() {
            return Verdict::Wrong;
        }
        self.worst().verdict()
    }

    pub fn is_ok(&self) -> bool {
        !self.has_crashed() && self.parts.iter().all(Part::is_ok)
    }
}

impl Mishap {
    pub(super) fn message(&self) -> Message {
        let (line, quote) = (self.line, self.quote.as_str());
        match self.kind {
            MishapKind::Cut => msg!(mishap.cut, line, quote),
            MishapKind::Interruption => msg!(mishap.interruption, line, quote),
            MishapKind::Crash => msg!(mishap.crash, line, quote),
        }
    }
}

fn parts(text: &str, task: &Task, count: Count<'_>) -> Result<Vec<Part>, Message> {
    let cut = |text: &str, starts: Vec<Start>| {
        let has_asked_size = task
            .options
            .n
            .is_none_or(|n| starts.iter().any(|it| it.n == n));
        has_asked_size.then(|| of_sections(text, &starts, task, count))?
    };
    if let Some(parts) = sizes::by_headings(text).and_then(|starts| cut(text, starts)) {
        return Ok(parts);
    }
    let whole = Part::of(text, task, count);
    if let Ok(whole) = &whole
        && whole.may_hide_other_sizes()
        && let Some(parts) = sizes::by_boards(text, whole).and_then(|starts| cut(text, starts))
    {
        return Ok(parts);
    }
    if !whole.as_ref().is_ok_and(Part::has_solutions)
        && let Some(table) = sizes::table_in_words(text)
        && let Some(parts) = sizes::by_headings(&table).and_then(|starts| cut(&table, starts))
        && 2 * parts.iter().filter(|part| part.is_ok()).count() > parts.len()
    {
        return Ok(parts);
    }
    Ok(vec![whole?])
}

/// `None` unless at least two of the sections have something to check.
fn of_sections(text: &str, starts: &[Start], task: &Task, count: Count<'_>) -> Option<Vec<Part>> {
    let mut parts = Vec::new();
    for section in sizes::sections(text, starts) {
        let task = task.for_size(section.n);
        parts.push(Part::of(&section.text, &task, count).ok()?);
    }
    let speaking = parts.iter().filter(|part| !part.is_silent());
    (speaking.count() > 1 || parts.iter().any(Part::has_solutions)).then_some(parts)
}

/// Bytes of another encoding can happen to be signs in ours, and make a wrong board.
fn has_legible_answer(parts: &[Part]) -> bool {
    parts.iter().any(|part| {
        let is_in_ascii = part.reading().is_some_and(|it| it.is_in_ascii());
        is_in_ascii || part.verdict() == Verdict::Right || part.claim.is_some()
    })
}

/// A program's output may hold a stray control character. A compiled program holds many kinds.
fn is_binary(text: &str) -> bool {
    const BYTES_LOOKED_AT: usize = 4096;
    const MOST_KINDS: usize = 16;
    let start = text.bytes().take(BYTES_LOOKED_AT);
    let controls: BTreeSet<u8> = start.filter(u8::is_ascii_control).collect();
    controls.len() > MOST_KINDS
}

fn has_solutions(parts: &[Part]) -> bool {
    parts.iter().any(Part::has_solutions)
}

/// PowerShell 5.1 pipes all that is not ASCII as `?`, so a board loses signs such as ♛ and ●.
fn has_board_of_question_marks(text: &str) -> bool {
    const SMALLEST_BOARD: usize = 4;
    let is_drawn = |byte: u8| !byte.is_ascii_alphanumeric() || b"0oOxXQ".contains(&byte);
    let mut rows = 0;
    for line in text.lines() {
        if line.len() < SMALLEST_BOARD || !line.bytes().all(is_drawn) {
            rows = 0;
        } else if line.contains('?') {
            rows += 1;
        }
        if rows == SMALLEST_BOARD {
            return true;
        }
    }
    false
}
