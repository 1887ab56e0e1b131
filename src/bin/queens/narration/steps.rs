//! The sentences for each kind of step.

use std::collections::HashSet;

use queens::{Counters, Square};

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
            let next = msg!(place.next, call = step.call.as_str(), callee);
            place(step, square, &objections, test, assignment).with([next])
        }
        Event::Remove {
            square,
            undoing,
            next,
        } => remove(step, square, undoing, next),
        Event::Solution => solution(step),
        Event::Invalid => invalid(step),
        Event::Return {
            exit,
            caller,
            choice,
        } => give_back(step, exit, caller, choice),
        Event::End { is_puzzle, correct } => end(step, is_puzzle, correct),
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
    let headline = match next {
        Some(next) => msg!(reject.moves_on, square, verdict, call, choice, next),
        None => msg!(reject.last, square, verdict, call, choice),
    };
    Narration::new(Tone::Reject, msg!(badge.reject), headline).with(against(square, objections))
}

fn place(
    step: &Account,
    square: Square,
    objections: &Objections,
    test: Message,
    assignment: String,
) -> Narration {
    let placing = |headline: Message| Narration::new(Tone::Place, msg!(badge.place), headline);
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
    placing(headline).with(against(square, objections))
}

fn remove(
    step: &Account,
    square: Square,
    undoing: Option<Message>,
    next: Option<usize>,
) -> Narration {
    let choice = step.axis.across();
    let goes_on = match next {
        Some(next) => msg!(remove.goes_on, choice, next),
        None => msg!(remove.last, choice),
    };
    let backtracks = step.counters.backtracks;
    let so_far = match step.counters.solutions {
        0 => msg!(remove.before_solutions, backtracks),
        solutions => msg!(remove.after_solutions, backtracks, solutions),
    };
    let headline = msg!(remove.headline, call = step.call.as_str(), square);
    let narration = Narration::new(Tone::Backtrack, msg!(badge.backtrack), headline);
    narration.with([goes_on]).with(undoing).with([so_far])
}

fn solution(step: &Account) -> Narration {
    let number = step.counters.solutions;
    let queens = step.axis.choices(&step.queens);
    let forms = [
        msg!(solution.judge, form = judge_form(&queens)),
        msg!(solution.array, array = format!("{queens:?}")),
    ];
    let faults = faults(step);
    if faults.is_empty() {
        let headline = msg!(solution.headline, number);
        let narration = Narration::new(Tone::Success, msg!(badge.solution), headline);
        narration.with(forms).with([msg!(solution.goes_on)])
    } else {
        let headline = msg!(solution.wrong, number);
        let narration = Narration::new(Tone::Reject, msg!(badge.wrong), headline);
        narration.with(faults).with(forms)
    }
}

/// The first clashes on the board, each on a line of its own.
fn faults(step: &Account) -> Vec<Remark> {
    let mut lines = HashSet::new();
    let is_on_a_new_line = |clash: &Clash| {
        let index = line_index(step.n, clash.line, clash.earlier);
        lines.insert((clash.line, index))
    };
    let remark = |clash: Clash| shared_line(clash.earlier, clash.line, clash.later);
    let distinct = clashes(&step.queens).filter(is_on_a_new_line);
    distinct.take(MOST_CLASHES).map(remark).collect()
}

fn invalid(step: &Account) -> Narration {
    let pair = clashes(&step.queens).next().map(|clash| {
        let (one, other) = (clash.earlier, clash.later);
        let equation = equal_distances(other, one);
        Remark::marked(glyph(clash.line), msg!(invalid.pair, one, other, equation))
    });
    let so_far = msg!(invalid.so_far, count = step.counters.invalid);
    let narration = Narration::new(Tone::Reject, msg!(badge.invalid), msg!(invalid.headline));
    narration.with(pair).with([so_far])
}

fn give_back(step: &Account, exit: Exit, caller: String, value: usize) -> Narration {
    let call = step.call.as_str();
    let line = step.axis;
    let headline = match exit {
        Exit::FullBoard => msg!(returns.full, call),
        Exit::DeadEnd(index) => msg!(returns.dead_end, line, index, call),
        Exit::AllRefused(index) => msg!(returns.flags, line, index, call),
        Exit::LoopEnded => msg!(returns.tried_all, call),
    };
    let remarks = [
        msg!(returns.destroyed),
        msg!(returns.caller, caller, choice = line.across(), value),
    ];
    Narration::new(Tone::Call, msg!(badge.returns), headline).with(remarks)
}

fn end(step: &Account, is_puzzle: bool, correct: Option<u128>) -> Narration {
    let Counters {
        steps,
        calls,
        tests,
        backtracks,
        solutions,
        ..
    } = step.counters;
    let headline = match (correct, solutions) {
        (Some(correct), _) => msg!(end.buggy, solutions, correct),
        (None, 0) if is_puzzle => msg!(end.puzzle_none),
        (None, 0) => msg!(end.none, n = step.n),
        (None, _) => msg!(end.found, solutions),
    };
    let remarks = [
        msg!(end.work, steps, calls, tests, backtracks),
        msg!(end.returned, call = step.call.as_str()),
    ];
    Narration::new(Tone::Neutral, msg!(badge.end), headline).with(remarks)
}
