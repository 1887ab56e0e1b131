//! A verdict in words.

use std::cmp::Ordering;

use super::cost::{Cost, costs};
use super::edit::{Edit, blame};
use super::examination::Examination;
use super::judge::{Cause, Doubt, Extent, Fault, Flaw, Mistake, Skip, Verdict};
use super::reading::{Position, Search};
use super::recording::{Ending, Stray};
use crate::geometry::{Axis, Base};
use crate::text::numbers::grouped;
use crate::text::{Message, msg, name_of, shortened};

const LONGEST_CRASH: usize = 160;

/// How the program numbers its squares. They may be off the board.
#[derive(Clone, Copy, Default)]
pub struct Notation {
    pub axis: Axis,
    base: Base,
}

impl Notation {
    pub fn of(search: Option<&Search>) -> Self {
        let own = |&Search { axis, base, .. }| Self { axis, base };
        search.map(own).unwrap_or_default()
    }

    fn number(self, index: i64) -> isize {
        (index as isize).saturating_add_unsigned(self.base.number(0))
    }

    pub fn square(self, position: Position) -> String {
        let (index, choice) = (self.number(position.index), self.number(position.choice));
        match self.axis {
            Axis::Row => format!("({index}, {choice})"),
            Axis::Column => format!("({choice}, {index})"),
        }
    }
}

/// How the program was read.
pub fn reading(examination: &Examination) -> Message {
    let Some(search) = examination.search() else {
        return msg!(debugged.unread);
    };
    let name = search.variable.as_str();
    let variable = if search.holds_board {
        msg!(debugged.board, name)
    } else {
        msg!(debugged.choice, name, axis = search.axis.across())
    };
    let (first, n) = (search.base.number(0), search.n);
    let read = if search.goes_by_line {
        msg!(debugged.reading, variable, axis = search.axis, first, n)
    } else {
        msg!(debugged.reading_any, variable, first, n)
    };
    match examination.judgement.search_count {
        1 => read,
        count => msg!(debugged.one_of, read, count),
    }
}

pub fn unused_n(examination: &Examination) -> Option<Message> {
    let n = examination.request.n.filter(|_| examination.ignores_n())?;
    Some(msg!(debugged.unused_n, n, own = examination.search()?.n))
}

/// The verdict's own sentence.
pub fn finding(examination: &Examination) -> Message {
    match &examination.judgement.verdict {
        Verdict::Wrong(fault) => flaw(examination, fault),
        Verdict::Unsure(reason) => doubt(examination, reason),
        Verdict::Right(extent) => praise(examination, *extent),
    }
}

fn praise(examination: &Examination, extent: Extent) -> Message {
    let count = examination.search().map_or(0, |it| it.solutions().count());
    let said = examination.judgement.said;
    let output = if !examination.prints_an_answer() {
        msg!(right.silent)
    } else if said.has_boards || said.has_total {
        msg!(right.agrees)
    } else {
        msg!(right.unread)
    };
    match extent {
        Extent::Whole => msg!(right.whole, count, output),
        Extent::Stopped => msg!(right.stopped, count, output),
        Extent::Halved => msg!(right.halved, output),
    }
}

/// For a right program: how many squares it tests, and ours.
pub fn cost(examination: &Examination) -> Option<Message> {
    let Verdict::Right(extent) = examination.judgement.verdict else {
        return None;
    };
    let all = costs(examination.search()?, extent);
    let (&Cost { placed, tests, .. }, ours) = all.split_first()?;
    let named = |it: &Cost| Some(format!("{} {}", name_of(it.program?), grouped(it.tests)));
    let ours: Vec<String> = ours.iter().filter_map(named).collect();
    Some(msg!(right.cost, placed, tests, ours = ours.join(", ")))
}

pub fn ending(examination: &Examination, ending: &Ending) -> Message {
    let request = &examination.request;
    match ending {
        Ending::TooLong => msg!(ended.long, steps = examination.trace().steps.len()),
        Ending::TimedOut => {
            let seconds = request.timeout.as_secs_f64().to_string();
            msg!(ended.timed_out, seconds)
        }
        Ending::TooDeep => msg!(ended.deep),
        Ending::OutOfMemory => msg!(ended.memory),
        Ending::TooMuchOutput => msg!(ended.output),
        Ending::NeedsInput if request.typed().is_empty() => msg!(ended.no_input),
        Ending::NeedsInput => msg!(ended.more_input),
        Ending::Outside => msg!(ended.outside),
        Ending::Unrecorded => msg!(ended.unrecorded),
        Ending::Finished => msg!(ended.finished),
        Ending::Crashed(text) | Ending::Unbuilt(text) => {
            msg!(ended.crashed, text = explained(text))
        }
    }
}

