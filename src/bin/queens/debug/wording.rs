//! A verdict in words.

use super::cost::costs;
use super::edit::Edit;
use super::examination::Examination;
use super::judge::{Cause, Doubt, Extent, Fault, Flaw, Mistake, Skip, Verdict};
use super::reading::{Position, Search};
use super::recording::{Ending, Stray};
use crate::geometry::Axis;
use crate::text::numbers::grouped;
use crate::text::{Message, msg, name_of};

/// As the program numbers it. It may be off the board.
pub fn square(search: &Search, position: Position) -> String {
    let first = search.base.number(0) as i64;
    let (index, choice) = (position.index + first, position.choice + first);
    match search.axis {
        Axis::Row => format!("({index}, {choice})"),
        Axis::Column => format!("({choice}, {index})"),
    }
}

/// How the program was read.
pub fn reading(examination: &Examination) -> Message {
    let Some(search) = &examination.judgement.search else {
        return msg!(debugged.unread);
    };
    let name = search.variable.as_str();
    let variable = match search.holds_board {
        true => msg!(debugged.board, name),
        false => msg!(debugged.choice, name, axis = search.axis.across()),
    };
    let (first, n) = (search.base.number(0), search.n);
    let read = match search.goes_by_line {
        true => msg!(debugged.reading, variable, axis = search.axis, first, n),
        false => msg!(debugged.reading_any, variable, first, n),
    };
    match examination.judgement.search_count {
        1 => read,
        count => msg!(debugged.one_of, read, count),
    }
}

pub fn unused_n(examination: &Examination) -> Option<Message> {
    let n = examination.request.n.filter(|_| examination.ignores_n())?;
    Some(msg!(debugged.unused_n, n))
}

/// The verdict's own sentence.
pub fn finding(examination: &Examination) -> Message {
    let search = examination.judgement.search.as_ref();
    match &examination.judgement.verdict {
        Verdict::Wrong(fault) => flaw(examination, fault),
        Verdict::Unsure(doubt) => self::doubt(examination, doubt),
        Verdict::Right(extent) => {
            let count = search.map_or(0, |it| it.solutions().count());
            let is_silent =
                examination.trace().printing_steps().next_back() < search.map(|it| it.root().first);
            let output = if is_silent {
                msg!(right.silent)
            } else {
                msg!(right.agrees)
            };
            match extent {
                Extent::Whole => msg!(right.whole, count, output),
                Extent::Stopped => msg!(right.stopped, count, output),
                Extent::Halved => msg!(right.halved, output),
            }
        }
    }
}

/// For a right program: how many squares it tests, and ours.
pub fn cost(examination: &Examination) -> Option<Message> {
    let Verdict::Right(extent) = examination.judgement.verdict else {
        return None;
    };
    let all = costs(examination.judgement.search.as_ref()?, extent);
    let (own, ours) = all.split_first()?;
    let of_ours = ours
        .iter()
        .filter_map(|it| Some(format!("{} {}", name_of(it.program?), grouped(it.tests))));
    let ours = of_ours.collect::<Vec<_>>().join(", ");
    Some(msg!(
        right.cost,
        placed = own.placed,
        tests = own.tests,
        ours
    ))
}

pub fn ending(examination: &Examination) -> Message {
    match &examination.trace().ending {
        Ending::Finished => msg!(ended.finished),
        Ending::Crashed(text) | Ending::Unbuilt(text) => {
            msg!(ended.crashed, text = explained(text))
        }
        ending => cut(examination, ending),
    }
}

fn cut(examination: &Examination, ending: &Ending) -> Message {
    match ending {
        Ending::TooLong => msg!(ended.long, steps = examination.trace().steps.len()),
        Ending::TimedOut => msg!(
            ended.timed_out,
            seconds = examination.request.timeout.as_secs_f64().to_string()
        ),
        Ending::TooDeep => msg!(ended.deep),
        Ending::OutOfMemory => msg!(ended.memory),
        Ending::TooMuchOutput => msg!(ended.output),
        Ending::NeedsInput if examination.request.typed().is_empty() => msg!(ended.no_input),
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
        _ => msg!(
            debugged.name,
            name = crash.chars().take(160).collect::<String>()
        ),
    }
}

fn doubt(examination: &Examination, doubt: &Doubt) -> Message {
    let trace = examination.trace();
    match doubt {
        Doubt::NoSearch => msg!(doubt.no_search),
        Doubt::Unclear => msg!(doubt.unclear),
        Doubt::Unfinished(_) if trace.input_ended.is_some() => {
            cut(examination, &Ending::NeedsInput)
        }
        Doubt::Unfinished(ending) => cut(examination, ending),
        Doubt::CrashedEarly(text) => msg!(
            doubt.crashed,
            line = trace.line(trace.last_step()),
            text = explained(text)
        ),
        Doubt::RightAnyway(_) => msg!(doubt.right_anyway),
        Doubt::Strayed(stray) => msg!(doubt.strayed, what = outside(examination, stray)),
        Doubt::UnreadOutput => msg!(doubt.output),
        Doubt::OtherProblem => msg!(doubt.other_problem),
        Doubt::PartialTotal => msg!(doubt.partial_total),
    }
}

fn outside(examination: &Examination, stray: &Stray) -> Message {
    let line = examination.trace().line(stray.step);
    let cell = format!("{}[{}]", stray.array, stray.index);
    msg!(
        misstep.outside,
        line,
        cell,
        array = stray.array.as_str(),
        count = stray.length.unsigned_abs()
    )
}

