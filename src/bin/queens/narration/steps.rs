//! The sentences for each kind of step.

use std::collections::HashSet;

use queens::{Counters, Square};

use super::domains;
use super::remarks::{against, shared_line};
use super::story::{Narration, Remark, Tone};
use crate::geometry::{Clash, clashes, line_index};
use crate::run::{Account, Event, Exit, Heed, Objections, Origin, Reason};
use crate::text::board::{equal_distances, glyph, judge_form};
use crate::text::{Message, msg};

/// A wrong board is explained by this many of its clashes.
const MOST_CLASHES: usize = 2;

pub fn narrate(step: &Account) -> Narration {
    match step.event.clone() {
        Event::Start { method } => start(step.n).with([method]),
        Event::Call { opening } => call(step, opening),
        Event::Pick(pick) => domains::pick(step, &pick),
        Event::Reject {
            square,
            objections,
            refusal,
            next,
        } => reject(step, square, &objections, refusal, next),
        Event::Place {
            square,
            objections,
            test,
            assignment,
            callee,
        } => {
            let next = match callee {
                Some(callee) => msg!(place.next, call = step.call.as_str(), callee),
                None => msg!(domain.filter_next, line = step.axis),
            };
            place(step, square, &objections, test, assignment).with([next])
        }
        Event::Filter(filter) => domains::filter(step, &filter),
        Event::Revise(revision) => domains::revise(step, &revision),
        Event::Remove {
            square,
            resumes,
            undoing,
            next,
        } => remove(step, square, resumes, undoing, next),
        Event::Solution { stored, goes_on } => solution(step, stored, goes_on),
        Event::Invalid => invalid(step),
        Event::Return {
            exit,
            caller,
            choice,
            value,
        } => give_back(step, exit, caller, choice, value),
        Event::End {
            is_puzzle,
            correct,
            value,
        } => end(step, is_puzzle, correct, value),
        Event::Line { effect } => Narration::new(Tone::Call, msg!(badge.line), effect),
    }
}

fn start(n: usize) -> Narration {
    let task = match n {
        1 => msg!(start.one),
        n => msg!(start.task, n),
    };
    Narration::new(Tone::Neutral, msg!(badge.start), task)
}

fn call(step: &Account, opening: Message) -> Narration {
    let headline = msg!(call.headline, call = step.call.as_str());
    let waiting = (step.depth > 0).then(|| msg!(call.waiting, depth = step.depth));
    let narration = Narration::new(Tone::Call, msg!(badge.call), headline);
    narration.with([opening]).with(waiting)
}

fn reject(
    step: &Account,
    square: Square,
    objections: &Objections,
    refusal: Message,
    next: Option<usize>,
) -> Narration {
    let is_stale = |reason: &Reason| reason.attack.origin == Origin::Stale;
    let verdict = if objections.is_blocked {
        msg!(reject.blocked)
    } else if !objections.is_empty() && objections.reasons.iter().all(is_stale) {
        msg!(reject.stale)
    } else {
        refusal
    };
    let call = step.call.as_str();
    let choice = step.axis.across();
    let remarks = against(square, objections, step.base);
    let square = step.base.name(square);
    let headline = match next.map(|next| step.base.number(next)) {
        Some(next) => msg!(reject.moves_on, square, verdict, call, choice, next),
        None => msg!(reject.last, square, verdict, call, choice),
    };
    Narration::new(Tone::Reject, msg!(badge.reject), headline).with(remarks)
}

fn place(
    step: &Account,
    square: Square,
    objections: &Objections,
    test: Message,
    assignment: String,
) -> Narration {
    let placing = |headline: Message| Narration::new(Tone::Place, msg!(badge.place), headline);
    let remarks = against(square, objections, step.base);
    let square = step.base.name(square);
    if objections.is_empty() {
        return placing(msg!(place.free, square, assignment)).with([test]);
    }
    let is_postponed = |reason: &Reason| reason.heed == Heed::OnFullBoard;
    let headline = if objections.reasons.iter().any(is_postponed) {
        let choice = step.axis.across();
        msg!(place.postponed, square, choice, assignment)
    } else {
        msg!(place.overlooked, square, assignment)
    };
    placing(headline).with(remarks)
}

fn remove(
    step: &Account,
    square: Square,
    resumes: bool,
    undoing: Option<Message>,
    next: Option<usize>,
) -> Narration {
    let choice = step.axis.across();
    let square = step.base.name(square);
    let goes_on = match next.map(|next| step.base.number(next)) {
        Some(next) if step.domains.is_some() => msg!(domain.goes_on, choice, next),
        Some(next) => msg!(remove.goes_on, choice, next, first = step.base.number(0)),
        None => msg!(remove.last, choice),
    };
    let backtracks = step.counters.backtracks;
    let so_far = match step.counters.solutions {
        0 => msg!(remove.before_solutions, backtracks),
        boards if step.is_faulty => msg!(remove.after_boards, backtracks, boards),
        solutions => msg!(remove.after_solutions, backtracks, solutions),
    };
    let call = step.call.as_str();
    let headline = if resumes {
        msg!(remove.headline, call, square)
    } else {
        msg!(domain.no_call, call, square)
    };
    let narration = Narration::new(Tone::Backtrack, msg!(badge.backtrack), headline);
    narration.with([goes_on]).with(undoing).with([so_far])
}