/// A signal's name tells a learner nothing.
fn explained(crash: &str) -> Message {
    match crash {
        "SIGSEGV" => msg!(ended.segmentation),
        "SIGFPE" => msg!(ended.arithmetic),
        "SIGABRT" => msg!(ended.aborted),
        _ => msg!(debugged.name, name = shortened(crash, LONGEST_CRASH)),
    }
}

fn doubt(examination: &Examination, doubt: &Doubt) -> Message {
    let trace = examination.trace();
    match doubt {
        Doubt::NoSearch => msg!(doubt.no_search),
        Doubt::NeverCalled(name) => msg!(doubt.never_called, function = name.as_str()),
        Doubt::Unclear => msg!(doubt.unclear),
        Doubt::TooSmall => msg!(doubt.too_small),
        Doubt::Unfinished(_) if trace.input_ended.is_some() => {
            ending(examination, &Ending::NeedsInput)
        }
        Doubt::Unfinished(how) => ending(examination, how),
        Doubt::CrashedEarly(text) => {
            let line = trace.line(trace.last_step());
            msg!(doubt.crashed, line, text = explained(text))
        }
        Doubt::RightAnyway(_) => msg!(doubt.right_anyway),
        Doubt::Strayed(stray) => msg!(doubt.strayed, what = outside(examination, stray)),
        Doubt::UnreadOutput => msg!(doubt.output),
        Doubt::Silent(line) => msg!(doubt.silent, line = *line),
        Doubt::Denial => msg!(doubt.denial),
        Doubt::OtherProblem => msg!(doubt.other_problem),
        Doubt::PartialTotal => msg!(doubt.partial_total),
    }
}

fn outside(examination: &Examination, stray: &Stray) -> Message {
    let line = examination.trace().line(stray.step);
    let array = stray.array.as_str();
    let cell = format!("{array}[{}]", stray.index);
    let count = stray.length.unsigned_abs();
    msg!(misstep.outside, line, cell, array, count)
}

fn flaw(examination: &Examination, fault: &Fault) -> Message {
    let trace = examination.trace();
    let line = trace.line(fault.step);
    let running = trace.function_of(trace.call_at(fault.step));
    let search = examination.search();
    let function = search.map_or(running, |it| &it.function);
    let n = search.map_or(0, |it| it.n);
    let notation = Notation::of(search);
    match &fault.flaw {
        Flaw::Attacked { position, attacker } => {
            let (square, attacker) = (notation.square(*position), notation.square(*attacker));
            msg!(misstep.attacked, square, attacker)
        }
        Flaw::PassedBadBoard { position, attacker } => {
            let (square, attacker) = (notation.square(*position), notation.square(*attacker));
            msg!(misstep.passed, square, attacker)
        }
        Flaw::OffBoard(position) => msg!(misstep.off_board, square = notation.square(*position), n),
        Flaw::Refused { position, cause } => {
            let square = notation.square(*position);
            match cause.as_ref().map(|cause| because(examination, cause)) {
                Some(cause) => msg!(misstep.refused_because, square, line, cause),
                None => msg!(misstep.refused, square, line),
            }
        }
        Flaw::Skipped { position, how } => skipped(notation.square(*position), how, function),
        Flaw::Repeated(position) => msg!(misstep.repeated, square = notation.square(*position)),
        Flaw::WrongRow { filled, next } => {
            let (filled, index) = (notation.number(*filled), notation.number(*next));
            let axis = notation.axis;
            if filled == index {
                return msg!(misstep.same_row, function, axis, index);
            }
            msg!(misstep.wrong_row, function, axis, index, filled)
        }
        Flaw::NoRecursion => msg!(misstep.no_recursion, function = running),
        Flaw::NeverSearches(name) => msg!(misstep.never_searches, function = name.as_str()),
        Flaw::TakenEarly(count) => msg!(misstep.taken_early, count = *count, n),
        Flaw::Unnoticed => msg!(misstep.unnoticed, function, n),
        Flaw::Outside(stray) => outside(examination, stray),
        Flaw::Crash(text) => msg!(misstep.crash, line, text = explained(text)),
        Flaw::EndlessRecursion => msg!(misstep.endless_recursion, function = running),
        Flaw::EndlessLoop => msg!(misstep.endless_loop, line),
        Flaw::StoredChanged(name) => msg!(misstep.stored_changed, line, name = name.as_str()),
        Flaw::BadBoardPrinted => msg!(misstep.bad_board),
        Flaw::PrintedTwice => msg!(misstep.twice),
        Flaw::WrongTotal { printed, found } => {
            let printed = printed.unsigned_abs();
            msg!(misstep.total, printed, found = *found)
        }
        Flaw::WrongDoubling { printed, total } => {
            msg!(
                misstep.doubling,
                printed = printed.unsigned_abs(),
                total = *total
            )
        }
        Flaw::DeniesSolutions(found) => msg!(misstep.denies, found = *found),
        Flaw::StopsEarly(total) => msg!(misstep.stops_early, function, total = *total),
    }
}