fn flaw(examination: &Examination, fault: &Fault) -> Message {
    let trace = examination.trace();
    let line = trace.line(fault.step);
    let function = trace.function_of(trace.steps[fault.step].call());
    if let Some(on_board) = examination
        .judgement
        .search
        .as_ref()
        .and_then(|it| on_board(examination, it, fault))
    {
        return on_board;
    }
    match &fault.flaw {
        Flaw::Outside(stray) => outside(examination, stray),
        Flaw::Crash(text) => msg!(misstep.crash, line, text = explained(text)),
        Flaw::EndlessLoop => msg!(misstep.endless_loop, line),
        Flaw::StoredChanged(name) => msg!(misstep.stored_changed, line, name = name.as_str()),
        Flaw::BadBoardPrinted => msg!(misstep.bad_board),
        Flaw::PrintedTwice => msg!(misstep.twice),
        Flaw::WrongTotal { printed, found } => msg!(
            misstep.total,
            printed = printed.unsigned_abs(),
            found = *found
        ),
        Flaw::DeniesSolutions(found) => msg!(misstep.denies, found = *found),
        Flaw::StopsEarly(total) => msg!(misstep.stops_early, function, total = *total),
        _ => msg!(misstep.endless_recursion, function),
    }
}

fn on_board(examination: &Examination, search: &Search, fault: &Fault) -> Option<Message> {
    let line = examination.trace().line(fault.step);
    let name = |position: &Position| square(search, *position);
    let function = search.function.as_str();
    let (axis, n) = (search.axis, search.n);
    Some(match &fault.flaw {
        Flaw::Attacked { position, attacker } => msg!(
            misstep.attacked,
            square = name(position),
            attacker = name(attacker)
        ),
        Flaw::PassedBadBoard { position, attacker } => msg!(
            misstep.passed,
            square = name(position),
            attacker = name(attacker)
        ),
        Flaw::OffBoard(position) => msg!(misstep.off_board, square = name(position), n),
        Flaw::Refused {
            position,
            cause: None,
        } => msg!(misstep.refused, square = name(position), line),
        Flaw::Refused {
            position,
            cause: Some(cause),
        } => {
            msg!(
                misstep.refused_because,
                square = name(position),
                line,
                cause = because(examination, search, cause)
            )
        }
        Flaw::Skipped { position, how } => match how {
            Skip::LeftEarly => msg!(misstep.left_early, square = name(position), function),
            Skip::Overwritten(variable) => msg!(
                misstep.overwritten,
                square = name(position),
                variable = variable.as_str()
            ),
            Skip::NotReached => msg!(misstep.not_reached, square = name(position), function),
        },
        Flaw::Repeated(position) => msg!(misstep.repeated, square = name(position)),
        Flaw::WrongRow(index) => {
            let number = |index: i64| (index + search.base.number(0) as i64) as isize;
            let filled = search.nodes[search.nodes[fault.node?].parent?].fills;
            match filled == *index {
                true => msg!(misstep.same_row, function, axis, index = number(*index)),
                false => msg!(
                    misstep.wrong_row,
                    function,
                    axis,
                    index = number(*index),
                    filled = number(filled)
                ),
            }
        }
        Flaw::TakenEarly(count) => msg!(misstep.taken_early, count = *count, n),
        Flaw::Unnoticed => msg!(misstep.unnoticed, function, n),
        _ => return None,
    })
}

fn because(examination: &Examination, search: &Search, cause: &Cause) -> Message {
    let indices: String = cause
        .cell
        .key
        .iter()
        .map(|index| format!("[{index}]"))
        .collect();
    let container = cause.cell.container.as_str();
    let cell = format!("{container}{indices}");
    let queen = square(search, cause.queen);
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

pub fn mistake(mistake: Mistake, axis: Axis) -> Message {
    match mistake {
        Mistake::StraightUntested => msg!(mistaken.straight, axis = axis.across()),
        Mistake::DiagonalsUntested => msg!(mistaken.diagonals),
        Mistake::DiagonalUntested => msg!(mistaken.diagonal),
        Mistake::NearestOnly => msg!(mistaken.nearest, axis),
        Mistake::AttackMissed => msg!(mistaken.missed),
        Mistake::NotUndone => msg!(mistaken.not_undone),
        Mistake::SharedFlag => msg!(mistaken.shared_flag),
        Mistake::TooStrict => msg!(mistaken.strict),
        Mistake::LoopBounds => msg!(mistaken.bounds, axis = axis.across()),
        Mistake::LeftEarly => msg!(mistaken.left_early),
        Mistake::SharedLoopVariable => msg!(mistaken.shared_variable),
        Mistake::RepeatedCall => msg!(mistaken.repeated),
        Mistake::WrongRow => msg!(mistaken.wrong_row, axis),
        Mistake::BaseCase => msg!(mistaken.base_case),
        Mistake::OutOfRange => msg!(mistaken.range),
        Mistake::Crash => msg!(mistaken.crash),
        Mistake::EndlessRecursion => msg!(mistaken.recursion),
        Mistake::EndlessLoop => msg!(mistaken.endless_loop),
        Mistake::NotCopied => msg!(mistaken.not_copied),
        Mistake::PrintedTwice => msg!(mistaken.twice),
        Mistake::WrongOutput => msg!(mistaken.output),
        Mistake::StopsEarly => msg!(mistaken.stops_early),
    }
}

pub fn edit(edit: &Edit) -> Message {
    let line = edit.line;
    match (edit.only_adds(), edit.adds_before()) {
        (true, true) => msg!(sure.add_before, line),
        (true, false) => msg!(sure.add_after, line = line + edit.old.len() - 1),
        (false, _) => msg!(sure.edit),
    }
}