fn solution(step: &Account, stored: Option<Message>, goes_on: bool) -> Narration {
    let number = step.counters.solutions;
    let judged = msg!(
        solution.judge,
        form = judge_form(&step.axis.choices(&step.queens))
    );
    let faults = faults(step);
    if !faults.is_empty() {
        let wrong = Narration::new(
            Tone::Reject,
            msg!(badge.wrong),
            msg!(solution.wrong, number),
        );
        return wrong.with(faults).with([judged]).with(stored);
    }
    // A faulty program's number counts its wrong boards too.
    let headline = if step.is_faulty {
        msg!(solution.by_luck, number)
    } else {
        msg!(solution.headline, number)
    };
    let narration = Narration::new(Tone::Success, msg!(badge.solution), headline).with([judged]);
    if goes_on {
        narration.with(stored).with([msg!(solution.goes_on)])
    } else {
        narration.with([msg!(solution.stops)]).with(stored)
    }
}

/// The first clashes on the board, each on a line of its own.
fn faults(step: &Account) -> Vec<Remark> {
    let mut lines = HashSet::new();
    let is_on_a_new_line = |clash: &Clash| {
        let index = line_index(step.n, clash.line, clash.earlier);
        lines.insert((clash.line, index))
    };
    let remark = |clash: Clash| shared_line(clash.earlier, clash.line, clash.later, step.base);
    let distinct = clashes(&step.queens).filter(is_on_a_new_line);
    distinct.take(MOST_CLASHES).map(remark).collect()
}

fn invalid(step: &Account) -> Narration {
    let pair = clashes(&step.queens).next().map(|clash| {
        let (one, other) = (step.base.name(clash.earlier), step.base.name(clash.later));
        let equation = equal_distances(other, one);
        Remark::marked(glyph(clash.line), msg!(invalid.pair, one, other, equation))
    });
    let so_far = msg!(invalid.so_far, count = step.counters.invalid);
    let narration = Narration::new(Tone::Reject, msg!(badge.invalid), msg!(invalid.headline));
    narration.with(pair).with([so_far])
}

fn give_back(
    step: &Account,
    exit: Exit,
    caller: String,
    callers_choice: usize,
    value: Option<bool>,
) -> Narration {
    let call = step.call.as_str();
    let (line, choice) = (step.axis, step.axis.across());
    let number = |index: usize| step.base.number(index);
    let returns = returning(value);
    let headline = match exit {
        Exit::FullBoard => msg!(returns.full, call, returns),
        Exit::DeadEnd(index) => msg!(returns.dead_end, line, index = number(index), call, returns),
        Exit::AllRefused(index) => msg!(returns.flags, line, index = number(index), call, returns),
        Exit::LoopEnded => msg!(returns.tried_all, call, returns),
        Exit::Solved => msg!(returns.solved, call),
    };
    let next = match value {
        Some(true) => msg!(returns.caller_stops, caller, choice),
        _ => msg!(
            returns.caller,
            caller,
            choice,
            value = number(callers_choice)
        ),
    };
    let narration = Narration::new(Tone::Call, msg!(badge.returns), headline);
    narration.with([msg!(returns.destroyed), next])
}

/// "3 solutions", or for a program whose boards may be none, "3 printed boards".
pub fn found(count: u128, is_faulty: bool) -> Message {
    if is_faulty {
        msg!(word.boards, count)
    } else {
        msg!(word.solutions, count)
    }
}

/// "returns", with the value if there is one.
pub fn returning(value: Option<bool>) -> Message {
    match value {
        None => msg!(returns.verb),
        Some(true) => msg!(returns.verb_true),
        Some(false) => msg!(returns.verb_false),
    }
}

fn end(step: &Account, is_puzzle: bool, correct: Option<u128>, value: Option<bool>) -> Narration {
    let Counters {
        steps,
        calls,
        tests,
        placed,
        backtracks,
        solutions,
        ..
    } = step.counters;
    let headline = match (correct, solutions) {
        _ if value == Some(true) && faults(step).is_empty() => msg!(end.first),
        _ if value == Some(true) => msg!(end.buggy_first),
        (Some(correct), _) => msg!(end.buggy, solutions, correct),
        (None, 0) if is_puzzle => msg!(end.puzzle_none),
        (None, 0) => msg!(end.none, n = step.n),
        (None, _) => msg!(end.found, solutions),
    };
    let call = step.call.as_str();
    let returned = match value {
        None => msg!(end.returned, call),
        Some(false) => msg!(end.returned_false, call),
        Some(true) => msg!(end.returned_true, call),
    };
    let work = match &step.domains {
        Some(domains) => msg!(domain.work, steps, calls, placed, checks = domains.checks).into(),
        None => Remark {
            printed: Some(msg!(end.work_listed, steps, calls, tests, backtracks)),
            ..msg!(end.work, steps, calls, tests, backtracks).into()
        },
    };
    Narration::new(Tone::Neutral, msg!(badge.end), headline).with([work, returned.into()])
}