fn skipped(square: String, how: &Skip, function: &str) -> Message {
    match how {
        Skip::LeftEarly => msg!(misstep.left_early, square, function),
        Skip::Overwritten(name) => msg!(misstep.overwritten, square, variable = name.as_str()),
        Skip::NotReached => msg!(misstep.not_reached, square, function),
    }
}

fn because(examination: &Examination, cause: &Cause) -> Message {
    let cell = cause.cell.to_string();
    let container = cause.cell.container.as_str();
    let queen = Notation::of(examination.search()).square(cause.queen);
    let member = cause.cell.key.first().map_or(0, |&it| it as isize);
    let value = cause.value.written(examination.source().dialect);
    match (cause.is_member, cause.has_left) {
        (true, true) => msg!(misstep.still_member, member, container, queen),
        (true, false) => msg!(misstep.shared_member, member, container, queen),
        (false, true) => msg!(misstep.still_set, cell, value, queen),
        (false, false) => msg!(misstep.shared_cell, cell, queen),
    }
}

/// How sure it is that the step is wrong.
pub fn certainty(fault: &Fault) -> Message {
    match fault.flaw {
        _ if fault.flaw.is_in_output() => msg!(sure.output),
        Flaw::EndlessLoop | Flaw::EndlessRecursion => msg!(sure.endless),
        Flaw::Outside(_) | Flaw::Crash(_) | Flaw::StoredChanged(_) => msg!(sure.seen),
        Flaw::NoRecursion | Flaw::NeverSearches(_) => msg!(sure.idle),
        _ => msg!(sure.as_read),
    }
}

/// The line to look at: that of the edit, if one has been proved.
pub fn line(fault: &Fault, edit: Option<&Edit>) -> Message {
    match edit {
        Some(edit) => msg!(sure.proved, line = edit.line),
        None => msg!(sure.guessed, line = fault.line),
    }
}

pub fn mistake(fault: &Fault, edit: Option<&Edit>, axis: Axis) -> Message {
    let (mistake, _) = blame(fault, edit);
    match mistake {
        Mistake::NoTest => msg!(mistaken.no_test),
        Mistake::StraightUntested => msg!(mistaken.straight, axis = axis.across()),
        Mistake::DiagonalsUntested => msg!(mistaken.diagonals),
        Mistake::DiagonalUntested => msg!(mistaken.diagonal),
        Mistake::NearestOnly => msg!(mistaken.nearest, axis),
        Mistake::AttackMissed => msg!(mistaken.missed),
        Mistake::TestEndsEarly => msg!(mistaken.test_ends_early),
        Mistake::NotUndone => msg!(mistaken.not_undone),
        Mistake::SharedFlag => msg!(mistaken.shared_flag),
        Mistake::SharedRows => msg!(mistaken.shared_rows),
        Mistake::TooStrict => msg!(mistaken.strict),
        Mistake::LoopBounds => msg!(mistaken.bounds, axis = axis.across()),
        Mistake::LeftEarly => msg!(mistaken.left_early),
        Mistake::SharedLoopVariable => msg!(mistaken.shared_variable),
        Mistake::RepeatedCall => msg!(mistaken.repeated),
        Mistake::WrongRow => msg!(mistaken.wrong_row, axis),
        Mistake::NoRecursion => msg!(mistaken.no_recursion),
        Mistake::BaseCase => msg!(mistaken.base_case),
        Mistake::OutOfRange => msg!(mistaken.range),
        Mistake::Crash => msg!(mistaken.crash),
        Mistake::EndlessRecursion => msg!(mistaken.recursion),
        Mistake::EndlessLoop => msg!(mistaken.endless_loop),
        Mistake::NotCopied => msg!(mistaken.not_copied),
        Mistake::PrintedTwice => msg!(mistaken.twice),
        Mistake::LostCount => msg!(mistaken.lost_count),
        Mistake::WrongDoubling => msg!(mistaken.doubling),
        Mistake::WrongOutput => msg!(mistaken.output),
        Mistake::StopsEarly => msg!(mistaken.stops_early),
    }
}

pub fn edit(edit: &Edit) -> Message {
    let line = edit.line;
    match (edit.only_adds(), edit.adds_before()) {
        _ if edit.indents() == Ordering::Less => msg!(sure.indent_less, line),
        _ if edit.indents() == Ordering::Greater => msg!(sure.indent_more, line),
        (true, true) => msg!(sure.add_before, line),
        (true, false) => msg!(sure.add_after, line = line + edit.old.len() - 1),
        (false, _) => msg!(sure.edit),
    }
}
