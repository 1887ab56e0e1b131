//! In which order edits are tried: the nearer to the fault and the more fitting, the sooner.

use std::collections::BTreeSet;

use crate::debug::recording::{Scope, StepId};
use crate::debug::{Edit, Examination, Fault, Flaw, Mistake};
use crate::syntax::{EditKind, Focus, Parsed, Proposal, proposals};

/// How many steps before a fault belong to it, at most.
const MOST_STEPS: usize = 2000;

pub fn likely_edits(parsed: &Parsed<'_>, examination: &Examination, fault: &Fault) -> Vec<Edit> {
    let suspicion = Suspicion::new(examination, fault);
    let mut all = proposals(parsed, &suspicion.focus);
    let base = examination.search().map(|search| search.base);
    all.sort_by_cached_key(|Proposal { kind, edit }| {
        let is_longer = edit.new.concat().len() > edit.old.concat().len();
        let cost = suspicion.distance(edit.line) + rarity(*kind, fault);
        // A loop from 1 to N - 1 can be mended at either end. The program's own base tells which.
        let leaves_base = matches!(kind, EditKind::Origin(new) if Some(*new) != base);
        let is_one_sign = matches!(kind, EditKind::Sign | EditKind::Origin(_));
        (cost, leaves_base, is_longer, !is_one_sign)
    });
    all.into_iter().map(|proposal| proposal.edit).collect()
}

struct Suspicion<'a> {
    examination: &'a Examination,
    fault: &'a Fault,
    focus: Focus<'a>,
    /// The variables that the fault is about.
    names: Vec<&'a str>,
    /// The lines that have run in the round of the fault, and not long before it.
    in_round: BTreeSet<usize>,
    before: BTreeSet<usize>,
    /// The functions that have been called by then. An edit to another would change nothing.
    called: BTreeSet<&'a str>,
    /// The line that begins the search.
    first_call: Option<usize>,
}

impl<'a> Suspicion<'a> {
    fn new(examination: &'a Examination, fault: &'a Fault) -> Self {
        let (trace, outline) = (examination.trace(), examination.outline());
        let lines_in = |first: StepId, last: StepId| -> BTreeSet<usize> {
            let steps = first.max(last.saturating_sub(MOST_STEPS))..=last;
            let statements = steps.map(|step| trace.line(step));
            statements.flat_map(|it| outline.lines_of(it)).collect()
        };
        let search = examination.search();
        let round = search.and_then(|it| it.attempt_at(fault.step));
        let mut in_round = lines_in(round.map_or(fault.step, |it| it.head), fault.step);
        // What is printed wrongly may have been written down at the full board.
        if let Some(search) = search.filter(|_| fault.flaw.is_in_output())
            && let Some(solution) = search.solutions().next()
        {
            let node = &search.nodes[solution];
            in_round.extend(lines_in(node.first, node.last));
        }
        let counters = counters(examination, fault);
        let flags = fault.flaw.cause().map(|it| it.cell.container.as_str());
        let overrun = match &fault.flaw {
            Flaw::Outside(stray) => Some(stray.array.as_str()),
            _ => None,
        };
        let names = counters.iter().copied().chain(flags).chain(overrun);
        let calls = (0..trace.calls.len()).filter(|&it| trace.calls[it].first <= fault.step);
        let root = search.and_then(|it| it.root().call);
        Self {
            examination,
            fault,
            names: names.map(last_part).collect(),
            focus: Focus {
                search: search.map_or(function_at(examination, fault.line), |it| &it.function),
                counters,
            },
            in_round,
            before: lines_in(0, fault.step),
            called: calls.map(|call| trace.function_of(call)).collect(),
            first_call: root.map(|call| trace.line(trace.calls[call].made_at)),
        }
    }

    fn distance(&self, line: usize) -> i32 {
        let function = function_at(self.examination, line);
        let near = [
            self.focus.search,
            function_at(self.examination, self.fault.line),
        ];
        let mut names = self.examination.outline().names(line).iter();
        let is_involved = names.any(|name| self.names.contains(&name.as_str()));
        let prints_the_total = matches!(self.fault.flaw, Flaw::WrongTotal { .. })
            && line == self.examination.trace().line(self.fault.step);
        match line {
            // A total that is off by one would be mended there for this N alone.
            _ if prints_the_total => 3,
            _ if line == self.fault.line => 0,
            _ if !function.is_empty() && !self.called.contains(function) => 9,
            _ if is_involved || self.in_round.contains(&line) => 1,
            _ if self.first_call == Some(line) => 1,
            _ if near.contains(&function) => 2,
            _ if self.before.contains(&line) || function.is_empty() => 3,
            _ => 4,
        }
    }
}

fn function_at(examination: &Examination, line: usize) -> &str {
    let function = examination.outline().function_at(line);
    function.map_or("", |function| &function.name)
}

/// `count` in `self.count`.
fn last_part(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// For a wrong total, the variables that hold it.
fn counters<'a>(examination: &'a Examination, fault: &Fault) -> Vec<&'a str> {
    let Flaw::WrongTotal { printed, .. } = fault.flaw else {
        return Vec::new();
    };
    let scope = Scope::after(examination.trace(), fault.step);
    let mut names = scope.names();
    names.retain(|name| scope.integer(name) == Some(printed));
    names
}

/// How seldom an edit of this kind mends such a fault.
fn rarity(kind: EditKind, fault: &Fault) -> i32 {
    let mistake = fault.mistake;
    let prints_bad_board = matches!(fault.flaw, Flaw::BadBoardPrinted);
    let has_lost_answer = matches!(
        fault.flaw,
        Flaw::DeniesSolutions(_) | Flaw::WrongTotal { printed: 0, .. }
    );
    let is_tailored = match kind {
        EditKind::Test => matches!(
            mistake,
            Mistake::StraightUntested | Mistake::DiagonalsUntested
        ),
        EditKind::Set => prints_bad_board || mistake == Mistake::NoTest,
        EditKind::Mirror => mistake == Mistake::DiagonalUntested,
        // They are few, and what is left over may show as any fault.
        EditKind::Slip | EditKind::Undo => true,
        EditKind::Telling | EditKind::Count => has_lost_answer,
        EditKind::Copy => mistake == Mistake::NotCopied,
        EditKind::LocalVariable => mistake == Mistake::SharedLoopVariable,
        EditKind::Exit => matches!(mistake, Mistake::LeftEarly | Mistake::StopsEarly),
        EditKind::Statement => matches!(mistake, Mistake::RepeatedCall | Mistake::PrintedTwice),
        EditKind::Recursion => mistake == Mistake::NoRecursion,
        _ => false,
    };
    match kind {
        _ if is_tailored => -3,
        EditKind::Room if matches!(mistake, Mistake::OutOfRange | Mistake::SharedFlag) => 0,
        EditKind::Bound | EditKind::Shift if mistake.may_be_off_by_one() => 0,
        EditKind::Sign | EditKind::Origin(_) => 0,
        EditKind::Bound | EditKind::Set | EditKind::Count | EditKind::Nesting => 1,
        EditKind::Test | EditKind::Mirror if mistake.lets_an_attack_by() => 2,
        EditKind::Name => 2,
        EditKind::Shorten | EditKind::Exit | EditKind::Shift => 3,
        _ => 4,
    }
}
