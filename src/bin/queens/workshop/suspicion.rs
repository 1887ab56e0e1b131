//! In which order edits are tried: the nearer to the fault and the more fitting, the sooner.

use std::collections::BTreeSet;

use crate::debug::recording::StepId;
use crate::debug::{Edit, Examination, Fault, Mistake};
use crate::syntax::{EditKind, Parsed, Proposal, proposals};

/// How many steps before a fault belong to it, at most.
const MOST_STEPS: usize = 2000;

pub fn likely_edits(parsed: &Parsed<'_>, examination: &Examination, fault: &Fault) -> Vec<Edit> {
    let trace = examination.trace();
    let outline = &examination.recording.outline;
    let search = examination.judgement.search.as_ref();
    let function = |line: usize| outline.function_at(line).map_or("", |it| &it.name);
    let searching = search.map_or(function(fault.line), |it| &it.function);
    let lines_of = |first: StepId| -> BTreeSet<usize> {
        let steps = first.max(fault.step.saturating_sub(MOST_STEPS))..=fault.step;
        let last_line = |line: usize| {
            outline
                .statements
                .get(&line)
                .map_or(line, |it| it.last_line)
        };
        steps
            .map(|it| trace.line(it))
            .flat_map(|line| line..=last_line(line))
            .collect()
    };
    let round = search.and_then(|it| it.attempt_at(fault.step));
    let in_round = lines_of(round.map_or(fault.step, |it| it.head));
    let before = lines_of(0);

    let cost = |Proposal { kind, edit }: &Proposal| {
        let distance = match edit.line {
            line if line == fault.line => 0,
            line if in_round.contains(&line) => 1,
            line if [searching, function(fault.line)].contains(&function(line)) => 2,
            line if before.contains(&line) || function(line).is_empty() => 3,
            _ => 4,
        };
        distance + rarity(*kind, fault.mistake)
    };
    let mut all = proposals(parsed, searching);
    all.sort_by_cached_key(|it| {
        (
            cost(it),
            it.edit
                .new
                .concat()
                .len()
                .saturating_sub(it.edit.old.concat().len())
                > 0,
        )
    });
    all.into_iter().map(|proposal| proposal.edit).collect()
}

fn rarity(kind: EditKind, mistake: Mistake) -> i32 {
    use Mistake::*;
    let is_test = matches!(
        mistake,
        StraightUntested | DiagonalsUntested | DiagonalUntested | NearestOnly | AttackMissed
    );
    match (kind, mistake) {
        (EditKind::Undo, NotUndone) | (EditKind::Copy, NotCopied) => -3,
        (EditKind::LocalVariable, SharedLoopVariable) => -3,
        (EditKind::Exit, LeftEarly | StopsEarly) => -3,
        (EditKind::Statement, RepeatedCall | PrintedTwice) => -3,
        (EditKind::Room, OutOfRange | SharedFlag) => 0,
        (EditKind::Sign, _) => 0,
        (EditKind::Bound | EditKind::Undo, _) => 1,
        (EditKind::Test, _) if is_test => 2,
        (EditKind::Shorten | EditKind::Exit | EditKind::Name, _) => 3,
        _ => 4,
    }
}
