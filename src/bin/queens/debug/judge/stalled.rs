//! What can be said of a run in which no search is to be seen.

use super::endings::{bad_ending, lacks_input};
use super::inquiry::{Case, SMALLEST_TELLING_N};
use super::printed::Printed;
use super::verdict::{Doubt, Fault, Flaw, Mistake, Verdict};
use crate::debug::outline::{Function, Loop};
use crate::debug::recording::{CallId, Ending, Scope, StepId, StepKind};

/// A run that is longer has done some work of its own.
const MOST_STEPS: usize = 3000;
/// For these it is true that there is no solution.
const SIZES_WITHOUT_SOLUTION: [i64; 2] = [2, 3];

pub fn without_search(case: Case<'_>) -> Verdict {
    let trace = case.trace;
    if let Some(fault) = case.bad_end_of_search().or_else(|| case.idle_answer()) {
        return Verdict::Wrong(fault);
    }
    Verdict::Unsure(match &trace.ending {
        _ if lacks_input(trace) || trace.input_ended.is_some() => {
            Doubt::Unfinished(Ending::NeedsInput)
        }
        Ending::Finished => match case.uncalled_search() {
            Some(function) => Doubt::NeverCalled(function.name.clone()),
            None => Doubt::NoSearch,
        },
        Ending::Crashed(text) => Doubt::CrashedEarly(text.clone()),
        ending => Doubt::Unfinished(ending.clone()),
    })
}

impl<'a> Case<'a> {
    /// The functions that call themselves in a loop.
    fn searches(self) -> impl Iterator<Item = &'a Function> {
        let functions = self.outline.functions.iter();
        functions.filter(move |it| !self.outline.recursive_loops(&it.name).is_empty())
    }

    fn has_begun_a_search(self) -> bool {
        self.searches().any(|it| self.calls_of(it).next().is_some())
    }

    /// A crash before the search has begun may come of input that the program does not expect,
    /// unless it runs over the end of a board.
    fn bad_end_of_search(self) -> Option<Fault> {
        let fault = bad_ending(self.trace, self.outline)?;
        let is_sure = match &fault.flaw {
            Flaw::EndlessRecursion => true,
            Flaw::Outside(stray) if stray.length >= SMALLEST_TELLING_N as i64 => true,
            _ => self.has_begun_a_search(),
        };
        is_sure.then_some(fault)
    }

    fn calls_of(self, function: &'a Function) -> impl Iterator<Item = CallId> {
        let calls = 0..self.trace.calls.len();
        calls.filter(move |&call| self.trace.function_of(call) == function.name)
    }

    fn uncalled_search(self) -> Option<&'a Function> {
        let first = self.searches().next();
        first.filter(|_| !self.has_begun_a_search())
    }

    /// It ends soon with no solution to show, and its search has never got going.
    fn idle_answer(self) -> Option<Fault> {
        let trace = self.trace;
        let is_short = !trace.steps.is_empty() && trace.steps.len() <= MOST_STEPS;
        if trace.ending != Ending::Finished || trace.input_ended.is_some() || !is_short {
            return None;
        }
        let mut functions = self.outline.functions.iter();
        let forgotten = functions.find_map(|function| self.forgotten_recursion(function));
        forgotten.or_else(|| self.answer_without_search())
    }

    /// Whether what is printed from this step on says that there is no solution.
    fn denies_from(self, step: StepId) -> bool {
        let words = Printed::words(&self.trace.output(step..=self.trace.last_step()));
        // Beside the total there may be the size.
        words.denies || (words.totals.contains(&0) && words.totals.len() <= 2)
    }

    /// Whether it takes in its N, and prints no more than a prompt.
    fn only_asks(self, numbers: &[i64]) -> bool {
        let output = self.trace.output(0..=self.trace.last_step());
        let is_prompt = output.trim().lines().count() <= 1 && !output.contains(char::is_numeric);
        let is_taken_in = self.input.iter().any(|&n| numbers.contains(&(n as i64)));
        is_prompt && is_taken_in && !output.is_empty()
    }

    fn answer_without_search(self) -> Option<Fault> {
        let trace = self.trace;
        let function = self.uncalled_search()?;
        let step = (0..=trace.last_step()).rfind(|&it| trace.steps[it].is_statement())?;
        let scope = Scope::after(trace, step);
        let of_variables = scope.names().into_iter().filter_map(|it| scope.integer(it));
        let of_constants = self.outline.constants.iter().map(|&(_, value)| value);
        let numbers: Vec<i64> = of_variables.chain(of_constants).collect();
        let has_a_size = numbers.iter().any(|&number| number >= 4);
        let could_be_true = numbers.iter().any(|it| SIZES_WITHOUT_SOLUTION.contains(it));
        let is_idle = self.denies_from(0) || self.only_asks(&numbers);
        if could_be_true || !has_a_size || !is_idle {
            return None;
        }
        let test = (0..=step).rfind(|&it| self.outline.tests_at(trace, it));
        let flaw = Flaw::NeverSearches(function.name.clone());
        let fault = Fault::new(trace, step, flaw, Mistake::NoRecursion);
        Some(fault.on_line(trace.line(test.unwrap_or(step))))
    }

    /// The function has a base case for its row and a loop, but no call that could lead back to it.
    fn forgotten_recursion(self, function: &'a Function) -> Option<Fault> {
        let trace = self.trace;
        let calls: Vec<CallId> = self.calls_of(function).collect();
        let [call] = calls[..] else {
            return None;
        };
        let is_called_back = |other: &Function| {
            let is_near = other.name == function.name || function.calls.contains(&other.name);
            is_near && other.calls.contains(&function.name)
        };
        if self.outline.functions.iter().any(is_called_back) || !self.tests_first_row(call) {
            return None;
        }
        let head = self.last_outer_loop(call)?.head();
        let first = trace.calls[call].first;
        let is_silent = trace.output(first..=trace.last_step()).trim().is_empty();
        if !is_silent && !self.denies_from(first) {
            return None;
        }
        let returned = trace.calls[call].returned?;
        let fault = Fault::new(trace, returned, Flaw::NoRecursion, Mistake::NoRecursion);
        Some(fault.on_line(head))
    }

    /// Whether the call's first test is of a parameter that is 0 or 1.
    fn tests_first_row(self, call: CallId) -> bool {
        let trace = self.trace;
        let mut steps = trace.span(call);
        let Some(test) = steps.find(|&step| self.outline.tests_at(trace, step)) else {
            return false;
        };
        let tested = self.outline.names(trace.line(test));
        let scope = Scope::new(trace, call, trace.calls[call].first);
        let is_row = |name: &str| matches!(scope.integer(name), Some(0 | 1));
        let mut rows = scope.parameters().into_iter().filter(|name| is_row(name));
        rows.any(|row| tested.iter().any(|name| name == row))
    }

    /// Of the loops that the call has run, the outermost around the last.
    fn last_outer_loop(self, call: CallId) -> Option<&'a Loop> {
        let trace = self.trace;
        let is_head = |&step: &StepId| {
            trace.call_at(step) == call && trace.steps[step].kind == StepKind::Round
        };
        let line = trace.line(trace.span(call).rfind(is_head)?);
        let begins = trace.line(trace.calls[call].first);
        let mut loops = self.outline.loops.iter();
        loops.find(|it| it.head() >= begins && it.lines.contains(&line))
    }
}
